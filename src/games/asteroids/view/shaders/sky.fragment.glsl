uniform sampler2D backdrop;
// What the nebula's red and its green are turned into.
uniform vec3 red;
uniform vec3 green;
// A place on the chart, and the strength of the flash there.
uniform vec3 lightning;
varying vec3 gaze;

// One star to each cell of a grid. `size` is on the chart, and a star smaller than a pixel is dimmed instead.
vec3 stars(vec2 place, float cells, float size, float pixel, float spikes) {
  vec2 cell = floor(place * cells);
  vec3 luck = hash(cell + 3.0 * cells);
  vec2 offset = abs(place - (cell + 0.2 + 0.6 * luck.xy) / cells);
  float magnitude = luck.z * luck.z * luck.z;
  float radius = size * (0.4 + 0.6 * magnitude);
  float drawn = max(radius, 0.7 * pixel);
  float squared = dot(offset, offset) / (drawn * drawn);
  float light = exp(-squared);
  if (spikes > 0.0) {
    float rays = exp(-min(offset.x, offset.y) / (0.4 * drawn)) + 0.5 / (1.0 + 0.2 * squared);
    float left = max(1.0 - length(offset) * cells * 5.0, 0.0);
    light += spikes * magnitude * rays * left * left * left;
  }
  vec3 colour = mix(vec3(1.0, 0.55, 0.3), vec3(0.45, 0.65, 1.0), smoothstep(0.0, 0.6, fract(luck.x * 37.0)));
  return colour * light * (0.06 + magnitude) * radius * radius / (drawn * drawn);
}

// Stars and the planet's limb are drawn afresh, so that they are crisp at any resolution.
void main() {
  vec3 direction = normalize(gaze);
  vec2 place = chartPlace(direction);
  float pixel = length(dFdx(place));
  vec4 baked = texture2D(backdrop, 0.5 + 0.5 * place / CHART_REACH);
  vec3 gas = max(baked.r * red + baked.g * green + vec3(0.0, 0.0, baked.b), 0.0);
  vec2 fromFlash = place - lightning.xy;
  gas += (gas + baked.b) * 3.0 * lightning.z / (1.0 + 400.0 * dot(fromFlash, fromFlash));
  vec3 light = gas + stars(place, 95.0, 0.00045, pixel, 0.0) * (0.7 + 6.0 * baked.b);
  light += 3.0 * stars(place, 13.0, 0.00085, pixel, 0.4);
  gl_FragColor = vec4(withPlanet(light, direction, baked.a, 2.0 * pixel), 1.0);
}
