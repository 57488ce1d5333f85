precision highp float;

uniform sampler2D glyphs;

varying vec2 texturePlace;
varying vec4 tint;

void main() {
  gl_FragColor = texture2D(glyphs, texturePlace) * tint;
}
