// The costly patterns, which are only ever baked.

float noise(vec2 place) {
  vec2 cell = floor(place);
  vec2 share = place - cell;
  share *= share * (3.0 - 2.0 * share);
  // The cell's four corners are hashed at once.
  vec4 x = fract((cell.x + vec4(0, 1, 0, 1)) * 0.1031);
  vec4 y = fract((cell.y + vec4(0, 0, 1, 1)) * 0.1137);
  vec4 stir = x * (y + 33.33) + y * (x + 33.33) + x * (x + 33.33);
  vec4 corners = fract((x + y + 2.0 * stir) * (x + stir));
  vec2 edges = mix(corners.xz, corners.yw, share.x);
  return mix(edges.x, edges.y, share.y);
}

// From 0 to 1. Each octave is turned, which hides the grid.
float billows(vec2 place, int octaves) {
  float sum = 0.5;
  float weight = 0.55;
  for (int octave = 0; octave < octaves; octave++) {
    sum += weight * (noise(place) - 0.5);
    place = mat2(1.62, 1.24, -1.24, 1.62) * place + 7.3;
    weight *= 0.58;
  }
  return sum;
}

float blob(vec2 place, vec2 centre, float radius) {
  vec2 offset = (place - centre) / radius;
  return exp(-dot(offset, offset));
}

// Banks of gas round a dark middle, where the targets come from.
vec3 nebula(vec2 place) {
  vec2 swirl = vec2(billows(place * 5.0 + 3.1, 3), billows(place * 5.0 + 17.7, 3)) - 0.5;
  vec2 bent = place + 0.13 * swirl;
  float gas = billows(bent * 9.0 + 41.0, 7);
  float dust = billows(bent * 7.0 + 0.5 * gas + 23.0, 6);

  float rose = 1.1 * blob(bent, vec2(0.33, 0.13), 0.17) + 0.5 * blob(bent, vec2(0.12, 0.33), 0.17);
  rose += 0.7 * blob(bent, vec2(0.6, -0.05), 0.2);
  float teal = 1.1 * blob(bent, vec2(-0.33, 0.19), 0.16) + 0.6 * blob(bent, vec2(0.3, -0.24), 0.15);
  teal += 0.9 * blob(bent, vec2(-0.1, 0.5), 0.18);
  float open = smoothstep(0.04, 0.33, length(bent));
  float wisps = smoothstep(0.2, 0.9, gas);
  // Levelling off keeps the brightest gas dimmer than anything that flies across it.
  rose = tanh(rose * wisps * open * 1.6);
  teal = tanh(teal * wisps * open * 1.7);

  vec3 light = vec3(0.022, 0.009, 0.085) * wisps * (0.16 + open);
  light += rose * vec3(0.1, 0.008, 0.13) + rose * rose * vec3(0.26, 0.012, 0.04) + pow(rose, 8.0) * vec3(0.55, 0.3, -0.04);
  light += teal * vec3(0.004, 0.035, 0.17) + teal * teal * vec3(0.0, 0.19, 0.22) + pow(teal, 6.0) * vec3(0.08, 0.2, 0.05);
  // Dust hides the gas, and catches its light along the edges.
  float edge = exp(-abs(dust - 0.52) * 28.0);
  light *= mix(vec3(1.0), vec3(0.07, 0.05, 0.2), smoothstep(0.5, 0.66, dust)) + 0.7 * edge;
  return light + vec3(0.0025, 0.002, 0.009);
}

float planetClouds(vec3 direction) {
  vec3 normal = planetNormal(direction);
  vec3 pole = normalize(vec3(-0.35, 0.85, 0.4));
  vec3 east = normalize(cross(pole, PLANET));
  vec2 place = vec2(atan(dot(normal, east), dot(normal, cross(pole, east))), dot(normal, pole));
  float storms = billows(place * vec2(7.0, 11.0) + 5.0, 4);
  return billows(vec2(place.x * 3.0, place.y * 15.0) + 1.8 * storms + 9.0, 6);
}
