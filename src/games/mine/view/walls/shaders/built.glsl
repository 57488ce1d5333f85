// The man-made textures, which are only ever baked. Each is made of panels half its width.

const vec3 PAINTED_STEEL = vec3(0.17, 0.195, 0.22);
const vec3 DARK_STEEL = vec3(0.035, 0.04, 0.045);
const vec3 RUST = vec3(0.11, 0.05, 0.025);
const vec3 YELLOW = vec3(0.7, 0.42, 0.02);

// How far inside a box a place is.
float inside(vec2 place, vec2 halfSize) {
  vec2 gaps = halfSize - abs(place);
  return min(gaps.x, gaps.y);
}

float cover(float depth) {
  return smoothstep(-TEXEL, TEXEL, depth);
}

// From the middle of the nearest cell of a grid.
vec2 inCell(vec2 place, vec2 cells) {
  return (fract(place * cells) - 0.5) / cells;
}

void addRivet(inout Paint metal, vec2 offset, float radius) {
  float dome = max(1.0 - dot(offset, offset) / (radius * radius), 0.0);
  metal.height += 0.6 * radius * dome;
  metal.albedo *= 1.0 - 0.5 * fade(radius, 2.0 * radius, length(offset));
  metal.albedo = mix(metal.albedo, vec3(0.3), min(3.0 * dome, 1.0));
}

Paint panel(vec2 place, vec2 cells, vec3 colour) {
  vec2 local = inCell(place, cells);
  float depth = inside(local, 0.5 / cells);
  vec3 albedo = colour * (0.75 + 0.5 * luckIn(floor(place * cells), cells).x);
  albedo *= smoothstep(0.0, 0.005, depth) * (0.6 + 0.4 * smoothstep(0.0, 0.06, depth));
  albedo += 0.09 * cover(0.002 - abs(depth - 0.008));
  Paint metal = Paint(albedo, 0.006 * smoothstep(0.0, 0.011, depth), 0.72, 0.0, 0.0);
  addRivet(metal, abs(local) - 0.5 / cells + 0.03, 0.009);
  return metal;
}

Paint plate(vec2 place) {
  vec2 quarter = floor(fract(place) * 2.0);
  vec2 local = inCell(place, vec2(2));
  Paint metal = panel(place, vec2(2, quarter.x == quarter.y ? 2 : 4), PAINTED_STEEL);
  if (quarter == vec2(1)) {
    float vent = inside(local, vec2(0.14, 0.1));
    float slat = fract(local.y * 30.0);
    metal.height += 0.004 * smoothstep(-0.022, -0.012, vent) + cover(vent) * (0.008 * slat - 0.008);
    metal.albedo *= 1.0 - cover(vent) * (0.95 - 0.8 * slat);
  } else if (quarter == vec2(0)) {
    float hatch = min(inside(local, vec2(0.17)), 0.2 - 0.707 * (abs(local.x) + abs(local.y)));
    metal.height -= 0.005 * smoothstep(0.0, 0.012, hatch);
    metal.albedo *= 1.0 - 0.25 * cover(hatch);
    float stencil = cover(inside(local - vec2(0.04, -0.1), vec2(0.07, 0.016))) * step(0.3, fract(local.x * 36.0));
    metal.albedo = mix(metal.albedo, 0.7 * YELLOW, stencil);
  }
  return metal;
}

Paint tread(vec2 place) {
  Paint metal = panel(place, vec2(2), vec3(0.15, 0.145, 0.14));
  vec2 cell = floor(place * 24.0);
  vec2 local = inCell(place, vec2(24)) * 24.0;
  local.x *= mod(cell.x + cell.y, 2.0) * 2.0 - 1.0;
  vec2 along = vec2(local.x + local.y, local.x - local.y) * vec2(1.25, 4.0);
  float field = inside(inCell(place, vec2(2)), vec2(5.0 / 24.0));
  float stud = cover(field) * max(1.0 - dot(along, along), 0.0);
  metal.height += 0.003 * stud - 0.002 * smoothstep(-0.006, 0.0, field);
  metal.albedo *= 1.0 - 0.35 * cover(field) + 1.2 * stud;
  metal.gloss += 0.25 * stud;
  return metal;
}

