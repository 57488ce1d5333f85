varying vec3 gaze;
uniform highp sampler2DArray colours;
uniform highp sampler2DArray reliefs;
// The way to its centre, which is one unit off, and its radius.
uniform vec4 moon;
// The way from its centre to the mine, and how far its cracks have run from there, in radii.
uniform vec4 wound;
// The pole of the shock wave, and the seconds since the moon burst, which are negative until it does.
uniform vec4 blast;

// From a dull red at 0, through orange, to white at 1.
vec3 fire(float heat) {
  return vec3(4.5, 1.7 * heat, 0.7 * heat * heat * heat) * heat * heat;
}

vec4 wrapped(highp sampler2DArray pictures, int layer, vec3 normal, float repeats) {
  vec3 weights = pow(abs(normal), vec3(8.0));
  vec3 at = normal * repeats;
  vec4 sum = weights.x * texture(pictures, vec3(at.yz, layer));
  sum += weights.y * texture(pictures, vec3(at.zx, layer)) + weights.z * texture(pictures, vec3(at.xy, layer));
  return sum / (weights.x + weights.y + weights.z);
}

// One to each cell of a grid in space: how it tilts the ground.
vec3 craters(vec3 normal, float cells) {
  vec3 place = normal * cells + 0.3 * cells;
  vec3 luck = luckOf(floor(place).xy + 17.0 * floor(place.z) + 99.0);
  vec3 offset = (fract(place) - 0.4 - 0.2 * luck) / (0.2 + 0.12 * luck.x);
  float range = length(offset);
  return offset * (0.5 * smoothstep(0.9, 1.0, range) * fade(1.0, 1.25, range) - 0.6 * fade(0.85, 1.0, range));
}

vec3 ground(vec3 normal) {
  vec4 broad = wrapped(reliefs, ROCK, normal, 0.45);
  vec4 fine = wrapped(reliefs, ROCK, normal, 1.9);
  vec3 tilt = craters(normal, 2.3) + craters(normal.yzx, 4.7).zxy + 0.7 * craters(normal.zxy, 10.0).yzx;
  tilt += 1.1 * (fine.xyx - 0.5) + 0.5 * (broad.xyy - 0.5);
  float day = max(dot(normalize(normal + tilt), SUNWARD), 0.0) * smoothstep(-0.12, 0.15, dot(normal, SUNWARD));
  vec3 albedo = mix(vec3(0.04, 0.045, 0.065), vec3(0.2, 0.17, 0.15), 0.7 * broad.a + 0.3 * fine.a);
  float cracked = clamp(1.0 - distance(normal, wound.xyz) / wound.w, 0.0, 1.0);
  float seams = wrapped(colours, LAVA, normal, 0.62).a;
  vec3 glow = fire(0.8 * min(seams * seams * sqrt(cracked) + pow(cracked, 0.5 + 14.0 * wound.w), 1.0));
  return albedo * (1.3 * day + vec3(0.035, 0.03, 0.07) + vec3(0.5, 0.1, 0.02) * cracked) + glow;
}

vec3 fireball(vec3 direction, float range, float age) {
  float size = 0.9 + 0.75 * sqrt(age);
  vec3 place = (direction - moon.xyz) / (moon.w * size);
  vec2 sheet = vec2(dot(place, blast.xyz), dot(place, cross(blast.xyz, moon.xyz))) + 3.0;
  float billow = billows(0.11 * sheet + 0.02 * noise(0.2 * sheet, vec2(16)).xy, vec2(24), 4).x;
  float heat = fade(0.0, 1.0, range / size + 0.9 * (billow - 0.5)) * (0.42 + exp(-0.8 * age));
  vec3 light = fire(heat * (0.55 + 0.9 * billow));

  float crossing = dot(moon.xyz, blast.xyz) / dot(direction, blast.xyz);
  float behind = 1.0 + 0.9 * age - distance(direction * crossing, moon.xyz) / moon.w;
  float wave = smoothstep(0.0, 0.04, behind) * exp(-9.0 * max(behind, 0.0)) * step(0.0, crossing);
  return light + vec3(0.5, 1.2, 3.0) * wave * exp(-0.7 * age);
}

void main() {
  vec3 direction = normalize(gaze);
  vec3 light = heavensAt(direction);
  float along = dot(direction, moon.xyz);
  // From the moon's centre, in radii.
  float range = along > 0.0 ? sqrt(max(1.0 - along * along, 0.0)) / moon.w : 9.0;
  if (blast.w < 0.0) {
    vec3 normal = normalize(direction * (along - moon.w * sqrt(max(1.0 - range * range, 0.0))) - moon.xyz);
    light += vec3(1.0, 0.2, 0.03) * 0.08 * wound.w * wound.w * exp(-9.0 * max(range - 1.0, 0.0));
    light = mix(light, ground(normal), fade(1.0 - fwidth(range), 1.0, range));
  } else {
    light += fireball(direction, along > 0.0 ? range / along : 9.0, blast.w);
  }
  gl_FragColor = vec4(light, 1.0);
}
