precision highp float;

attribute vec3 position;
// Side, radius, and the two shares.
attribute vec4 shape;
attribute vec4 paint;

uniform vec2 toScreen;

// In radii, as if it were the right half.
varying vec2 place;
varying vec2 shares;
varying vec4 tint;

// Radii between the two halves, and round each for its edge.
const float GAP = 0.16;
const float REACH = 1.1;

void main() {
  place = vec2(0.5 + 0.6 * position.x, REACH * position.y);
  shares = shape.zw;
  tint = paint;
  gl_Position = vec4(vec2(shape.x * (place.x + GAP), place.y) * shape.y * toScreen, 0.0, 1.0);
}