Paint hazard(vec2 place, Patterns patterns) {
  float band = 0.13 - abs(inCell(place, vec2(2)).y);
  float stripe = cover((abs(fract((place.x + place.y) * 6.0) - 0.5) - 0.25) / 8.5);
  Paint metal = panel(place, vec2(2), 0.55 * PAINTED_STEEL);
  float chipped = smoothstep(0.73, 0.76, patterns.broad.y + 0.2 * patterns.grit.z);
  metal.albedo = mix(metal.albedo, mix(0.4 * DARK_STEEL, YELLOW, stripe), cover(band) * (1.0 - chipped));
  metal.height += 0.005 * smoothstep(-0.014, 0.0, band) - 0.0005 * chipped * cover(band);
  addRivet(metal, vec2(inCell(place, vec2(12)).x, band + 0.035), 0.007);
  return metal;
}

void addPipe(inout Paint metal, vec2 place, float level, float radius, vec3 colour) {
  float offset = fract(place.y) - level;
  float collar = cover(0.02 - abs(inCell(place + 7.0 * level, vec2(2)).x));
  radius += 0.007 * collar;
  metal.albedo *= 0.25 + 0.75 * smoothstep(radius, radius + 0.03, abs(offset));
  if (abs(offset) > radius) return;
  float rise = sqrt(radius * radius - offset * offset);
  metal = Paint(mix(colour, vec3(0.22), collar) * (0.2 + 0.8 * rise / radius), 0.008 + rise, 0.75, 0.0, 0.0);
}

Paint conduit(vec2 place) {
  Paint metal = panel(place, vec2(4, 2), 0.4 * PAINTED_STEEL);
  addPipe(metal, place, 0.11, 0.07, vec3(0.2, 0.22, 0.24));
  addPipe(metal, place, 0.25, 0.032, vec3(0.27, 0.14, 0.08));
  addPipe(metal, place, 0.33, 0.022, vec3(0.27, 0.14, 0.08));
  addPipe(metal, place, 0.42, 0.035, vec3(0.07) * (1.0 + 0.7 * sin(place.x * 502.655)));
  addPipe(metal, place, 0.69, 0.055, vec3(0.09, 0.14, 0.17));
  addPipe(metal, place, 0.81, 0.028, 0.4 * YELLOW);
  addPipe(metal, place, 0.91, 0.04, vec3(0.14, 0.15, 0.16));
  float strip = cover(inside(vec2(inCell(place, vec2(4)).x, fract(place.y) - 0.565), vec2(0.06, 0.006)));
  metal.albedo = mix(metal.albedo, vec3(0.1, 0.65, 0.9), strip);
  metal.glow = 0.4 * strip;
  return metal;
}

// What a screen shows at a place from -1 to 1: a trace, a chart, a scope or text.
float readout(int kind, vec2 place) {
  if (kind == 0) return fade(0.02, 0.09, abs(place.y - 0.55 * sin(place.x * 11.0) * cos(place.x * 2.7)));
  if (kind == 1) return step(0.25, fract(place.x * 6.0)) * step(0.2, fract(place.y * 7.0)) * step(place.y, 1.7 * luckOf(floor(place.xx * 6.0) + 9.0).x - 0.8) * 0.7;
  if (kind == 2) {
    float range = length(place * vec2(1.45, 1.0));
    return step(range, 0.95) * (fade(0.03, 0.12, abs(fract(range * 3.3) - 0.9)) + 0.5 * pow(atan(place.y, place.x) / 6.284 + 0.5, 5.0));
  }
  vec2 letter = floor(place * vec2(22.0, 5.0)) + 30.0;
  return step(0.5, fract(place.y * 5.0)) * step(0.25, luckOf(letter).x) * step(place.x, 1.6 * luckOf(letter.yy).y - 0.6) * 0.8;
}

