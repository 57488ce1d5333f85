precision highp float;

varying vec2 place;
varying vec2 shares;
varying vec4 tint;

// In radii.
const float HALF_WIDTH = 0.032;
const float EDGE = 0.012;
const float HALF_TURN = 3.14159265;

void main() {
  float pixel = fwidth(place.y);
  float outside = max(abs(length(place) - 1.0) - HALF_WIDTH, -place.x);
  float swept = atan(place.x, -place.y) / HALF_TURN;
  vec2 lit = clamp((shares - swept) * HALF_TURN / pixel + 0.5, 0.0, 1.0);
  vec4 bar = mix(mix(vec4(0.0, 0.0, 0.0, 0.35), vec4(1.0), lit.y), vec4(tint.rgb, 1.0), lit.x);
  vec4 inked = mix(bar, vec4(0.0, 0.0, 0.0, 0.9), clamp(outside / pixel + 0.5, 0.0, 1.0));
  gl_FragColor = inked * clamp((EDGE - outside) / pixel + 0.5, 0.0, 1.0) * tint.a;
}
