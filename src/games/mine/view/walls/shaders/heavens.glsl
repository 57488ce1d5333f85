uniform samplerCube nebula;

// The planet's centre is one unit away.
const vec3 PLANET = normalize(vec3(0.18, 0.62, 0.76));
const float PLANET_RADIUS = 0.2;
const vec3 POLE = normalize(vec3(0.4, 0.58, -0.72));
const vec3 SUNWARD = normalize(vec3(0.85, 0.15, -0.5));

// One star to each cell of a grid on a cube. One smaller than a pixel is dimmed instead.
vec3 stars(vec3 direction, float cells, float size, float pixel) {
  vec3 lean = abs(direction);
  vec3 turned = lean.x > max(lean.y, lean.z) ? direction.yzx : lean.y > lean.z ? direction.zxy : direction;
  vec2 place = turned.xy / turned.z * cells;
  vec3 luck = luckOf(floor(place) + 3.0 * cells);
  float drawn = max(size, 0.8 * pixel);
  vec2 offset = (fract(place) - 0.2 - 0.6 * luck.xy) / (cells * drawn);
  vec3 colour = mix(vec3(1.0, 0.6, 0.35), vec3(0.5, 0.7, 1.0), fract(luck.x * 37.0));
  return colour * exp(-dot(offset, offset)) * pow(luck.z, 6.0) * 5.0 * size * size / (drawn * drawn);
}

// How much of the rings there is at a point in their plane, from the planet's centre.
float rings(vec3 point) {
  float range = length(point) / PLANET_RADIUS;
  float grooves = 0.65 + 0.2 * sin(range * 31.0) + 0.15 * sin(range * 83.0);
  return grooves * smoothstep(1.3, 1.4, range) * fade(2.22, 2.3, range) * smoothstep(0.02, 0.05, abs(range - 1.9));
}

// It depends on the direction alone, so it has no parallax. Only the nebula is baked, so the rest is crisp.
vec3 heavensAt(vec3 direction) {
  float pixel = length(dFdx(direction));
  vec3 light = textureLod(nebula, direction, 0.0).rgb;
  light += stars(direction, 45.0, 0.0007, pixel) + 2.0 * stars(direction, 9.0, 0.0013, pixel);

  float along = dot(direction, PLANET);
  if (along > 0.8) {
    float altitude = sqrt(1.0 - min(along * along, 1.0)) - PLANET_RADIUS;
    float ground = along - sqrt(max(PLANET_RADIUS * PLANET_RADIUS - 1.0 + along * along, 0.0));
    vec3 normal = normalize(direction * ground - PLANET);
    float latitude = dot(normal, POLE);
    float belts = noise(vec2(latitude + 0.012 * sin(normal.x * 19.0 + latitude * 30.0), 0.0), vec2(14, 1)).x;
    float day = smoothstep(-0.1, 0.9, dot(normal, SUNWARD));
    vec3 clouds = mix(vec3(0.5, 0.2, 0.08), vec3(0.95, 0.75, 0.5), belts) * day + vec3(0.006, 0.006, 0.016);
    light = mix(clouds, light, smoothstep(-pixel, pixel, altitude));
    light += vec3(0.5, 0.35, 0.3) * day * exp(-abs(altitude) * 220.0);

    float crossing = dot(PLANET, POLE) / dot(direction, POLE);
    vec3 point = direction * crossing - PLANET;
    float shaded = length(point - SUNWARD * min(dot(point, SUNWARD), 0.0)) / PLANET_RADIUS;
    if (crossing > 0.0 && (altitude > 0.0 || crossing < ground))
      light = mix(light, vec3(0.75, 0.62, 0.48) * (0.02 + smoothstep(0.95, 1.05, shaded)), rings(point));
  }
  return light;
}
