// What the sky and its two baked textures share: the chart and the planet.
precision highp float;

uniform vec3 sunward;

// The backdrop covers the chart this far from its middle, which is 74 degrees from straight ahead.
const float CHART_REACH = 0.75;
// The planet's centre is one unit away.
const vec3 PLANET = normalize(vec3(0.64, -0.53, 0.6));
const float PLANET_RADIUS = 0.47;
const vec3 AIR_COLOUR = vec3(0.1, 0.5, 1.0);

// A stereographic chart keeps shapes true. +Z is at its middle, and its axes run right and up on the screen.
vec2 chartPlace(vec3 direction) {
  return vec2(-direction.x, direction.y) / (1.0 + abs(direction.z));
}

vec3 hash(vec2 cell) {
  vec3 bits = fract(cell.xyx * vec3(0.1031, 0.103, 0.0973));
  bits += dot(bits, bits.yxz + 33.33);
  return fract((bits.xxy + bits.yzz) * bits.zyx);
}

// How far above the planet's limb a ray passes. Negative when it lands.
float altitude(vec3 direction) {
  return length(PLANET - direction * max(dot(direction, PLANET), 0.0)) - PLANET_RADIUS;
}

// Where the ray lands, or else passes nearest.
vec3 planetNormal(vec3 direction) {
  float along = dot(direction, PLANET);
  float inside = sqrt(max(PLANET_RADIUS * PLANET_RADIUS - 1.0 + along * along, 0.0));
  return normalize(direction * (along - inside) - PLANET);
}

// `clouds` runs from 0 to 1, and `pixel` is the angle over which the limb is smoothed.
vec3 withPlanet(vec3 behind, vec3 direction, float clouds, float pixel) {
  float height = altitude(direction);
  if (height > 0.12) return behind;
  vec3 normal = planetNormal(direction);
  float sun = dot(normal, sunward);
  vec3 ground = mix(vec3(0.006, 0.02, 0.13), vec3(0.015, 0.19, 0.33), smoothstep(0.15, 0.55, clouds));
  ground = mix(ground, vec3(0.5, 0.56, 0.62), smoothstep(0.5, 0.95, clouds));
  vec3 dusk = mix(vec3(1.0, 0.3, 0.5), vec3(1.0), smoothstep(0.05, 0.55, sun));
  ground *= dusk * smoothstep(-0.08, 0.9, sun) + vec3(0.025, 0.018, 0.06);

  float air = 0.75 * exp(-abs(height) * 150.0) + 0.25 * exp(height * (height > 0.0 ? -60.0 : 28.0));
  vec3 airLight = mix(vec3(0.5, 0.1, 0.6), AIR_COLOUR, smoothstep(-0.2, 0.3, sun));
  airLight *= 0.08 + 1.5 * smoothstep(-0.4, 0.8, sun);
  return mix(ground, behind, smoothstep(-pixel, pixel, height)) + air * airLight;
}
