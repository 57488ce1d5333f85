precision highp float;

attribute vec3 position;
attribute vec3 normal;

uniform mat4 turn;
// The middle of the surface, and the radius of the ball round it.
uniform vec4 ball;
uniform vec2 fit;

varying vec3 outward;
varying float nearness;

void main() {
  vec3 place = mat3(turn) * (position - ball.xyz) / ball.w;
  // A level's normals face into the vessel.
  outward = -(mat3(turn) * normal);
  nearness = 0.5 + 0.5 * place.z;
  gl_Position = vec4(place.xy * fit, -0.99 * place.z, 1.0);
}
