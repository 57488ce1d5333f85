// Units: the width of the striped flange, and between rivets.
const float FLANGE = 0.42;
const float RIVET_PITCH = 0.9;

// `sidePlace` is in units here: along the rib, in from its inner face, and across that face. Its fourth
// part is above 0 on a gusset.
Surface ribAt(vec3 dx, vec3 dy) {
  vec3 facet = normalize(cross(dx, dy));
  facet = faceforward(facet, worldPosition - eye, facet);
  float pixel = length(fwidth(sidePlace.xyz));
  vec4 wear = texture(reliefs, vec3(0.11 * vec2(sidePlace.x, sidePlace.y + sidePlace.z), ROCK));
  float stripe = smoothstep(-3.0 * pixel, 3.0 * pixel, sin(5.5 * (sidePlace.x + sidePlace.y + sidePlace.z)));
  vec3 painted = mix(vec3(0.02), vec3(0.62, 0.36, 0.02), stripe) * (0.5 + 0.7 * wear.a);
  vec3 rusted = mix(vec3(0.13, 0.04, 0.018), vec3(0.1, 0.105, 0.12), smoothstep(0.35, 0.8, wear.a));
  if (sidePlace.w > 1e-3) painted = 1.5 * rusted;
  // The flange overhangs the web, and shades it.
  rusted *= 0.3 + 0.7 * smoothstep(FLANGE, FLANGE + 0.3, sidePlace.y);
  vec2 toRivet = vec2((fract(sidePlace.x / RIVET_PITCH) - 0.5) * RIVET_PITCH, sidePlace.y - FLANGE - 0.36);
  rusted = mix(rusted, vec3(0.3), fade(0.07, 0.09 + pixel, length(toRivet)));
  vec3 albedo = mix(painted, rusted, smoothstep(FLANGE - pixel, FLANGE + pixel, sidePlace.y));
  return Surface(albedo, normalize(facet + 0.35 * worldNormal), 0.35 + 0.3 * wear.a, vec3(0.0));
}
