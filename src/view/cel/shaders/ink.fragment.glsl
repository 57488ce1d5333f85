varying vec2 vUV;
// The wide bloom.
uniform sampler2D textureSampler;
uniform sampler2D tightBloom;
// Its fourth channel is how much of each pixel the sprites cover.
uniform sampler2D picture;
uniform highp sampler2D depth;
uniform vec2 texel;
uniform float pixelAngle;
// A colour, and how strongly it floods in from the edges.
uniform vec4 wash;

// Pixels along the shorter side of the picture for each pixel of the filter's reach.
const float PIXELS_A_STROKE = 480.0;
// A few steps of the depth buffer, which must not pass for a crease.
const float DEPTH_NOISE = 5e-7;
// Between these nearnesses, some 300 and 130 times the nearest that is drawn, ink pales to this weight.
const vec2 FAR_OFF = vec2(0.0033, 0.0075);
const float FAR_INK = 0.5;
const float DOTS_ACROSS = 55.0;

// The inverse of distance, to within a constant: over a flat surface it changes evenly across the screen.
float nearness(vec2 stride, float x, float y) {
  return 1.0 - texture2D(depth, vUV + stride * vec2(x, y)).r;
}

// Sobel's kernels of the first order give the slope, and those of the second find where it changes:
// at a silhouette or a crease, and never on a floor that is merely seen edge on.
float outline() {
  float reach = max(1.0, floor(0.4 + 1.0 / (max(texel.x, texel.y) * PIXELS_A_STROKE)));
  vec2 stride = reach * texel;
  mat3 near;
  for (int x = 0; x < 3; x++) {
    for (int y = 0; y < 3; y++) near[x][y] = nearness(stride, float(x - 1), float(y - 1));
  }
  const vec3 SMOOTHING = vec3(0.25, 0.5, 0.25);
  mat2x3 lines = mat2x3(SMOOTHING * near, near * SMOOTHING);
  float slope = length(vec3(-0.5, 0.0, 0.5) * lines);
  float bend = length(vec3(1.0, -2.0, 1.0) * lines);
  float slant = length(vec2(slope, near[1][1] * pixelAngle * reach));
  // A small, far thing would be all ink. So far off the pen stays heavy only just outside a silhouette.
  float isOutside = step(1.03 * near[1][1], dot(SMOOTHING, lines[0]));
  float weight = max(isOutside, mix(FAR_INK, 1.0, smoothstep(FAR_OFF.x, FAR_OFF.y, near[1][1])));
  return weight * smoothstep(0.25, 0.42, bend / (slant + DEPTH_NOISE));
}

void main() {
  vec4 scene = max(texture2D(picture, vUV), 0.0);
  vec3 light = scene.rgb * (1.0 - outline() * (1.0 - min(scene.a, 1.0)));
  light += 0.6 * texture2D(tightBloom, vUV).rgb + 0.5 * texture2D(textureSampler, vUV).rgb;
  // Colours are printed as they are, and only what is too bright for the page burns toward white.
  light += 0.12 * max(max(light.r, max(light.g, light.b)) - 1.5, 0.0);

  // The wash comes as a printer's dots, which swell toward the edges.
  vec2 page = vUV * max(texel.x, texel.y) / texel * DOTS_ACROSS;
  float swell = 1.6 * wash.a * smoothstep(0.33, 0.75, length(vUV - 0.5));
  light = mix(wash.rgb, light, step(swell, length(fract(mat2(1, 1, -1, 1) * page * 0.7) - 0.5)));
  gl_FragColor = vec4(pow(min(light, 1.0), vec3(1.0 / 2.2)), 1.0);
}
