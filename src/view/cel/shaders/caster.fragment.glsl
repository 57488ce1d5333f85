// Only the depth is wanted.
void main() {
  gl_FragColor = vec4(0.0);
}
