varying vec3 worldPosition;

// Depths, in units, at which the water starts to mirror in full, and at which it hides its bed.
const float SHORE_DEPTH = 0.14;
const float MURKY_DEPTH = 0.9;

void main() {
  // The water's surface covers this.
  if (worldPosition.y < waterLevel - MURKY_DEPTH) {
    gl_FragColor = vec4(DEEP_WATER, 1.0);
    return;
  }
  vec3 gaze = normalize(worldPosition - eye);
  vec2 place = chartPlace(worldPosition);
  vec4 corner = textureLod(cornerChart, (place * tiles + 0.5) / (tiles + 1.0), 0.0);
  float sunlight = texture2D(shadeChart, place).r;
  vec2 tilt = 2.0 * corner.rg - 1.0;
  vec3 normal = vec3(tilt.x, sqrt(max(1.0 - dot(tilt, tilt), 0.0)), tilt.y);
  float height = shoreRange * (2.0 * corner.a - 1.0);

  vec3 colour = DEEP_WATER;
  if (height > -MURKY_DEPTH) {
    colour = mix(colour, landColour(worldPosition, normal, corner.b, height, sunlight), smoothstep(-MURKY_DEPTH, 0.0, height));
  }
  if (height < 0.0) {
    colour = mix(colour, waterColour(worldPosition, gaze, colour, sunlight), smoothstep(0.0, SHORE_DEPTH, -height));
  }

  // The edge of the world is lost in haze, however near it is.
  float rim = smoothstep(0.36, 0.49, max(abs(place.x - 0.5), abs(place.y - 0.5)));
  float haze = smoothstep(0.0, sightDistance, distance(eye, worldPosition));
  // It lies thickest in the valleys, which parts each hill from the next.
  haze *= 1.0 - 0.45 * (1.0 - haze) * smoothstep(0.0, 50.0, worldPosition.y - waterLevel);
  gl_FragColor = vec4(mix(colour, hazeToward(gaze), mix(haze, 1.0, rim)), 1.0);
}
