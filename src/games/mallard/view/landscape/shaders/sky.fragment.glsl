varying vec3 gaze;

const vec3 SUN_DISC = vec3(14.0, 10.0, 5.0);
// In radians.
const float SUN_RADIUS = 0.024;
const vec3 CIRRUS = vec3(1.0, 0.68, 0.48);

// How much of a direction is hidden by a far range of hills, at most `height` radians high.
float range(vec3 direction, float height, float seed) {
  float crest = height * textureLod(patterns, 0.45 * normalize(direction.xz + 1e-6) + seed, 1.0).r;
  return 1.0 - smoothstep(crest - 0.0015, crest + 0.0015, direction.y);
}

void main() {
  vec3 direction = normalize(gaze);
  vec2 place = cloudPlace(direction);
  vec3 colour = clearSky(direction);

  vec2 grain = texture2D(patterns, 3.7 * place + 2.0 * WIND * seconds).rg - 0.5;
  float streaks = texture2D(patterns, mat2(0.25, 1.3, 0.2, -1.5) * place + 0.03 * grain.r).r;
  colour = mix(colour, max(colour, CIRRUS), 0.4 * smoothstep(0.5, 0.9, streaks) * smoothstep(0.03, 0.2, direction.y));

  float wisps = texture2D(patterns, 11.3 * place - 3.0 * WIND * seconds).g - 0.5;
  vec4 cloud = clouds(direction, place, 0.07 * grain.r + 0.1 * grain.g + 0.04 * wisps);
  colour = mix(colour, cloud.rgb, cloud.a);
  float disc = 1.0 - smoothstep(0.8 * SUN_RADIUS, SUN_RADIUS, distance(direction, sunDirection));
  colour += SUN_DISC * disc * (1.0 - 0.8 * cloud.a);

  vec3 haze = hazeToward(direction);
  colour = mix(colour, haze, 0.5 * range(direction, 0.13, 0.2));
  colour = mix(colour, haze, range(direction, 0.06, 0.7));
  gl_FragColor = vec4(colour, 1.0);
}
