precision highp float;

attribute vec3 position;
uniform mat4 viewProjection;
varying vec3 gaze;

void main() {
  gaze = position;
  // A direction has no distance, so it is put just short of the far plane.
  vec4 place = viewProjection * vec4(position, 0.0);
  gl_Position = vec4(place.xy, 0.99999 * place.w, place.w);
}
