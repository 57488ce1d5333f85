varying vec2 vUV;

// Bakes the sky as a mirror ball shows it. It is brighter than the real one, so that chrome stands out from space.
void main() {
  vec2 place = 2.0 * vUV - 1.0;
  float spread = min(dot(place, place), 1.0);
  vec3 direction = normalize(vec3(2.0 * place * sqrt(1.0 - spread), 2.0 * spread - 1.0));
  vec3 light = 3.5 * nebula(0.6 * chartPlace(direction));
  light = withPlanet(light, direction, planetClouds(direction), 0.02);

  // Behind the eye are the sun and a bright arm of the galaxy, which draws a horizon across every curve.
  float behind = smoothstep(0.75, 0.0, direction.z);
  float above = dot(direction, normalize(vec3(0.3, 1.0, 0.2))) + 0.2 * billows(place * 4.0, 3) - 0.1;
  vec3 arm = above > 0.0 ? mix(vec3(0.16, 0.25, 0.7), vec3(1.3, 1.2, 1.3), exp(-above * 5.0)) : vec3(0.5, 0.14, 0.3) * above * above;
  float sun = dot(direction, sunward);
  light += behind * arm + vec3(1.0, 0.9, 0.75) * (7.0 * smoothstep(0.945, 0.96, sun) + 0.8 * smoothstep(0.6, 1.0, sun));
  gl_FragColor = vec4(light, 1.0);
}
