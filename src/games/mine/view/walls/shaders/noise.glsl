// Patterns that repeat over the unit square, given whole numbers of cells.

// Three numbers from 0 to 1.
vec3 luckOf(vec2 cell) {
  uvec3 bits = uvec3(ivec3(cell, 7)) * 1664525u + 1013904223u;
  bits.x += bits.y * bits.z;
  bits.y += bits.z * bits.x;
  bits.z += bits.x * bits.y;
  bits ^= bits >> 16u;
  bits += bits.yzx * bits.zxy;
  return vec3(bits >> 8u) / 16777216.0;
}

vec3 luckIn(vec2 cell, vec2 cells) {
  return luckOf(cell - cells * floor((cell + 0.5) / cells) + 31.0 * cells);
}

// Three smooth noises, each from 0 to 1.
vec3 noise(vec2 place, vec2 cells) {
  vec2 cell = floor(place * cells);
  vec2 share = smoothstep(0.0, 1.0, place * cells - cell);
  vec3 low = mix(luckIn(cell, cells), luckIn(cell + vec2(1, 0), cells), share.x);
  return mix(low, mix(luckIn(cell + vec2(0, 1), cells), luckIn(cell + 1.0, cells), share.x), share.y);
}

vec3 billows(vec2 place, vec2 cells, int octaves) {
  vec3 sum = vec3(0.5);
  float weight = 0.55;
  for (int octave = 0; octave < octaves; octave++) {
    sum += weight * (noise(place + 0.37 * float(octave), cells) - 0.5);
    cells *= 2.0;
    weight *= 0.62;
  }
  return sum;
}

// Overlapping blocks, each turned its own way: the depth of the uppermost, its lead over the next, and its luck.
vec3 blocks(vec2 place, vec2 cells, float squareness) {
  vec3 found = vec3(9.0, 9.0, 0.0);
  for (int index = 0; index < 9; index++) {
    vec2 cell = floor(place * cells) + vec2(index % 3 - 1, index / 3 - 1);
    vec3 luck = luckIn(cell, cells);
    vec2 offset = cell + 0.1 + 0.8 * luck.xy - place * cells;
    vec2 turn = normalize(luck.zx - 0.5);
    vec2 sizes = abs(vec2(dot(offset, turn), dot(offset, vec2(-turn.y, turn.x))));
    float depth = mix(length(offset), max(sizes.x, sizes.y), squareness);
    found = depth < found.x ? vec3(depth, found.x, luck.z) : vec3(found.x, min(found.y, depth), found.z);
  }
  return vec3(found.x, found.y - found.x, found.z);
}
