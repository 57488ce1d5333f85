precision highp float;
precision highp sampler3D;

#include<lighting>

uniform sampler3D lining;

varying vec3 restPosition;
varying vec3 worldPosition;
varying vec3 worldNormal;
varying float pulse;

const vec3 CRIMSON = vec3(0.46, 0.022, 0.035);
const vec3 PLUM = vec3(0.15, 0.008, 0.06);
const vec3 VEIN = vec3(0.06, 0.006, 0.075);
const vec3 EMBER = vec3(1.0, 0.1, 0.07);

// A smooth field from about -1 to 1 whose zeros wander like blood vessels.
float meander(vec3 place) {
  place += 0.55 * sin(place.yzx * 1.7 + 1.3) + 0.16 * sin(place.zxy * 4.3);
  return dot(sin(place), cos(place.yzx)) / 1.5;
}

// A line along a field's zeros, which fades out rather than shimmer when it is thinner than a pixel.
float thread(float field, float width) {
  float blur = fwidth(field);
  return smoothstep(width + blur, 0.0, abs(field)) * width / (width + blur + 1e-5);
}

void main() {
  vec3 drift = sin(restPosition.yzx * 0.09 + 1.6 * sin(restPosition.zxy * 0.05));
  // The lining's cells lie lengthwise, along the body.
  vec4 cobble = texture(lining, (restPosition + 1.5 * drift) / vec3(13.0, 24.0, 13.0));
  vec4 fold = texture(lining, (restPosition + 5.0 * drift) / vec3(80.0, 150.0, 80.0));

  float trunk = meander(restPosition * vec3(0.11, 0.06, 0.11));
  float vein = thread(trunk, 0.075 + 0.04 * drift.x);
  float nearVein = smoothstep(0.6, 0.05, abs(trunk));
  float twig = thread(meander(restPosition * vec3(0.42, 0.3, 0.42) + 4.0), 0.085 * nearVein);

  vec3 normal = normalize(worldNormal);
  vec3 slope = (cobble.xyz - 0.5) * 0.55 * (1.0 - vein) + (fold.xyz - 0.5) * 0.75;
  normal = normalize(normal + slope - normal * dot(slope, normal));

  vec3 albedo = mix(CRIMSON, PLUM, smoothstep(0.1, 0.95, fold.a + 0.2 * drift.y));
  albedo *= 1.15 - 0.6 * cobble.a;
  albedo = mix(albedo, VEIN, max(smoothstep(0.0, 0.7, vein), 0.75 * twig));

  vec3 colour = shade(albedo, worldPosition, normal, 0.72 - 0.3 * cobble.a);
  // Each beat sends a glow through the flesh behind the lining.
  colour += EMBER * (0.012 + 0.11 * max(pulse, 0.0)) * (1.0 - vein) * (1.0 - twig) * (1.0 - fold.a) * (0.4 + cobble.a);
  gl_FragColor = vec4(applyHaze(colour, worldPosition), 1.0);
}
