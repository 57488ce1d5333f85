void main() {
  gl_FragColor = vec4(heavensAt(normalize(worldPosition - eye)), 1.0);
}
