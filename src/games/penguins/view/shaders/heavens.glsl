const vec3 NEBULA[5] = vec3[](
  vec3(0.006, 0.006, 0.045), vec3(0.018, 0.012, 0.11), vec3(0.065, 0.016, 0.22), vec3(0.22, 0.025, 0.32), vec3(0.55, 0.07, 0.3)
);
const vec3 STRIPES[3] = vec3[](vec3(0.95, 0.42, 0.08), vec3(1.0, 0.7, 0.25), vec3(0.8, 0.2, 0.08));
const vec3 GIANT = normalize(vec3(0.8, -0.22, 0.75));
const vec3 HOME = normalize(vec3(-0.7, 0.25, -0.45));
const vec3 GIANT_POLE = normalize(vec3(-0.42, 0.85, 0.28));

// A place on the faces of a cube round the eye, and a number for the face.
vec3 onCube(vec3 direction) {
  vec3 size = abs(direction);
  if (size.x > max(size.y, size.z)) return vec3(direction.yz / size.x, sign(direction.x));
  return size.y > size.z ? vec3(direction.xz / size.y, 2.0 * sign(direction.y)) : vec3(direction.xy / size.z, 3.0 * sign(direction.z));
}

// From -0.5 in the middle of each of a printer's dots to 0.5 between them.
float halftone(vec2 place) {
  return 1.414 * length(fract(mat2(1, 1, -1, 1) * place) - 0.5) - 0.5;
}

float billows(vec3 place) {
  place += 0.55 * sin(place.yzx * 1.9) + 0.22 * sin(place.zxy * 4.7);
  return (sin(place.x) + sin(1.3 * place.y + 1.0) + sin(0.9 * place.z + 2.0)) / 3.0;
}

// A `roundness` of 2 makes a dot, and one under 1 a twinkle with four points.
float stars(vec3 chart, float cells, float size, float roundness) {
  vec2 cell = floor(chart.xy * cells);
  vec3 luck = fract(sin(vec3(cell, chart.z) * mat3(12.9, 78.2, 5.1, 39.3, 11.1, 83.7, 73.1, 52.2, 9.4)) * 437.58);
  vec2 offset = abs(chart.xy * cells - cell - 0.25 - 0.5 * luck.xy) / (size * (0.3 + luck.z));
  return step(0.45, luck.z) * step(pow(offset.x, roundness) + pow(offset.y, roundness), 1.0);
}

// The normal where a ray meets a globe at a distance of 1, and how far outside its limb the ray passes.
vec4 globe(vec3 direction, vec3 centre, float radius) {
  float along = max(dot(direction, centre), 0.0);
  float miss = sqrt(max(1.0 - along * along, 0.0));
  float depth = along - sqrt(max(radius * radius - miss * miss, 0.0));
  return vec4((direction * depth - centre) / radius, miss - radius);
}

vec3 paintGlobe(vec3 sky, vec4 hit, vec3 colour, float dots) {
  float day = step(0.45 * dots, dot(hit.xyz, sunDirection) + 0.1);
  return hit.w > 0.005 ? sky : colour * mix(vec3(0.2, 0.12, 0.35), vec3(1.0), day) * step(hit.w, 0.0);
}

// Space as a comic prints it.
vec3 heavens(vec3 direction) {
  vec3 chart = onCube(direction);
  float dots = halftone(chart.xy * 42.0);
  float cloud = 1.6 + 2.1 * billows(direction * 2.6) + 1.1 * billows(direction.zxy * 6.0);
  vec3 sky = NEBULA[int(clamp(cloud - 0.55 * dots, 0.0, 4.0))];
  sky = mix(sky, vec3(0.6, 0.8, 1.0), stars(chart, 17.0, 0.035, 2.0));
  sky = mix(sky, vec3(1.0, 0.9, 0.45), stars(chart, 4.0, 0.09, 0.55));

  float fromSun = distance(direction, sunDirection);
  vec3 round = cross(direction, sunDirection);
  float rays = abs(asin(sin(7.0 * atan(round.x, round.y))));
  if (fromSun < 0.15 - 0.04 * rays) sky = fromSun < 0.07 ? vec3(2.4, 2.1, 1.2) : vec3(1.0, 0.6, 0.08);

  vec4 home = globe(direction, HOME, 0.12);
  vec3 ground = abs(home.y) + 0.25 * billows(home.xyz * 7.0) > 0.6 ? vec3(0.9) : billows(home.xyz * 5.0) > 0.15 ? vec3(0.15, 0.6, 0.12) : vec3(0.03, 0.3, 0.9);
  sky = paintGlobe(sky, home, ground, dots);

  vec4 giant = globe(direction, GIANT, 0.24);
  float latitude = 4.0 * dot(giant.xyz, GIANT_POLE) + 0.4 * billows(giant.xyz * 6.0);
  sky = paintGlobe(sky, giant, STRIPES[int(mod(latitude + 9.0, 3.0))], dots);
  float depth = dot(GIANT, GIANT_POLE) / dot(direction, GIANT_POLE);
  float ring = abs(distance(direction * depth, GIANT) - 0.39);
  bool isHidden = depth < 0.0 || (giant.w < 0.005 && depth > 0.97);
  if (ring < 0.072 && !isHidden) sky = (ring < 0.018 ? vec3(0.75, 0.35, 0.4) : vec3(0.95, 0.75, 0.5)) * step(ring, 0.064);
  return sky;
}
