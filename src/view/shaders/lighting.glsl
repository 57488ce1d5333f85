uniform vec3 eye;
uniform float seconds;
uniform vec3 sunDirection;
uniform vec3 sunColour;
uniform vec3 ambientColour;
uniform vec3 rimColour;
uniform vec3 hazeColour;
uniform float sightDistance;
uniform float lightCount;
// Each holds a position and a reach.
uniform vec4 lightPlaces[MOST_LIGHTS];
uniform vec3 lightColours[MOST_LIGHTS];

// The light from the eye, as a share of the sun's.
const float EYE_LIGHT = 0.22;
// How far light creeps round past the terminator, as it does in flesh.
const float LIGHT_WRAP = 0.4;

// Light that takes the surface's colour, and light that glances off it.
struct Illumination {
  vec3 diffuse;
  vec3 sheen;
};

void gatherLight(inout Illumination sum, vec3 colour, vec3 toLight, vec3 toEye, vec3 normal, float gloss) {
  float wrapped = max(dot(normal, toLight) + LIGHT_WRAP, 0.0) / (1.0 + LIGHT_WRAP);
  vec3 halfway = toLight + toEye;
  float alignment = max(dot(normal, halfway), 0.0) / max(length(halfway), 1e-4);
  float highlight = pow(min(alignment, 1.0), 10.0 + 110.0 * gloss * gloss);
  sum.diffuse += colour * wrapped * (0.5 + 0.5 * wrapped);
  sum.sheen += colour * highlight * gloss * gloss * min(2.0 * wrapped, 1.0) * 1.8;
}

Illumination illuminate(vec3 position, vec3 normal, float gloss) {
  vec3 toEye = normalize(eye - position);
  float grazing = 1.0 - clamp(dot(normal, toEye), 0.0, 1.0);
  vec3 rim = rimColour * grazing * grazing * grazing;
  Illumination sum = Illumination(ambientColour + rim, rim * gloss * 0.35);
  gatherLight(sum, sunColour, sunDirection, toEye, normal, gloss);
  gatherLight(sum, sunColour * EYE_LIGHT, toEye, toEye, normal, gloss * 0.8);
  for (int index = 0; index < int(lightCount); index++) {
    vec3 offset = lightPlaces[index].xyz - position;
    float range = max(length(offset), 1e-4);
    float share = 1.0 - range / lightPlaces[index].w;
    if (share > 0.0) gatherLight(sum, lightColours[index] * share * share, offset / range, toEye, normal, gloss);
  }
  return sum;
}

vec3 shade(vec3 albedo, vec3 position, vec3 normal, float gloss) {
  Illumination light = illuminate(position, normal, gloss);
  return albedo * light.diffuse + light.sheen;
}

vec3 applyHaze(vec3 colour, vec3 position) {
  return mix(colour, hazeColour, smoothstep(0.0, sightDistance, distance(eye, position)));
}
