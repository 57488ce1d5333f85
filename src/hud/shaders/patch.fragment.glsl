precision highp float;

uniform sampler2D controls;

varying vec2 place;

void main() {
  vec4 paint = texture2D(controls, place);
  gl_FragColor = vec4(paint.rgb * paint.a, paint.a);
}
