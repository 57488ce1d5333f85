precision highp float;

attribute vec3 position;
attribute vec4 placeSizeAngle;
attribute vec4 paint;
attribute vec4 glyph;

uniform vec2 toScreen;

varying vec2 texturePlace;
varying vec4 tint;

void main() {
  float sine = sin(placeSizeAngle.w);
  float cosine = cos(placeSizeAngle.w);
  vec2 corner = mat2(cosine, sine, -sine, cosine) * position.xy * placeSizeAngle.z;
  texturePlace = vec2((glyph.x + 0.5 + 0.5 * position.x) / GLYPH_COUNT, 0.5 + 0.5 * position.y);
  tint = vec4(paint.rgb, 1.0) * clamp(paint.a, 0.0, 1.0);
  gl_Position = vec4((placeSizeAngle.xy + corner) * toScreen, 0.0, 1.0);
}
