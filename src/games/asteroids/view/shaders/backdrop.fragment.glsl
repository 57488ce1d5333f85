varying vec2 vUV;

// Bakes the nebula, with the planet's clouds in the fourth channel.
void main() {
  vec2 place = (2.0 * vUV - 1.0) * CHART_REACH;
  vec3 direction = normalize(vec3(-2.0 * place.x, 2.0 * place.y, 1.0 - dot(place, place)));
  float height = altitude(direction);
  gl_FragColor = vec4(0.0);
  if (height > -0.01) gl_FragColor.rgb = nebula(place);
  if (height < 0.01) gl_FragColor.a = planetClouds(direction);
}
