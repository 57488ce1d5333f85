varying vec3 worldPosition;
varying vec3 worldNormal;
varying vec3 modelPosition;
varying vec4 paint;
// Only leaves have any glow, which here is the share of the sun that shines through them.
varying vec4 glowGlossFlashFade;

// How many sprays of leaves, and how many boughs, there are to a tree's height.
const float SPRAYS = 34.0;
const float BOUGHS = 11.0;

// Three numbers from -0.5 to 0.5 for the cell that holds a place. They fade as the cells shrink to pixels.
vec3 dab(vec3 place) {
  float clarity = smoothstep(1.1, 0.4, length(fwidth(place)));
  place += 0.3 * sin(2.3 * place.yzx);
  // The nearer middle in two staggered lattices, which makes rounder cells than cubes.
  vec3 one = floor(place) + 0.5;
  vec3 other = floor(place + 0.5);
  vec3 cell = distance(place, one) < distance(place, other) ? one : other;
  vec3 mixed = fract(cell * vec3(0.4431, 0.4415, 0.4372));
  mixed += dot(mixed, mixed.yxz + 19.19);
  return clarity * (fract((mixed.xxy + mixed.yxx) * mixed.zyx) - 0.5);
}

void main() {
  float translucence = max(glowGlossFlashFade.x, 0.0);
  float leafy = step(0.01, translucence);
  vec3 spray = dab(modelPosition * SPRAYS * vec3(1.0, mix(0.15, 1.0, leafy), 1.0));
  vec3 bough = leafy * dab(modelPosition * BOUGHS + 0.6 * spray);
  vec3 gaze = normalize(worldPosition - eye);
  vec3 outward = normalize(worldNormal);
  float facing = abs(dot(outward, gaze));
  // Leaves thin out toward the outline, and round an eye that flies into them.
  float nearness = smoothstep(4.0, 1.0, distance(eye, worldPosition));
  if (leafy * (1.1 * spray.x + 0.5 * bough.x + 0.12) + 1.6 * nearness > facing) discard;

  vec3 normal = normalize(outward + 0.9 * spray + 0.9 * bough);
  vec3 albedo = clamp(paint.rgb, 0.0, 1.0) * (1.0 + 0.7 * spray.y + 0.7 * bough.y);
  albedo.r *= 1.0 + 0.6 * bough.z + 0.4 * spray.z;
  vec3 light = illuminate(worldPosition, normal, 0.0).diffuse * (0.9 + 0.3 * outward.y);
  light += sunColour * translucence * pow(sunwardness(gaze), 5.0) * (1.0 - facing) * (4.0 + 6.0 * spray.z);
  float haze = smoothstep(0.0, sightDistance, distance(eye, worldPosition));
  gl_FragColor = vec4(mix(albedo * light, hazeToward(gaze), haze), 1.0);
}
