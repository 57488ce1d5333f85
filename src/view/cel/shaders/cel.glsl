// Follows the lighting.
uniform highp samplerCubeShadow shadowCube;
// The lamp's position and reach, which is 0 while it is out.
uniform vec4 lampPlace;
uniform vec3 lampColour;
uniform float shadowTaps;

const float BANDS = 5.0;
// Units. The filter is a disc that lies on the surface, so that a surface never shades itself.
const float PENUMBRA = 0.16;
// Turns by the golden angle.
const mat2 SPIRAL = mat2(-0.737369, 0.675490, -0.675490, -0.737369);
const vec3 FLASH_COLOUR = vec3(2.0);

// Percentage-closer filtering: the share of the nearby spots that the lamp can see.
float unshadowed(vec3 fromLamp, vec3 normal) {
  vec3 across = normalize(cross(normal, abs(normal.y) < 0.9 ? vec3(0, 1, 0) : vec3(1, 0, 0)));
  vec3 along = cross(normal, across);
  vec3 middle = fromLamp + normal * (0.03 + 0.007 * length(fromLamp));
  float sum = 0.0;
  vec2 way = vec2(PENUMBRA * inversesqrt(shadowTaps), 0.0);
  for (float tap = 0.5; tap < shadowTaps; tap++) {
    vec3 spot = middle + sqrt(tap) * (way.x * across + way.y * along);
    way = SPIRAL * way;
    float depth = max(abs(spot.x), max(abs(spot.y), abs(spot.z)));
    sum += textureGrad(shadowCube, vec4(spot, 1.0 - SHADOW_NEAR / depth), vec3(0.0), vec3(0.0));
  }
  return sum / shadowTaps;
}

// Even steps of seen brightness, for each of red, green and blue apart.
vec3 inBands(vec3 light, float screen) {
  vec3 level = floor(sqrt(light) * BANDS + 0.5 + screen) / BANDS;
  return level * level;
}

float highlight(vec3 toLight, vec3 toEye, vec3 normal, float gloss) {
  float alignment = max(dot(normal, normalize(toLight + toEye)), 0.0);
  return smoothstep(0.45, 0.55, pow(alignment, 70.0)) * gloss * gloss;
}

// `fill` is light that casts no shadow. `screen` shifts where bands meet, in bands, as a halftone does.
vec3 celShade(vec3 albedo, vec3 position, vec3 normal, float gloss, vec3 fill, float screen) {
  vec3 toEye = normalize(eye - position);
  float sunward = dot(normal, sunDirection);
  vec3 light = fill + ambientColour + sunColour * smoothstep(-0.35, 0.9, sunward);
  light += rimColour * pow(1.0 - clamp(dot(normal, toEye), 0.0, 1.0), 3.0) * gloss;
  vec3 shine = sunColour * highlight(sunDirection, toEye, normal, gloss);
  for (int index = 0; index < int(lightCount); index++) {
    vec3 offset = lightPlaces[index].xyz - position;
    float share = max(1.0 - length(offset) / lightPlaces[index].w, 0.0);
    light += lightColours[index] * share * share * smoothstep(-0.4, 0.6, dot(normal, normalize(offset)));
  }

  vec3 fromLamp = position - lampPlace.xyz;
  float range = length(fromLamp);
  float lampward = -dot(normal, fromLamp) / range;
  float seen = 0.0;
  if (range < lampPlace.w && lampward > 0.0) {
    seen = unshadowed(fromLamp, normal);
    vec3 lamp = lampColour * seen * smoothstep(lampPlace.w, 0.0, range);
    light += lamp * sqrt(lampward);
    shine += lamp * highlight(-fromLamp / range, toEye, normal, gloss);
  }
  light = min(light, 1.0);
  // Bands would cut a soft edge into steps, so they melt within it.
  float penumbra = min(6.0 * seen * (1.0 - seen), 1.0);
  // Paint stays under the bloom's threshold, so that only what glows blooms.
  return min(albedo * mix(inBands(light, screen), light, penumbra) + 0.4 * shine, 1.0);
}
