// What sets the walls in openings apart from the sides round them.
#ifdef OPENING_PASS

// Units.
const float FRAME_WIDTH = 0.5;
const float TOOTH_DEPTH = 0.55;
const float STRIPE_BAND = 1.35;
const float BADGE_RADIUS = 1.75;
const float SHARDS = 11.0;

const vec3 STEEL = vec3(0.06, 0.065, 0.075);
const vec3 DOOR_PAINT = vec3(1.1, 1.45, 1.6);
const vec3 WARNING = vec3(0.75, 0.45, 0.02);
const vec3 EMBER = vec3(3.5, 0.8, 0.1);

// 1 where a distance is below 0, smoothed over a pixel.
float within(float range, float pixel) {
  return clamp(0.5 - range / pixel, 0.0, 1.0);
}

// Units in from the edge of the opening.
float margin() {
  vec2 gaps = (0.5 - abs(sidePlace.zw - 0.5)) * (wallState.z > 0.5 ? sideSize.yx : sideSize.xy);
  return min(gaps.x, gaps.y);
}

// How far right of the middle the leaves of a door meet, at some height.
float toothAt(float height) {
  float wave = clamp(4.0 * (abs(fract(height / 3.2 + 0.25) - 0.5) * 4.0 - 1.0), -1.0, 1.0);
  return TOOTH_DEPTH * wave * smoothstep(BADGE_RADIUS - 0.3, BADGE_RADIUS, abs(height));
}

// How far a wall has slid on its picture, in units. What has slid out of the way is discarded.
vec2 slide(int kind, vec2 place, float openness) {
  if (kind == DOOR) {
    if (margin() < FRAME_WIDTH) return vec2(0.0);
    float offset = place.x - toothAt(place.y);
    float gap = openness * (0.5 * sideSize.x * 1.4 + BADGE_RADIUS);
    if (abs(offset) < gap || openness >= 1.0) discard;
    return vec2(sign(offset) * gap, 0.0);
  }
  if (openness >= 1.0) discard;
  if (kind != SECRET && kind != GRATING) return vec2(0.0);
  float lift = openness * sideSize.y * 1.2;
  if (openness > 0.0 && place.y + 0.6 * sideSize.y < lift) discard;
  return vec2(0.0, lift);
}

vec3 lockColour(int lock) {
  if (lock == LOCK_BLUE) return vec3(0.08, 0.6, 4.5);
  if (lock == LOCK_YELLOW) return vec3(3.2, 2.3, 0.05);
  if (lock == LOCK_RED) return vec3(4.0, 0.07, 0.05);
  return lock == LOCK_TRIGGER ? vec3(1.6, 0.5, 2.6) : vec3(0.15, 1.1, 0.4);
}

// The distance from the strokes of a ring, a triangle, a square, a cross, or arrows that point apart.
float symbol(int lock, vec2 place) {
  vec2 size = abs(place);
  if (lock == LOCK_BLUE) return abs(length(place) - 0.85);
  if (lock == LOCK_YELLOW) return abs(max(size.x * 0.866 + place.y * 0.5, -place.y) - 0.55);
  if (lock == LOCK_RED) return abs(max(size.x, size.y) - 0.72);
  if (lock == LOCK_TRIGGER) return max(abs(size.x - size.y) * 0.707, length(place) - 1.0);
  return max(abs(size.x + size.y - 1.05) * 0.707, size.y - 0.5);
}

