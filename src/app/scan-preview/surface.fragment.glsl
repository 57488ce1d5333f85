precision highp float;

varying vec3 outward;
varying float nearness;

const vec3 BLOOD = vec3(0.72, 0.035, 0.08);
const vec3 RIM = vec3(0.25, 0.42, 0.9);
const vec3 KEY = vec3(-0.45, 0.6, 0.66);

void main() {
  vec3 normal = normalize(outward);
  float lit = max(0.0, 0.2 + 0.8 * dot(normal, KEY));
  float gleam = pow(max(0.0, dot(normal, normalize(KEY + vec3(0.0, 0.0, 1.0)))), 48.0);
  float rim = pow(1.0 - abs(normal.z), 3.0) * smoothstep(-0.4, 0.8, normal.x);
  vec3 colour = BLOOD * (0.05 + lit * lit) + 0.45 * gleam * vec3(1.0, 0.85, 0.8) + 0.5 * rim * RIM;
  gl_FragColor = vec4(pow(colour * mix(0.2, 1.25, smoothstep(0.1, 0.8, nearness)), vec3(1.0 / 2.2)), 1.0);
}