// `extra` tells the screens apart below a half, and the lamps under them above it.
Paint screen(vec2 place) {
  Paint metal = panel(place, vec2(2), 0.4 * PAINTED_STEEL);
  vec2 quarter = floor(fract(place) * 2.0);
  int kind = int(quarter.x + 2.0 * quarter.y);
  vec2 local = inCell(place, vec2(2));
  float glass = inside(local - vec2(0.0, 0.045), vec2(0.19, 0.135));
  metal.height += 0.006 * (smoothstep(-0.024, -0.014, glass) - smoothstep(-0.008, 0.002, glass));
  if (glass > 0.0) {
    vec3 phosphor = kind == 1 ? vec3(1.0, 0.45, 0.05) : kind == 2 ? vec3(0.1, 0.6, 1.0) : vec3(0.1, 0.9, 0.4);
    float grid = cover(-inside(inCell(place, vec2(32)), vec2(0.0152)));
    float lit = readout(kind, (local - vec2(0.0, 0.045)) / vec2(0.175, 0.12)) * step(0.012, glass);
    return Paint(phosphor * (0.02 + 0.05 * grid + 0.8 * lit), metal.height, 0.9, 0.4, 0.1 * float(kind));
  }
  vec3 luck = luckIn(floor(place * vec2(24, 2)), vec2(24, 2));
  float lamp = cover(inside(vec2(inCell(place, vec2(24)).x, local.y + 0.165), vec2(0.012))) * step(abs(local.x), 4.0 / 24.0);
  metal.albedo = mix(metal.albedo, luck.x < 0.35 ? vec3(0.8, 0.05, 0.02) : luck.x < 0.7 ? YELLOW : vec3(0.05, 0.6, 0.2), lamp);
  return Paint(metal.albedo, metal.height + 0.002 * lamp, 0.6, 0.5 * lamp, local.y < -0.13 ? 0.6 + 0.4 * luck.y : 0.1 * float(kind));
}

// `extra` is above a half on a bar.
Paint bars(vec2 place) {
  vec2 gaps = abs(inCell(place, vec2(10, 4)));
  float upright = sqrt(max(0.00014 - gaps.x * gaps.x, 0.0));
  float rail = 0.016 * fade(0.012, 0.022, gaps.y);
  Paint metal = Paint(1.2 * PAINTED_STEEL, max(upright, rail), 0.7, 0.0, cover(max(0.012 - gaps.x, 0.02 - gaps.y)));
  addRivet(metal, gaps, 0.009);
  return metal;
}

// Rust, drips, scratches and dents.
Paint weathered(Paint metal, Patterns patterns) {
  vec3 patches = patterns.broad;
  vec3 drips = patterns.grit;
  float bare = 1.0 - min(8.0 * metal.glow, 1.0);
  float rust = bare * smoothstep(0.52, 0.8, 0.65 * patches.x + 0.35 * drips.x);
  metal.albedo *= mix(1.0, 0.55 + 0.55 * patches.y + 0.35 * drips.y, bare);
  metal.albedo = mix(metal.albedo, RUST * (0.3 + patches.z), 0.75 * rust);
  metal.gloss *= (1.0 - 0.6 * rust) * (0.7 + 0.6 * patches.z);
  metal.height += bare * patches.z * (0.0012 + 0.003 * rust);
  return metal;
}

Patterns patternsAt(vec2 place) {
  return Patterns(billows(place, vec2(4), 5), billows(place, vec2(48, 3), 2), vec3(0), vec3(0), vec3(0));
}

Paint paint(vec2 place, Patterns patterns) {
  int layer = PLATE + layerNum;
  Paint metal;
  if (layer == PLATE) metal = plate(place);
  else if (layer == TREAD) metal = tread(place);
  else if (layer == HAZARD) metal = hazard(place, patterns);
  else if (layer == CONDUIT) metal = conduit(place);
  else if (layer == SCREEN) metal = screen(place);
  else metal = bars(place);
  return weathered(metal, patterns);
}
