precision highp float;

attribute vec3 position;
// Left, top, right and bottom, as shares of the screen.
attribute vec4 edges;

varying vec2 place;

void main() {
  place = mix(edges.xy, edges.zw, 0.5 + 0.5 * position.xy);
  gl_Position = vec4(2.0 * place.x - 1.0, 1.0 - 2.0 * place.y, 0.0, 1.0);
}
