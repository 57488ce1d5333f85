precision highp float;

#include<lighting>

#ifdef TEXTURED
uniform sampler2D pattern;
#endif
#ifdef SURROUNDED
uniform sampler2D surroundings;
#endif

varying vec3 worldPosition;
varying vec3 worldNormal;
varying vec3 modelPosition;
varying vec4 paint;
varying vec2 texturePlace;
varying vec4 glowGlossFlashFade;
varying float metalShare;

const vec3 FLASH_COLOUR = vec3(3.0);
// The width of the burning edge of a dissolve, as a share of the whole fade.
const float EMBER_WIDTH = 0.08;

// The fade, from 0 to 1, at which this spot dissolves.
float endurance() {
  vec3 waves = sin(modelPosition * 7.0 + 1.7 * sin(modelPosition.yzx * 5.0));
  return 0.5 + (waves.x + waves.y + waves.z) / 6.1;
}

#ifdef SURROUNDED
// Glaze mirrors a little face on and much at a glance. Metal mirrors everything, in its own colour.
vec3 reflection(vec3 direction, vec3 albedo, float gloss, float metal, float grazing) {
  vec2 place = 0.5 + 0.5 * direction.xy * inversesqrt(max(2.0 - 2.0 * direction.z, 1e-4));
  vec3 sky = texture2D(surroundings, place, 6.0 * (1.0 - gloss)).rgb;
  vec3 faceOn = mix(0.05 + 0.15 * albedo, albedo, metal);
  return sky * mix(faceOn, vec3(1.0), grazing * grazing) * max(gloss * gloss, metal);
}
#else
// Soft patches of light for the glossiest surfaces to mirror, so that facets glint as they turn.
vec3 reflection(vec3 direction, vec3 albedo, float gloss, float metal, float grazing) {
  vec3 waves = sin(direction * 3.4 + direction.yzx * 2.1);
  float patches = 0.45 * smoothstep(0.3, 2.2, waves.x + waves.y + waves.z);
  return (albedo + 0.12) * sunColour * patches * smoothstep(0.7, 1.0, gloss);
}
#endif

void main() {
  // Multisampling can carry a varying past the values at its triangle's corners.
  vec4 finish = max(glowGlossFlashFade, 0.0);
  vec3 albedo = clamp(paint.rgb, 0.0, 1.0);
  float opacity = clamp(paint.a, 0.0, 1.0);
  float glow = finish.x;
  float gloss = min(finish.y, 1.0);
  float metal = clamp(metalShare, 0.0, 1.0);
  // Squared, since half of so bright a white would already hide everything.
  float flash = finish.z * finish.z;
  float fade = finish.w;
#ifdef TEXTURED
  vec3 texel = texture2D(pattern, texturePlace).rgb;
  albedo *= pow(texel, vec3(2.2));
  opacity *= 0.35 + 0.65 * texel.g;
#endif

  vec3 normal = normalize(gl_FrontFacing ? worldNormal : -worldNormal);
  vec3 gaze = normalize(worldPosition - eye);
  float facing = min(abs(dot(normal, gaze)), 1.0);
  float grazing = (1.0 - facing) * (1.0 - facing);
  Illumination light = illuminate(worldPosition, normal, gloss);
  light.diffuse *= 1.0 - 0.8 * metal;
  light.sheen *= mix(vec3(1.0), albedo, metal);
  light.sheen += reflection(reflect(gaze, normal), albedo, gloss, metal, grazing);
  // Glow is strongest face on, so that a glowing thing keeps its form.
  vec3 colour = albedo * (light.diffuse + glow * (0.3 + 0.7 * facing * facing));

#ifdef TRANSLUCENT
  // A glancing ray passes through more membrane.
  float cover = 1.0 - pow(1.0 - min(opacity, 0.999), 1.0 / (0.05 + 0.95 * facing * facing));
  colour += mix(albedo, paint.rgb, 0.6) * grazing * 2.2;
  colour = applyHaze(mix(colour, FLASH_COLOUR, flash), worldPosition) * cover;
  vec3 sheen = applyHaze(light.sheen, worldPosition) - applyHaze(vec3(0.0), worldPosition);
  gl_FragColor = vec4(colour + sheen * sqrt(cover), cover) * max(1.0 - fade, 0.0);
#else
  colour += light.sheen + albedo * grazing * grazing * 0.6;
  if (fade > 0.0) {
    float left = endurance() - fade;
    if (left < 0.0) discard;
    colour += albedo * 3.0 * (1.0 - smoothstep(0.0, EMBER_WIDTH, left));
  }
  gl_FragColor = vec4(applyHaze(mix(colour, FLASH_COLOUR, flash), worldPosition), 1.0);
#endif
}
