varying vec2 vUV;

// Bakes the sky as a mirror ball shows it. It is brighter than the real one, so that chrome stands out from space.
void main() {
  vec2 place = 2.0 * vUV - 1.0;
  float spread = min(dot(place, place), 1.0);
  vec3 direction = normalize(vec3(2.0 * place * sqrt(1.0 - spread), 2.0 * spread - 1.0));
  vec3 light = 2.6 * nebula(0.6 * chartPlace(direction));
  light = withPlanet(light, direction, planetClouds(direction), 0.02);

  // Behind the eye are the sun and a bright arm of the galaxy, which draws a horizon across every curve.
  float behind = 1.0 - smoothstep(0.0, 0.75, direction.z);
  float above = dot(direction, normalize(vec3(0.3, 1.0, 0.2))) + 0.2 * billows(place * 4.0, 3) - 0.1;
  vec3 arm = vec3(0.6, 0.25, 0.35) * above * above + 0.03;
  if (above > 0.0) arm = mix(vec3(0.1, 0.15, 0.42), vec3(1.5, 1.4, 1.4), exp(-above * 5.0));
  float sun = dot(direction, sunward);
  light += behind * arm + vec3(1.0, 0.9, 0.75) * (6.0 * smoothstep(0.955, 0.965, sun) + 0.5 * smoothstep(0.7, 1.0, sun));
  gl_FragColor = vec4(light, 1.0);
}
