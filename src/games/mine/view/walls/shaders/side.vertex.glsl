// A place on the unit square.
attribute vec3 position;
// The tile, the first light in its list, their number, and how open its wall is.
attribute vec4 instance;
uniform mat4 viewProjection;
uniform sampler2D tiles;

// Units. Stone keeps near its side, which is what things collide with: it fills nooks, and is dug out between.
const float FILLET = 1.25;
const float DEEPEST_BULGE = 0.8;
const float CRAG_HEIGHT = 0.75;

// Ledges and buttresses, from about -1 to 1.
float crags(vec3 at) {
  vec3 bent = at + 2.1 * sin(at.yzx * 0.23 + 1.3 * sin(at.zxy * 0.17));
  vec3 ridges = abs(sin(mat3(0.27, 0.09, -0.17, 0.11, 0.52, 0.15, 0.19, -0.13, 0.29) * bent));
  return 1.05 - 0.7 * (ridges.x + ridges.y + ridges.z);
}

// A tile's row of the table holds, in groups of four:
// 0 to 3, each corner and its looseness; 4 to 7, the stone's normal and hollowness there; 8, ore; 9, ice;
// 10, its normal and layer; 11, its picture's rightward; 12 and 13, the corners' places on the picture;
// 14, `sideSize`; 15, `wallState`.
void main() {
  int tile = int(instance.x);
  int row = tile * TILE_SIZE;
  float u = position.x;
  float v = position.y;
  // The corners' weights on the side's two triangles, and on one smooth sheet.
  vec4 folded = vec4(1.0 - max(u, v), max(u - v, 0.0), min(u, v), max(v - u, 0.0));
  vec4 blended = vec4((1.0 - u) * (1.0 - v), u * (1.0 - v), u * v, (1.0 - u) * v);
  mat4 corners = mat4(lookUp(tiles, row), lookUp(tiles, row + 1), lookUp(tiles, row + 2), lookUp(tiles, row + 3));
  vec4 normalAndLayer = lookUp(tiles, row + 10);
  int layer = int(normalAndLayer.w);
  worldPosition = (corners * folded).xyz;
  worldNormal = normalAndLayer.xyz;
  stoneMix = vec3(0.0);

  if (layer <= ICE) {
    // On an edge, all this depends on its two corners alone, so neighbours stay joined.
    vec4 normalAndHollow = vec4(0.0);
    vec3 push = vec3(0.0);
    float bulge = 0.0;
    for (int corner = 0; corner < 4; corner++) {
      vec4 stone = lookUp(tiles, row + 4 + corner);
      float weight = blended[corner] * corners[corner].w;
      normalAndHollow += blended[corner] * stone;
      push += weight * stone.xyz;
      bulge += weight * dot(corners[corner].xyz - worldPosition, stone.xyz);
    }
    float middle = 16.0 * blended.x * blended.z;
    vec3 normal = normalize(normalAndHollow.xyz);
    float looseness = (corners * blended).w;
    push += normal * 0.8 * middle * (1.0 - looseness);
    float crag = crags(worldPosition);
    vec2 nudge = vec2(0.8, 0.0);
    vec3 slope = vec3(crags(worldPosition + nudge.xyy), crags(worldPosition + nudge.yxy), crags(worldPosition + nudge.yyx));
    slope = (slope - crag) * CRAG_HEIGHT / nudge.x;
    worldNormal = normalize(normal - 1.3 * (slope - normal * dot(slope, normal)));
    float rounding = clamp(FILLET * normalAndHollow.w + 0.8 * bulge, -DEEPEST_BULGE, FILLET);
    vec3 jitter = 0.22 * length(push) * sin(worldPosition.yzx * 2.3 + 3.0 * sin(worldPosition.zxy * 1.7));
    worldPosition += push * (rounding + CRAG_HEIGHT * crag) + jitter;
    vec2 shares = vec2(dot(lookUp(tiles, row + 8), blended), dot(lookUp(tiles, row + 9), blended));
    stoneMix = vec3(mix(shares, vec2(layer == ORE, layer == ICE), middle), crag);
  }

  sideState = vec4(instance.yz, normalAndLayer.w, instance.w);
#ifndef STONE_PASS
  sideTangent = lookUp(tiles, row + 11).xyz;
  sidePlace = vec4(dot(lookUp(tiles, row + 12), folded), dot(lookUp(tiles, row + 13), folded), u, v);
  sideSize = lookUp(tiles, row + 14);
  vec2 luck = floor(2.0 * fract(instance.x * vec2(0.618, 0.414)));
  panelShift = 0.5 * luck * vec2(1.0, layer != CONDUIT && layer != BARS);
  wallState = lookUp(tiles, row + 15).xyz;
#endif
  atlasPlace = atlasPlaceOf(tile, position.xy);
  gl_Position = viewProjection * vec4(worldPosition, 1.0);
}
