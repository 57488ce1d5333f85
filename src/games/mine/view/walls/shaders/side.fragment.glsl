uniform sampler2D lights;
uniform sampler2D bakedColours;
uniform sampler2D bakedDirections;
uniform float alarm;

// Walls are dark, and are lit this much more strongly than models.
const float WALL_GAIN = 1.25;
// Enough light from the eye to fly by where there is no lamp, and the units over which it halves.
const vec3 DARK_SIGHT = vec3(0.055, 0.085, 0.15);
const float DARK_SIGHT_REACH = 26.0;
const vec3 ALARM_COLOUR = vec3(0.75, 0.02, 0.01);

// It is cheaper than `gatherLight`, and harder, as stone and steel are.
void addLight(inout Illumination sum, vec3 colour, vec3 toLight, vec3 normal, vec3 mirrored, float tightness) {
  float facing = max(dot(normal, toLight) * 0.88 + 0.12, 0.0);
  float aligned = max(dot(mirrored, toLight), 0.0);
  sum.diffuse += colour * facing;
  sum.sheen += colour * min(4.0 * facing, 1.0) * exp2(tightness * (aligned - 1.0));
}

vec3 shine(Surface surface, vec3 smoothNormal) {
  vec3 gaze = worldPosition - eye;
  float range = length(gaze);
  gaze /= range;
  vec3 mirrored = reflect(gaze, surface.normal);
  float tightness = 5.0 + 60.0 * surface.gloss * surface.gloss;

  vec3 baked = textureLod(bakedColours, atlasPlace, 0.0).rgb;
  baked *= baked;
  baked *= baked * BRIGHTEST;
  vec3 way = textureLod(bakedDirections, atlasPlace, 0.0).xyz * 2.0 - 1.0;
  float focus = clamp(length(way), 1e-3, 1.0);
  float level = max(dot(surface.normal, smoothNormal), 0.0);
  float faceOn = max(-dot(surface.normal, gaze), 0.0);
  Illumination sum = Illumination(baked * (1.0 - focus) * level * (0.45 + 0.45 * faceOn), vec3(0.0));
  addLight(sum, baked * focus, way / focus, surface.normal, mirrored, tightness);

  float nearness = 1.0 / (1.0 + range * range / (DARK_SIGHT_REACH * DARK_SIGHT_REACH));
  sum.diffuse += DARK_SIGHT * (0.12 + nearness * faceOn * faceOn);
  // Gloss shows as a glint face on, and as a sheen of the light all round at a glance.
  float glance = (1.0 - faceOn) * (1.0 - faceOn);
  sum.sheen += DARK_SIGHT * nearness * exp2(3.0 * tightness * (faceOn - 1.0)) + 0.3 * baked * glance * glance;
  sum.diffuse = mix(sum.diffuse, sum.diffuse * vec3(1.0, 0.25, 0.2), alarm);
  sum.diffuse += ALARM_COLOUR * alarm * (0.15 + nearness) * faceOn;

  int first = 2 * int(sideState.x);
  int end = first + 2 * int(sideState.y);
  for (int entry = first; entry < end; entry += 2) {
    vec4 light = lookUp(lights, entry);
    vec3 offset = light.xyz - worldPosition;
    float squared = dot(offset, offset) + 1e-4;
    if (squared >= light.w * light.w) continue;
    float perRange = inversesqrt(squared);
    float share = 1.0 - squared * perRange / light.w;
    // The lift keeps a flash on the very wall from lighting it only edge on.
    vec3 toLight = normalize(offset + smoothNormal);
    addLight(sum, lookUp(lights, entry + 1).rgb * share * share, toLight, surface.normal, mirrored, tightness);
  }
  vec3 sheen = sum.sheen * surface.gloss * surface.gloss * (0.25 + surface.albedo);
  return WALL_GAIN * (surface.albedo * sum.diffuse + sheen) + surface.glow;
}

void main() {
  vec3 normal = normalize(worldNormal);
  vec3 dx = dFdx(worldPosition);
  vec3 dy = dFdy(worldPosition);
#ifdef STONE_PASS
  Surface surface = stoneAt(worldPosition, normal, dx, dy);
#elif defined(RIB_PASS)
  Surface surface = ribAt(dx, dy);
  normal = surface.normal;
#else
  int layer = int(sideState.z);
  vec2 right = dFdx(sidePlace.xy);
  vec2 up = dFdy(sidePlace.xy);
  vec2 slid = vec2(0.0);
  Surface surface;
#ifdef OPENING_PASS
  int kind = int(wallState.x);
  vec2 place = (sidePlace.xy - 0.5) * sideSize.xy;
  slid = slide(kind, place, sideState.w);
  if (layer <= ICE) surface = stoneAt(worldPosition - slid.y * cross(normal, sideTangent), normal, dx, dy);
  else
#endif
  if (layer == LAVA) surface = lavaAt(worldPosition, normal, dx, dy);
  else surface = flatAt((sidePlace.xy - slid / sideSize.xy) * sideSize.zw + panelShift, layer, normal, right * sideSize.zw, up * sideSize.zw);
#ifdef OPENING_PASS
  dressWall(surface, kind, place - slid, normal, sideState.w, right * sideSize.xy, up * sideSize.xy);
#endif
#endif
  gl_FragColor = vec4(applyHaze(shine(surface, normal), worldPosition), 1.0);
}
