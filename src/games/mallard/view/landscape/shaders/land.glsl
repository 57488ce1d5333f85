// See charts.ts for what these hold.
uniform sampler2D cornerChart;
uniform sampler2D shadeChart;
uniform float shoreRange;
uniform float skylineRange;
uniform float tiles;
uniform float width;
uniform float waterLevel;

const vec3 LUSH_GRASS = vec3(0.075, 0.12, 0.028);
const vec3 DRY_GRASS = vec3(0.2, 0.19, 0.04);
const vec3 DIRT = vec3(0.16, 0.115, 0.07);
const vec3 ROCK = vec3(0.08, 0.08, 0.09);
const vec3 OCHRE = vec3(0.15, 0.105, 0.07);

vec2 chartPlace(vec3 position) {
  return position.xz / width + 0.5;
}

// `bare` runs from grass at 0 to dirt at 1, and `height` is above the water.
vec3 landColour(vec3 position, vec3 normal, float bare, float height, float sunlight) {
  // Three scales at odd angles, so that no repeat shows.
  vec4 fine = texture2D(patterns, position.xz * 0.21);
  vec4 middling = texture2D(patterns, mat2(0.8, 0.6, -0.6, 0.8) * position.xz * 0.027);
  vec4 broad = texture2D(patterns, position.xz * 0.0041);

  vec3 grass = mix(LUSH_GRASS, DRY_GRASS, smoothstep(0.3, 0.8, 0.6 * broad.r + 0.4 * middling.r));
  grass *= (0.35 + 1.3 * fine.b) * (0.55 + 0.6 * middling.b + 0.3 * broad.a);
  // Rock lies in tilted beds, which the slope cuts into ledges and gullies.
  float steep = smoothstep(0.08, 0.2, 1.0 - normal.y);
  vec4 beds = texture2D(patterns, vec2(0.0035 * (position.x + position.z), 0.017 * position.y + 0.002 * position.x + 0.12 * broad.g));
  vec3 dirt = mix(DIRT, mix(ROCK, OCHRE, smoothstep(0.4, 0.7, beds.r)) * (0.15 + 1.7 * beds.g), steep);
  dirt *= (0.5 + fine.a) * (0.6 + 0.8 * mix(middling.a, broad.a, 0.7 * steep));
  normal = normalize(normal + steep * vec3(1.3 * (broad.g - 0.5), 1.5 * (beds.g - 0.5), middling.r - 0.5));
  // Grass creeps into the dirt by tufts.
  float ragged = bare + 0.7 * (middling.g - 0.5) + 0.5 * (0.5 - fine.b) + 0.9 * steep * (0.5 - beds.g);
  vec3 albedo = mix(grass, dirt, smoothstep(0.38, 0.62, ragged));
  albedo *= 0.5 + 0.5 * smoothstep(0.0, 0.35, height);

  Illumination light = illuminate(position, normal, 0.0);
  // Shadow takes the sun back out. Level ground is always seen at a glance, so it loses the rim light too.
  vec3 toEye = normalize(eye - position);
  gatherLight(light, sunColour * (sunlight - 1.0), sunDirection, toEye, normal, 0.0);
  float grazing = 1.0 - clamp(dot(normal, toEye), 0.0, 1.0);
  light.diffuse -= rimColour * grazing * grazing * grazing * (1.0 - 0.6 * sunlight);
  return albedo * light.diffuse;
}
