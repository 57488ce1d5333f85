varying vec2 vUV;
uniform sampler2D textureSampler;
uniform vec2 reach;

const float THRESHOLD = 1.0;
// Keeps one fierce pixel from flickering as a large blob.
const float BRIGHTEST = 8.0;

vec3 excess(vec2 corner) {
  vec3 colour = clamp(texture2D(textureSampler, vUV + corner * reach).rgb, 0.0, BRIGHTEST);
  float peak = max(colour.r, max(colour.g, colour.b));
  return colour * max(peak - THRESHOLD, 0.0) / max(peak, 1e-4);
}

void main() {
  vec3 sum = excess(vec2(-1, -1)) + excess(vec2(1, -1)) + excess(vec2(-1, 1)) + excess(vec2(1, 1));
  gl_FragColor = vec4(sum / 4.0, 1.0);
}
