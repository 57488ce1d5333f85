precision highp float;

#include<lighting>

uniform float floorHeight;
varying vec3 gaze;

const float SQUARE = 0.25;
const vec3 LOW = vec3(0.045, 0.04, 0.075);
const vec3 HIGH = vec3(0.012, 0.012, 0.028);

float onLine(vec2 gap, vec2 pixel) {
  vec2 cover = 1.0 - smoothstep(vec2(0.0), 1.2 * pixel, abs(gap));
  return max(cover.x, cover.y);
}

void main() {
  vec3 direction = normalize(gaze);
  vec3 colour = mix(LOW, HIGH, smoothstep(-0.5, 0.35, direction.y));
  float range = (floorHeight - eye.y) / direction.y;
  vec2 spot = eye.xz + range * direction.xz;
  vec2 pixel = fwidth(spot);
  float pool = exp(-0.22 * dot(spot, spot));
  float grid = onLine(SQUARE * (fract(spot / SQUARE + 0.5) - 0.5), pixel);
  // The circle is the radius that the games collide with.
  float circle = onLine(vec2(length(spot) - 1.0), vec2(length(pixel)));
  vec3 marks = vec3(0.05, 0.05, 0.075) * (1.0 + 1.3 * grid + 2.0 * onLine(spot, pixel)) + vec3(0.2, 0.1, 0.22) * circle;
  gl_FragColor = vec4(range > 0.0 ? colour + marks * pool : colour, 1.0);
}
