precision highp float;

#include<lighting>
#include<cel>

#ifdef TEXTURED
uniform sampler2D pattern;
#endif

varying vec3 worldPosition;
varying vec3 worldNormal;
varying vec3 modelPosition;
varying vec4 paint;
varying vec2 texturePlace;
varying vec4 glowGlossFlashFade;

// A little light from the eye, so that a thing in shadow can still be made out.
const vec3 EYE_FILL = vec3(0.24, 0.24, 0.16);

void main() {
  vec3 albedo = paint.rgb;
  float glow = glowGlossFlashFade.x;
#ifdef TEXTURED
  albedo *= pow(texture2D(pattern, texturePlace).rgb, vec3(2.2));
#endif
#ifdef BLINKING
  // Each lamp keeps its own time.
  float luck = fract(sin(dot(floor(worldPosition * 4.0 + 0.37), vec3(12.9, 78.2, 37.7))) * 437.5);
  float lit = step(0.35, fract(seconds * (0.4 + 1.6 * luck) + 7.0 * luck));
  albedo *= glow > 0.0 ? 0.12 + 0.88 * lit : 1.0;
  glow *= lit;
#endif
  // It breaks into chunks, which the ink then outlines.
  vec3 chunks = sin(modelPosition * 5.0 + sin(modelPosition.yzx * 4.0));
  if (0.5 + (chunks.x + chunks.y + chunks.z) / 6.1 < glowGlossFlashFade.w) discard;

  vec3 normal = normalize(gl_FrontFacing ? worldNormal : -worldNormal);
  float facing = max(dot(normal, normalize(eye - worldPosition)), 0.0);
  vec3 colour = celShade(albedo, worldPosition, normal, glowGlossFlashFade.y, EYE_FILL * facing, 0.0);
  colour = mix(max(colour, albedo * glow), FLASH_COLOUR, glowGlossFlashFade.z * glowGlossFlashFade.z);
  // The fourth channel says how much covers the ink.
#ifdef TRANSLUCENT
  gl_FragColor = vec4(colour, 1.0) * paint.a;
#else
  gl_FragColor = vec4(colour, 0.0);
#endif
}
