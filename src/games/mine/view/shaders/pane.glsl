precision highp float;

#include<lighting>

const vec3 GLASS_TINT = vec3(0.1, 0.42, 0.4);
const vec3 STEEL = vec3(0.2, 0.21, 0.23);
const vec3 FIELD_COLOUR = vec3(0.12, 0.42, 1.5);
// In the world's units.
const float FRAME_WIDTH = 0.5;
const float BOLT_SPACING = 1.6;
const float CELL_WIDTH = 1.15;

vec3 scramble(vec2 cell) {
  vec3 mixed = fract(cell.xyx * vec3(0.1031, 0.103, 0.0973));
  mixed += dot(mixed, mixed.yxz + 33.33);
  return fract((mixed.xxy + mixed.yzz) * mixed.zyx);
}

// A line grows fainter, not thinner, once it is narrower than a pixel.
float stroke(float gap, float width, float pixel) {
  return (1.0 - smoothstep(0.0, width + pixel, abs(gap))) * width / (width + pixel);
}

// One scratch to each square of a grid, at a slant of its own.
float scratches(vec2 place, float pixel) {
  vec3 luck = scramble(floor(place));
  vec2 offset = fract(place) - 0.3 - 0.4 * luck.xy;
  vec2 way = normalize(luck.zx - vec2(0.5, 0.2));
  float along = dot(offset, way);
  float across = dot(offset, vec2(way.y, -way.x)) + 0.2 * along * along;
  return stroke(across, 0.003, pixel) * (1.0 - smoothstep(0.0, 0.3, abs(along))) * luck.y;
}

vec3 frame(vec2 place, vec2 margins, vec3 light, float pixel) {
  float inset = min(margins.x, margins.y) / FRAME_WIDTH;
  float along = margins.x < margins.y ? place.y : place.x;
  vec2 fromBolt = vec2((fract(along / BOLT_SPACING) - 0.5) * BOLT_SPACING, (inset - 0.4) * FRAME_WIDTH);
  float bolt = 1.0 - smoothstep(0.07, 0.07 + pixel, length(fromBolt));
  float socket = 1.0 - smoothstep(0.07, 0.15 + pixel, length(fromBolt));
  float bevel = stroke((inset - 0.76) * FRAME_WIDTH, 0.04, pixel);
  float gasket = smoothstep(0.8, 0.86, inset);
  return STEEL * light * (0.5 + 0.5 * inset + 2.2 * bolt - 0.5 * socket + 2.5 * bevel) * (1.0 - 0.9 * gasket);
}

vec4 glass(vec2 place, vec2 margins, vec3 position, vec3 normal, float pixel) {
  vec3 gaze = normalize(position - eye);
  float grazing = pow(1.0 - min(abs(dot(gaze, normal)), 1.0), 3.0);
  Illumination lit = illuminate(position, normal, 1.0);
  vec3 light = 0.25 + lit.diffuse;
  float inset = min(margins.x, margins.y) - FRAME_WIDTH;
  float grime = exp(-1.3 * max(inset, 0.0));
  float scuffs = scratches(place * 0.23, pixel * 0.23) + scratches(place.yx * 0.51 + 7.3, pixel * 0.51);
  // Slanting bands of reflection, which slide as the eye moves.
  float slide = 0.62 * (place.x + 0.6 * place.y) + 2.5 * dot(gaze, vec3(1.0, 0.7, 0.8));
  float glints = smoothstep(0.82, 0.92, sin(slide)) + 0.7 * smoothstep(0.985, 0.997, sin(slide - 0.9));

  vec3 colour = GLASS_TINT * light * (0.03 + 0.14 * grime + 0.2 * grazing);
  colour += vec3(0.7, 0.9, 1.0) * light * (0.035 * glints + scuffs * (0.4 + 1.2 * glints)) + 0.3 * lit.sheen;
  vec4 sheet = vec4(colour, 0.24 + 0.2 * grime + 0.4 * grazing);
  return mix(vec4(frame(place, margins, light, pixel), 1.0), sheet, smoothstep(0.0, pixel, inset));
}

vec4 field(vec2 place, vec2 margins, float pixel) {
  const vec2 PERIOD = vec2(1.0, 1.7320508);
  vec2 grid = (place + 0.05 * sin(place.yx * 1.3 + seconds * 2.1)) / CELL_WIDTH;
  vec2 one = mod(grid, PERIOD) - 0.5 * PERIOD;
  vec2 other = mod(grid - 0.5 * PERIOD, PERIOD) - 0.5 * PERIOD;
  vec2 inCell = dot(one, one) < dot(other, other) ? one : other;
  float toSeam = 0.5 - max(abs(inCell.x), dot(abs(inCell), 0.5 * PERIOD));
  vec3 luck = scramble(floor((grid - inCell) * 2.0 / PERIOD + 0.5));
  float flicker = pow(0.5 + 0.5 * sin(seconds * (1.0 + 2.0 * luck.x) + 40.0 * luck.y), 14.0);
  float pulse = pow(0.5 + 0.5 * sin(length(place) * 0.9 - seconds * 3.0), 4.0);
  float inset = max(min(margins.x, margins.y), 0.0);
  float crackle = 0.13 * sin(2.3 * (place.x + place.y) + 9.0 * seconds) * sin(3.7 * (place.x - place.y) - 13.0 * seconds);
  float arc = stroke(inset - 0.35 - crackle, 0.05, pixel);

  float glow = 0.035 + 0.05 * pulse + 0.22 * flicker * (0.6 - toSeam) + 0.9 * exp(-2.2 * inset);
  glow += stroke(toSeam * CELL_WIDTH, 0.04, pixel) * (0.25 + 1.3 * pulse);
  return vec4(FIELD_COLOUR * glow + vec3(1.2, 1.8, 2.4) * arc, 0.22);
}

vec4 paintPane(int kind, vec2 place, vec2 halfSize, float openness, vec3 position, vec3 normal) {
  float pixel = max(length(fwidth(place)) * 0.7, 1e-4);
  vec2 margins = halfSize - abs(place);
  vec4 paint = kind == 0 ? glass(place, margins, position, normal, pixel) : field(place, margins, pixel);
  if (openness > 0.0) {
    // A ragged hole spreads from the middle, with a bright lip.
    float ragged = 0.05 * sin(place.x * 2.1 + 2.0 * sin(place.y * 1.7));
    float left = length(place / halfSize) + ragged + 0.1 - 1.6 * openness;
    paint.rgb += (kind == 0 ? GLASS_TINT : 2.0 * FIELD_COLOUR) * (1.0 - smoothstep(0.0, 0.07, left));
    paint *= smoothstep(0.0, 0.015, left);
  }
  // Haze lies over only as much as the pane hides.
  return vec4(applyHaze(paint.rgb, position) - applyHaze(vec3(0.0), position) * (1.0 - paint.a), paint.a);
}
