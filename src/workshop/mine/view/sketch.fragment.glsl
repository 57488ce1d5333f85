precision highp float;

varying vec2 place;
varying vec3 colour;

void main() {
  vec2 pixelsIn = (1.0 - abs(place)) / fwidth(place);
  float edge = 1.0 - smoothstep(0.5, 1.5, min(pixelsIn.x, pixelsIn.y));
  gl_FragColor = vec4(colour * (1.0 + 2.0 * edge), 1.0);
}
