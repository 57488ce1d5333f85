varying vec2 vUV;
// The wide bloom.
uniform sampler2D textureSampler;
uniform sampler2D tightBloom;
uniform sampler2D picture;
// A colour, and how strongly it floods in from the edges.
uniform vec4 wash;

const float EXPOSURE = 0.85;

// A rational fit to the ACES film curve.
vec3 toneMap(vec3 light) {
  return clamp(light * (2.51 * light + 0.03) / (light * (2.43 * light + 0.59) + 0.14), 0.0, 1.0);
}

void main() {
  vec3 light = max(texture2D(picture, vUV).rgb, 0.0);
  light += 0.45 * texture2D(tightBloom, vUV).rgb + 0.55 * texture2D(textureSampler, vUV).rgb;

  float edge = smoothstep(0.25, 0.8, length(vUV - 0.5));
  light *= 1.0 - 0.6 * edge;
  light = mix(light, wash.rgb, wash.a * edge);

  // Half a level of noise hides the bands in dark haze.
  float grain = fract(52.98 * fract(dot(gl_FragCoord.xy, vec2(0.0671, 0.00584)))) - 0.5;
  gl_FragColor = vec4(pow(toneMap(light * EXPOSURE), vec3(1.0 / 2.2)) + grain / 255.0, 1.0);
}
