varying vec2 vUV;
uniform float face;

// From about -1 to 1. Each octave is folded by the last, which draws the gas out into wisps.
float gas(vec3 place) {
  float sum = 0.0;
  float weight = 0.5;
  for (int octave = 0; octave < 7; octave++) {
    place += 0.55 * sin(place.yzx * 1.3 + 1.7);
    sum += weight * dot(sin(place), cos(place.zxy));
    place = mat3(0.0, 1.44, 1.08, -1.44, 0.65, -0.86, -1.08, -0.86, 1.15) * place;
    weight *= 0.58;
  }
  return sum;
}

// Bakes one face of the sky cube.
void main() {
  vec2 at = 2.0 * vUV - 1.0;
  float way = mod(face, 2.0) < 0.5 ? 1.0 : -1.0;
  vec3 direction = normalize(face < 1.5 ? vec3(way, -at.y, -way * at.x) : face < 3.5 ? vec3(at.x, way, way * at.y) : vec3(way * at.x, -at.y, way));
  float belt = dot(direction, vec3(0.8, 0.2, -0.56));
  float thickness = 0.3 + 0.9 * exp(-6.0 * belt * belt);
  float violet = smoothstep(-0.5, 1.2, gas(2.2 * direction)) * thickness;
  float teal = smoothstep(-0.1, 1.3, gas(1.9 * direction + 11.0)) * thickness;
  float dust = smoothstep(0.0, 0.6, gas(3.5 * direction + 5.0));
  vec3 light = violet * vec3(0.05, 0.015, 0.13) + violet * violet * violet * vec3(0.35, 0.06, 0.1);
  light += teal * vec3(0.0, 0.06, 0.12) + teal * teal * vec3(0.0, 0.12, 0.1);
  gl_FragColor = vec4(light * (1.0 - 0.8 * dust) + vec3(0.003, 0.004, 0.012), 1.0);
}
