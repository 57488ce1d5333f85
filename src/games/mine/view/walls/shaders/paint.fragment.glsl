varying vec2 vUV;
uniform int layerNum;

const float TEXEL = 1.0 / TEXTURE_SIZE;

struct Paint {
  vec3 albedo;
  // In widths of the texture.
  float height;
  float gloss;
  float glow;
  // What else a texture's reader needs: see each.
  float extra;
};

// The noises that a texture is made from. They are the costly part, and so are worked out once for each texel.
struct Patterns {
  vec3 broad;
  vec3 grit;
  vec3 slabs;
  vec3 chunks;
  vec3 chips;
};

// Either stone.glsl or built.glsl follows, and supplies these.
Patterns patternsAt(vec2 place);
Paint paint(vec2 place, Patterns patterns);

vec3 slopeOf(vec3 value, bool isAcross) {
  return isAcross ? dFdx(value) : dFdy(value);
}

// The patterns one texel across or up, told from their slopes. A block keeps its luck.
Patterns onward(Patterns patterns, bool isAcross) {
  patterns.broad += slopeOf(patterns.broad, isAcross);
  patterns.grit += slopeOf(patterns.grit, isAcross);
  patterns.slabs.xy += slopeOf(patterns.slabs, isAcross).xy;
  patterns.chunks.xy += slopeOf(patterns.chunks, isAcross).xy;
  patterns.chips.xy += slopeOf(patterns.chips, isAcross).xy;
  return patterns;
}

// Bakes a layer: the square root of its colour and its glow, or else its tilt, its gloss and its extra.
void main() {
  Patterns patterns = patternsAt(vUV);
  Paint here = paint(vUV, patterns);
#ifdef COLOURS
  gl_FragColor = vec4(sqrt(max(here.albedo, 0.0)), here.glow);
#else
  float right = paint(vUV + vec2(TEXEL, 0.0), onward(patterns, true)).height;
  float above = paint(vUV + vec2(0.0, TEXEL), onward(patterns, false)).height;
  vec2 rise = vec2(right, above) - here.height;
  gl_FragColor = vec4(0.5 + 0.5 * normalize(vec3(-rise, TEXEL)).xy, here.gloss, here.extra);
#endif
}
