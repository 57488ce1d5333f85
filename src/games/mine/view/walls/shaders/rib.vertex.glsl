// A place on the unit square, which is folded into three lengths of a beam with three faces.
attribute vec3 position;
// The tile, the first light in its list, their number, and the edge that the rib lies along.
attribute vec4 instance;
uniform mat4 viewProjection;
uniform sampler2D tiles;

// Units: into the stone, out from it, out from it at each end, and along that gusset.
const float SUNK = 1.8;
const float DEPTH = 0.85;
const float GUSSET_DEPTH = 2.3;
const float GUSSET_LENGTH = 2.6;

vec2 cornerPlace(int corner) {
  return vec2(corner == 1 || corner == 2, corner >= 2);
}

void main() {
  int tile = int(instance.x);
  int first = int(instance.w);
  int last = (first + 1) % 4;
  vec3 from = lookUp(tiles, tile * TILE_SIZE + first).xyz;
  vec3 to = lookUp(tiles, tile * TILE_SIZE + last).xyz;
  float span = distance(from, to);
  vec3 along = (to - from) / span;
  vec3 sideways = normalize(cross(along, lookUp(tiles, tile * TILE_SIZE + 10).xyz));
  vec3 inward = cross(sideways, along);

  bvec2 isOuter = greaterThan(abs(position.xy - 0.5), vec2(0.4));
  float fromEnd = isOuter.x ? 0.0 : min(GUSSET_LENGTH, 0.3 * span);
  float run = position.x < 0.5 ? fromEnd : span - fromEnd;
  float depth = isOuter.x ? GUSSET_DEPTH : DEPTH;
  float height = isOuter.y ? -SUNK : depth;
  // Ribs that cross in a corner differ in width, or their faces would flicker.
  float halfWidth = sign(position.y - 0.5) * (0.45 + 0.08 * fract(instance.x * 0.618) + 0.2 * abs(inward.y));

  worldPosition = from + along * run + inward * height + sideways * halfWidth;
  worldNormal = inward;
  sidePlace = vec4(run, depth - height, halfWidth, float(isOuter.x));
  sideState = vec4(instance.yz, 0.0, 0.0);
  atlasPlace = atlasPlaceOf(tile, mix(cornerPlace(first), cornerPlace(last), run / span));
  gl_Position = viewProjection * vec4(worldPosition, 1.0);
}
