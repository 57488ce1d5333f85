varying vec2 vUV;
uniform int layerNum;

Paint paint(vec2 place) {
  if (layerNum <= ICE) return stone(place, layerNum);
  if (layerNum == LAVA) return lava(place);
  Paint metal;
  if (layerNum == PLATE) metal = plate(place);
  else if (layerNum == TREAD) metal = tread(place);
  else if (layerNum == HAZARD) metal = hazard(place);
  else if (layerNum == CONDUIT) metal = conduit(place);
  else if (layerNum == SCREEN) metal = screen(place);
  else metal = bars(place);
  return weathered(metal, place);
}

// Bakes a layer: the square root of its colour and its glow, or else its tilt, its gloss and its extra.
void main() {
  Paint here = paint(vUV);
#ifdef COLOURS
  gl_FragColor = vec4(sqrt(max(here.albedo, 0.0)), here.glow);
#else
  vec2 rise = vec2(paint(vUV + vec2(TEXEL, 0.0)).height, paint(vUV + vec2(0.0, TEXEL)).height) - here.height;
  gl_FragColor = vec4(0.5 + 0.5 * normalize(vec3(-rise, TEXEL)).xy, here.gloss, here.extra);
#endif
}
