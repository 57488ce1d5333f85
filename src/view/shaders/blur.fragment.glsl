varying vec2 vUV;
uniform sampler2D textureSampler;
uniform vec2 stride;

vec3 pair(float texels) {
  return texture2D(textureSampler, vUV + stride * texels).rgb + texture2D(textureSampler, vUV - stride * texels).rgb;
}

// A Gaussian over thirteen texels, read two at a time by sampling between them.
void main() {
  vec3 sum = texture2D(textureSampler, vUV).rgb * 0.1611;
  sum += pair(1.4403) * 0.2656 + pair(3.3635) * 0.1232 + pair(5.2932) * 0.0309;
  gl_FragColor = vec4(sum, 1.0);
}
