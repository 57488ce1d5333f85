precision highp float;

attribute vec3 position;
attribute vec3 normal;

uniform mat4 viewProjection;
// How far through its beat the heart is, and how strongly the walls show it.
uniform vec2 beat;
uniform vec3 heart;

varying vec3 restPosition;
varying vec3 worldPosition;
varying vec3 worldNormal;
varying float pulse;
// 1 in the heart's chamber, and 0 in the vessels.
varying float chamber;

// Units that a pulse travels down the body in one beat.
const float WAVELENGTH = 420.0;
const float SWELL = 0.9;

void main() {
  float phase = fract(beat.x + position.y / WAVELENGTH);
  pulse = beat.y * smoothstep(0.0, 0.1, phase) * smoothstep(0.5, 0.1, phase);
  chamber = 1.0 - smoothstep(70.0, 100.0, distance(position, heart));
  restPosition = position;
  // Only ever outward, so that the drawn wall never passes the camera.
  worldPosition = position - normal * SWELL * pulse;
  worldNormal = normal;
  gl_Position = viewProjection * vec4(worldPosition, 1.0);
}
