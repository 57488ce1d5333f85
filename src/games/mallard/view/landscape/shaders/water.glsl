const vec3 DEEP_WATER = vec3(0.012, 0.04, 0.045);
const vec3 MIRRORED_LAND = vec3(0.035, 0.045, 0.018);
const int SKYLINE_STEPS = 12;
// Each step toward the skyline goes this many times as far as the last.
const float SKYLINE_STRIDE = 1.42;

vec3 rippleNormal(vec2 place) {
  vec2 swell = texture2D(patterns, place * vec2(0.011, 0.034) + seconds * vec2(0.002, 0.009)).rg;
  vec2 chop = texture2D(patterns, place * vec2(0.07, 0.16) - seconds * vec2(0.011, 0.03)).gr;
  vec2 slope = 0.06 * (swell - 0.5) + 0.085 * (chop - 0.5);
  return normalize(vec3(slope.x, 1.0, slope.y));
}

// Lays the hills and trees in a mirrored ray's way over the sky behind them, farthest first.
vec3 mirrorSkyline(vec3 colour, vec3 position, vec3 ray) {
  vec3 haze = hazeToward(ray);
  float reach = 300.0;
  for (int index = 0; index < SKYLINE_STEPS; index++) {
    float skyline = skylineRange * textureLod(shadeChart, chartPlace(position + ray * reach), log2(reach / 24.0)).g;
    float hidden = smoothstep(0.0, 0.4 + 0.03 * reach, skyline - ray.y * reach);
    colour = mix(colour, mix(MIRRORED_LAND, haze, smoothstep(0.0, sightDistance, reach)), hidden);
    reach /= SKYLINE_STRIDE;
  }
  return colour;
}

// `bed` is the colour of what lies under the surface.
vec3 waterColour(vec3 position, vec3 gaze, vec3 bed, float sunlight) {
  vec3 normal = rippleNormal(position.xz);
  vec3 ray = reflect(gaze, normal);
  ray.y = abs(ray.y);
  vec4 cloud = clouds(ray, cloudPlace(ray), 0.0);
  vec3 mirrored = mix(clearSky(ray), cloud.rgb, cloud.a);
  if (ray.y < 0.5) mirrored = mirrorSkyline(mirrored, position, ray);

  float grazing = 1.0 - clamp(dot(normal, -gaze), 0.0, 1.0);
  float fromSun = distance(ray, sunDirection);
  float glitter = 4.0 * exp(-1400.0 * fromSun * fromSun) * sunlight;
  // More of a mirror than real water, so that ducks read against it from above.
  return mix(bed, mirrored, 0.26 + 0.62 * grazing * grazing * grazing) + sunColour * glitter;
}
