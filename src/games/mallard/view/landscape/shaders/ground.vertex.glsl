precision highp float;

attribute vec3 position;
uniform mat4 viewProjection;
varying vec3 worldPosition;

void main() {
  worldPosition = position;
  gl_Position = viewProjection * vec4(position, 1.0);
}