void dressDoor(inout Surface door, vec2 place, vec3 normal, float pixel) {
  int lock = int(wallState.y);
  float offset = place.x - toothAt(place.y);
  float fromSeam = abs(offset);
  float fromBadge = length(place) - BADGE_RADIUS;
  float wear = clamp(0.35 + 4.0 * door.albedo.g, 0.0, 1.0);
  door.albedo *= DOOR_PAINT;

  float band = within(fromSeam - STRIPE_BAND, pixel);
  float stripe = within(abs(fract((place.y + abs(place.x)) / 1.3) - 0.5) * 1.3 - 0.325, pixel);
  door.albedo = mix(door.albedo, mix(0.3 * STEEL, WARNING, stripe) * wear, band);
  float bevel = within(fromSeam - 0.22, pixel) - within(abs(fromSeam - STRIPE_BAND) - 0.1, pixel);
  door.normal = normalize(mix(door.normal, tilted(normal, vec2(-sign(offset) * bevel, 0.0)), max(0.8 * band, abs(bevel))));

  float badge = within(fromBadge, pixel);
  float rim = within(abs(fromBadge + 0.14) - 0.14, pixel);
  door.albedo = mix(door.albedo, STEEL * (0.3 + 4.0 * rim), badge) * (1.0 - within(fromSeam - 0.05, pixel));
  door.normal = normalize(mix(door.normal, tilted(normal, place * rim * (fromBadge + 0.14) * 4.0), badge));
  door.gloss = max(door.gloss, 0.8 * badge);
  float strokes = within(symbol(lock, place) - 0.12, pixel);
  if (lock != LOCK_NONE) strokes += within(abs(fromSeam - STRIPE_BAND - 0.3) - 0.06, pixel) * within(0.2 - fromBadge, pixel);

  float frame = within(margin() - FRAME_WIDTH, pixel);
  door.albedo = mix(door.albedo * smoothstep(0.0, 1.1, margin()), STEEL * wear * 1.5, frame);
  door.normal = normalize(mix(door.normal, normal, frame));
  strokes = mix(strokes, within(abs(margin() - 0.36) - 0.045, pixel) * (lock == LOCK_NONE ? 0.25 : 1.0), frame);
  door.glow = lockColour(lock) * strokes * (0.85 + 0.15 * sin(seconds * 3.0));
}

// `dx` and `dy` span a pixel, in units.
void dressWall(inout Surface wall, int kind, vec2 place, vec3 normal, float openness, vec2 dx, vec2 dy) {
  float pixel = max(length(dx), length(dy));
  if (kind == DOOR) {
    dressDoor(wall, place, normal, pixel);
  } else if (kind == GRATING) {
    float frame = within(margin() - FRAME_WIDTH, pixel);
    vec2 barPlace = (place / sideSize.xy + 0.5) * sideSize.zw;
    if (frame < 0.5 && textureLod(builtReliefs, vec3(barPlace, BARS - PLATE), 0.0).a < 0.5) discard;
    float stripe = within(abs(fract(place.x + place.y) - 0.5) - 0.25, pixel);
    wall.albedo = mix(wall.albedo, mix(STEEL, 0.6 * WARNING, stripe), frame);
    wall.normal = normalize(mix(wall.normal, normal, frame));
  } else if (kind == SECRET) {
    // The tell is a hairline round a hatch, through which a little light comes and goes.
    float hairline = within(abs(margin() - 0.8) - 0.035, pixel);
    wall.albedo *= 1.0 - 0.7 * hairline;
    wall.glow += 0.025 * EMBER * hairline * smoothstep(0.0, 1.0, sin(seconds + 0.4 * (place.x + place.y)));
  } else {
    // The plates of lava's crust serve as the pieces that it breaks into.
    vec3 shardPlace = vec3(place / SHARDS, LAVA);
    float standing = 0.02 + 0.96 * textureGrad(reliefs, shardPlace, dx / SHARDS, dy / SHARDS).a - openness;
    if (standing < 0.0) discard;
    float crack = smoothstep(0.55, 0.9, textureGrad(colours, shardPlace, dx / SHARDS, dy / SHARDS).a);
    float strain = kind == CRACKED ? smoothstep(0.3, 4.5, margin()) : 0.0;
    wall.albedo *= 1.0 - crack * min(4.0 * (strain + openness), 1.0);
    wall.glow = wall.glow * (1.0 - strain) + EMBER * crack * crack * strain * strain * (0.75 + 0.25 * sin(seconds * 2.2 - length(place)));
  }
}
#endif
