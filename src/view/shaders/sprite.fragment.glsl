precision highp float;

varying vec2 corner;
varying vec4 colourAndOpacity;
varying vec2 shapeAndSeed;

void main() {
  float radius = length(corner);
  float inside = max(1.0 - radius, 0.0);
  vec3 colour = colourAndOpacity.rgb;
  int shape = int(shapeAndSeed.x + 0.5);
  // Light adds to what lies behind, and cover hides it, which keeps a colour true against any other.
  float light;
  float cover = 0.0;

  if (shape == 0) {
    light = inside * inside * (0.25 + 0.75 * inside);
    cover = 0.5 * light;
  } else if (shape == 1) {
    light = pow(min(radius / 0.97, 1.0), 22.0) * smoothstep(1.0, 0.97, radius);
  } else if (shape == 2) {
    vec2 curl = corner * 3.0 + shapeAndSeed.y;
    curl += sin(curl.yx * 1.7 + shapeAndSeed.y);
    float wisps = 0.6 + 0.25 * sin(curl.x * 1.3) * sin(curl.y * 1.1) + 0.15 * sin(curl.x * 2.9 + curl.y * 2.3);
    light = smoothstep(0.0, 0.9, inside * wisps * 1.4) * wisps;
    cover = 0.6 * light;
  } else if (shape == 3) {
    light = pow(max(1.0 - abs(corner.x), 0.0), 3.0);
    cover = 0.8 * light;
  } else {
    cover = smoothstep(0.56, 0.5, radius);
    light = cover * (0.12 + 2.2 * radius * radius) + 0.35 * inside * inside;
    colour += 1.5 * smoothstep(0.25, 0.1, radius);
  }
  gl_FragColor = vec4(colour * light, cover) * clamp(colourAndOpacity.a, 0.0, 1.0);
}
