precision highp float;
precision highp sampler3D;

#include<lighting>

uniform sampler3D lining;

varying vec3 restPosition;
varying vec3 worldPosition;
varying vec3 worldNormal;
varying float pulse;

const vec3 CRIMSON = vec3(0.4, 0.016, 0.03);
const vec3 PLUM = vec3(0.12, 0.006, 0.055);
const vec3 VEIN = vec3(0.06, 0.006, 0.075);
const vec3 EMBER = vec3(1.0, 0.12, 0.08);
const vec3 WET_TINT = vec3(1.0, 0.7, 0.68);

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
  vec4 cobble = texture(lining, (restPosition + 1.5 * drift) / vec3(15.0, 24.0, 15.0));
  vec4 grain = texture(lining, restPosition / vec3(3.1, 4.3, 3.1));
  vec4 fold = texture(lining, (restPosition + 5.0 * drift) / vec3(80.0, 150.0, 80.0));

  float trunk = meander(restPosition * vec3(0.11, 0.06, 0.11));
  float vein = thread(trunk, 0.075 + 0.04 * drift.x);
  float nearVein = smoothstep(0.6, 0.05, abs(trunk));
  float twig = thread(meander(restPosition * vec3(0.42, 0.3, 0.42) + 4.0), 0.085 * nearVein);

  vec3 smoothNormal = normalize(worldNormal);
  vec3 slope = (cobble.xyz - 0.5) * 0.85 * (1.0 - vein) + (fold.xyz - 0.5) * 0.8 + (grain.xyz - 0.5) * 0.13;
  vec3 normal = normalize(smoothNormal + slope - smoothNormal * dot(slope, smoothNormal));

  vec3 albedo = mix(CRIMSON, PLUM, smoothstep(0.1, 0.9, fold.a + 0.2 * drift.y));
  albedo *= (1.2 - 0.85 * cobble.a) * (1.04 - 0.12 * grain.a);
  albedo = mix(albedo, VEIN, max(smoothstep(0.0, 0.7, vein), 0.75 * twig));

  Illumination light = illuminate(worldPosition, normal, 1.0);
  // Only the crest of each highlight is kept, which is what makes a surface look wet and not chalky.
  vec3 glint = light.sheen * smoothstep(0.1, 1.6, max(light.sheen.r, light.sheen.g));
  vec3 colour = albedo * light.diffuse + (0.55 * glint + 0.12 * light.sheen) * WET_TINT * (1.0 - 0.8 * cobble.a);

  // Walls dim with distance sooner than creatures do, which deepens the tunnel and sets them off.
  vec3 toEye = eye - worldPosition;
  colour *= 0.3 + 0.8 * exp(-length(toEye) / 45.0);
  float grazing = 1.0 - abs(dot(smoothNormal, normalize(toEye)));
  // Each beat sends a glow through the flesh behind the lining, brightest where it is seen edge on.
  float glow = 0.09 * max(pulse, 0.0) + (0.3 + 0.4 * pulse) * pow(grazing, 5.0);
  colour += EMBER * glow * (1.0 - vein) * (1.0 - twig) * (1.0 - 0.7 * fold.a) * (0.35 + cobble.a);
  gl_FragColor = vec4(applyHaze(colour, worldPosition), 1.0);
}
