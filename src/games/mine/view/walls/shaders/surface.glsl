// Reads the baked textures.
uniform highp sampler2DArray colours;
uniform highp sampler2DArray reliefs;
uniform highp sampler2DArray builtColours;
uniform highp sampler2DArray builtReliefs;

// Units across one repeat of stone, and how many times finer its grain is laid over it.
const float STONE_REPEAT = 29.0;
const float GRAIN = 6.3;
// The light of a texel that glows fully, as a multiple of its colour.
const float FULL_GLOW = 6.0;

struct Surface {
  vec3 albedo;
  vec3 normal;
  float gloss;
  vec3 glow;
};

// Stone is projected along all three axes, so that it runs on from side to side. `dx` and `dy` span a pixel.
Surface stoneAt(vec3 at, vec3 normal, vec3 dx, vec3 dy) {
  // The smooth normal can lean so far from the true one that the picture would smear.
  vec3 facet = normalize(cross(dx, dy));
  vec3 weights = (abs(normal) + 0.3) * abs(facet);
  weights = max(weights - 0.6 * max(weights.x, max(weights.y, weights.z)), 0.0);
  weights *= weights;
  weights /= weights.x + weights.y + weights.z;
  vec3 waves = sin(at * 0.9 + 2.0 * sin(at.yzx * 1.3));
  float border = 0.5 + 0.08 * (waves.x + waves.y + waves.z);
  float layer = float(stoneMix.y > border ? ICE : stoneMix.x > border ? ORE : ROCK);
  // Grain keeps near stone sharp, and would only make far stone fuzzy.
  float closeness = fade(3.0, 26.0, distance(eye, worldPosition));
  vec4 colour = vec4(0.0);
  vec3 tilt = vec3(0.0);
  float gloss = 0.0;
  for (int axis = 0; axis < 3; axis++) {
    if (weights[axis] <= 0.0) continue;
    mat2x3 plane = mat2x3(axis == 0 ? vec3(0, 0, 1) : vec3(1, 0, 0), axis == 1 ? vec3(0, 0, 1) : vec3(0, 1, 0));
    vec2 place = at * plane / STONE_REPEAT + 0.37 * float(axis);
    vec2 right = dx * plane / STONE_REPEAT;
    vec2 up = dy * plane / STONE_REPEAT;
    vec4 relief = textureGrad(reliefs, vec3(place, layer), right, up);
    vec4 grain = textureGrad(reliefs, vec3(place * GRAIN, ROCK), right * GRAIN, up * GRAIN);
    vec4 texel = textureGrad(colours, vec3(place, layer), right, up);
    colour += weights[axis] * vec4(texel.rgb * (1.0 + (0.25 + 0.6 * closeness) * (grain.a - 0.55)), texel.a);
    tilt += weights[axis] * (plane * ((relief.xy - 0.5) * (1.0 - 0.45 * closeness) + (grain.xy - 0.5) * (0.62 - 0.5 * relief.z) * (0.6 + 1.7 * closeness)));
    gloss += weights[axis] * relief.z;
  }
  vec3 albedo = colour.rgb * colour.rgb;
  // Strata, too broad to repeat with the texture.
  float strata = sin(at.y * 0.55 + 1.5 * sin(at.x * 0.07) + 1.5 * sin(at.z * 0.09) + 0.9 * stoneMix.z);
  vec3 tint = (1.0 + strata * vec3(0.2, 0.08, -0.06)) * (1.05 + 0.4 * stoneMix.z);
  tilt = 3.2 * (tilt - normal * dot(tilt, normal));
  return Surface(albedo * tint, normalize(normal + 0.8 * facet * sign(dot(facet, normal)) + tilt), gloss, albedo * colour.a * FULL_GLOW);
}

vec3 tilted(vec3 normal, vec2 tilt) {
  return normalize(normal + tilt.x * sideTangent + tilt.y * cross(normal, sideTangent));
}

Surface flatAt(vec2 place, int layer, vec3 normal, vec2 dx, vec2 dy) {
  vec4 colour = textureGrad(builtColours, vec3(place, layer - PLATE), dx, dy);
  vec4 relief = textureGrad(builtReliefs, vec3(place, layer - PLATE), dx, dy);
  vec3 albedo = colour.rgb * colour.rgb;
  vec3 glow = albedo * colour.a * FULL_GLOW;
  if (layer == SCREEN) {
    // The fourth channel of a relief tells one screen, or one lamp, from another.
    float own = relief.a * 40.0;
    float sweep = fract(place.y * 4.0 + seconds * 0.45 + relief.a);
    glow *= 0.7 + 0.5 * sweep * sweep * sweep + 0.12 * sin(seconds * 23.0 + own);
    glow *= relief.a > 0.5 ? step(0.0, sin(seconds * 3.0 + own)) : 1.0;
  }
  // Grime, too broad to repeat with the texture.
  vec3 waves = sin(worldPosition * 0.21 + 2.0 * sin(worldPosition.yzx * 0.33));
  albedo *= 0.9 + 0.09 * (waves.x + waves.y + waves.z);
  return Surface(albedo, tilted(normal, 3.0 * (relief.xy - 0.5)), relief.z, glow);
}

// Crust drifts on a slow swell, and the heat wanders under it.
Surface lavaAt(vec3 at, vec3 normal, vec3 dx, vec3 dy) {
  vec3 lean = abs(normal);
  mat2x3 plane = lean.y > 0.6 ? mat2x3(1, 0, 0, 0, 0, 1) : lean.x > lean.z ? mat2x3(0, 0, 1, 0, 1, 0) : mat2x3(1, 0, 0, 0, 1, 0);
  vec2 place = at * plane / STONE_REPEAT;
  vec2 right = dx * plane / STONE_REPEAT;
  vec2 up = dy * plane / STONE_REPEAT;
  place += 0.012 * sin(place.yx * 17.0 + seconds * 0.7) + seconds * vec2(0.004, 0.016);
  vec4 crust = textureGrad(colours, vec3(place, LAVA), right, up);
  vec4 relief = textureGrad(reliefs, vec3(place, LAVA), right, up);
  float swirl = textureGrad(reliefs, vec3(place * 0.6 + seconds * vec2(-0.013, 0.011), ROCK), right, up).a;
  float current = sin(at.x * 0.11 + 2.0 * sin(at.z * 0.08 + seconds * 0.1)) * sin(at.z * 0.13 - seconds * 0.25);
  float heat = crust.a * (0.45 + 0.8 * swirl + 0.3 * current) + 0.75 * smoothstep(0.2, 1.0, current) * swirl;
  float fierce = heat * heat;
  vec3 glow = vec3(4.0 * fierce + 0.1 * heat, 0.85 * fierce * heat, 0.08 * fierce * fierce);
  return Surface(crust.rgb * crust.rgb, normalize(normal + plane * (3.0 * (relief.xy - 0.5))), relief.z, glow);
}
