precision highp float;

#include<lighting>

// Mist, heaps, grass and dirt.
uniform sampler2D patterns;

const vec3 ZENITH = vec3(0.09, 0.2, 0.44);
const vec3 MID_SKY = vec3(0.25, 0.37, 0.52);
const vec3 SUNWARD_HORIZON = vec3(1.3, 0.56, 0.13);
const vec3 FAR_HORIZON = vec3(0.8, 0.44, 0.3);
const vec3 SUN_GLOW = vec3(1.0, 0.56, 0.17);
const vec3 CLOUD_SHADE = vec3(0.3, 0.23, 0.3);
const vec3 CLOUD_LIGHT = vec3(1.5, 0.7, 0.27);
// In widths of the pattern a second.
const vec2 WIND = vec2(0.0011, 0.0004);

float sunwardness(vec3 direction) {
  return 0.5 + 0.5 * dot(direction, sunDirection);
}

vec3 clearSky(vec3 direction) {
  float up = max(direction.y, 0.0);
  float sunward = sunwardness(direction);
  float fromSun = distance(direction, sunDirection);
  vec3 horizon = mix(FAR_HORIZON, SUNWARD_HORIZON, sunward * sunward * sunward);
  vec3 colour = mix(MID_SKY, ZENITH, smoothstep(0.15, 0.85, up));
  colour = mix(horizon, colour, smoothstep(-0.04, 0.3 + 0.2 * sunward, up));
  return colour + SUN_GLOW * (0.55 * exp(-4.5 * fromSun) + 2.2 * exp(-20.0 * fromSun));
}

// The haze that distant land fades into, which is brighter under the sun.
vec3 hazeToward(vec3 direction) {
  return hazeColour + SUN_GLOW * 0.6 * exp(-3.5 * distance(direction, sunDirection));
}

// Where a direction meets the layer of cloud, which curves down to the horizon.
vec2 cloudPlace(vec3 direction) {
  return 0.17 * direction.xz / (max(direction.y, 0.0) + 0.16) + WIND * seconds + vec2(0.31, 0.12);
}

float cloudBulk(vec2 place) {
  vec2 bulk = texture2D(patterns, place).rg;
  return 0.76 * bulk.r + 0.24 * bulk.g;
}

// The clouds' colour, and how much they hide. `fray` roughens their edges.
vec4 clouds(vec3 direction, vec2 place, float fray) {
  float bulk = cloudBulk(place);
  float depth = bulk + fray - 0.535;
  // A side is lit where the cloud thins toward the sun.
  float facing = bulk + 0.5 * fray - cloudBulk(place + 0.014 * sunDirection.xz);
  float lit = clamp(0.5 + 6.0 * facing - 2.6 * depth, 0.0, 1.0);
  float nearSun = exp(-2.8 * distance(direction, sunDirection));
  vec3 colour = mix(CLOUD_SHADE, CLOUD_LIGHT, lit * lit);
  colour += SUN_GLOW * nearSun * (0.35 + 3.2 * exp(-22.0 * max(depth, 0.0)));
  colour = mix(clearSky(direction), colour, 0.35 + 0.65 * smoothstep(0.02, 0.3, direction.y));
  return vec4(colour, smoothstep(0.0, 0.045, depth) * smoothstep(0.02, 0.12, direction.y));
}
