precision highp float;

// A place on the screen.
attribute vec3 position;
uniform mat4 viewProjection;
varying vec3 gaze;

void main() {
  mat3 toScreen = mat3(viewProjection[0].xyw, viewProjection[1].xyw, viewProjection[2].xyw);
  gaze = inverse(toScreen) * vec3(position.xy, 1.0);
  gl_Position = vec4(position.xy, 0.999999, 1.0);
}
