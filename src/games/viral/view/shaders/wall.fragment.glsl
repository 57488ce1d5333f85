precision highp float;
precision highp sampler3D;

#include<lighting>

uniform sampler3D lining;

varying vec3 restPosition;
varying vec3 worldPosition;
varying vec3 worldNormal;
varying float pulse;
varying float chamber;

const vec3 CRIMSON = vec3(0.27, 0.009, 0.024);
const vec3 PLUM = vec3(0.05, 0.003, 0.045);
const vec3 VEIN = vec3(0.07, 0.01, 0.11);
const vec3 EMBER = vec3(1.0, 0.13, 0.05);
const vec3 SHADE = vec3(0.035, 0.004, 0.07);
const vec3 WET_TINT = vec3(1.0, 0.72, 0.74);

// A smooth field from about -1 to 1 whose zeros wander like blood vessels.
float meander(vec3 place) {
  place += 0.55 * sin(place.yzx * 1.7 + 1.3) + 0.16 * sin(place.zxy * 4.3);
  return dot(sin(place), cos(place.yzx)) / 1.5;
}

// A round cord that lies along a field's zeros.
struct Cord {
  float cover;
  float shadow;
  vec3 slope;
};

// It fades out rather than shimmer when it is thinner than a pixel.
Cord cordAlong(float field, float width, vec3 normal) {
  vec3 acrossX = cross(dFdy(restPosition), normal);
  vec3 acrossY = cross(normal, dFdx(restPosition));
  vec3 uphill = (dFdx(field) * acrossX + dFdy(field) * acrossY) * sign(dot(dFdx(restPosition), acrossX));
  float blur = fwidth(field) + 1e-5;
  float plain = width / (width + blur);
  float cover = smoothstep(width + blur, 0.8 * width - blur, abs(field)) * plain;
  float shadow = smoothstep(3.0 * width + blur, 0.0, abs(field)) * plain;
  float side = clamp(field / (width + blur), -1.0, 1.0);
  return Cord(cover, shadow, uphill / (length(uphill) + 1e-12) * side * cover * 1.5);
}

float highlight(vec3 normal, vec3 halfway) {
  float aligned = smoothstep(0.988, 1.0, dot(normal, normalize(halfway)));
  return aligned * aligned * aligned;
}

void main() {
  vec3 smoothNormal = normalize(worldNormal);
  vec3 toEye = eye - worldPosition;
  float range = length(toEye);
  toEye /= range;

  vec3 drift = sin(restPosition.yzx * 0.09 + 1.6 * sin(restPosition.zxy * 0.05));
  // The lining's cells lie lengthwise, along the body.
  vec4 cobble = texture(lining, (restPosition + 1.2 * drift) / vec3(8.0, 13.0, 8.0));
  vec4 grain = texture(lining, restPosition / vec3(1.9, 2.6, 1.9));
  vec4 fold = texture(lining, (restPosition + 4.0 * drift) / vec3(62.0, 120.0, 62.0));

  // Bands of muscle ring an artery. In the heart it is a mesh of beams, with deep pits between them.
  float band = restPosition.y * 0.8 + 1.5 * drift.x + 1.1 * drift.z + fold.a;
  float beam = smoothstep(0.4, 0.9, fold.a);
  float height = mix(0.5 + 0.5 * sin(band), beam, chamber);
  vec3 muscle = mix(vec3(0.0, -0.42 * cos(band), 0.0) + 0.5 * (fold.xyz - 0.5), 2.0 * (0.5 - fold.xyz), chamber);

  float trunk = meander(restPosition * vec3(0.12, 0.06, 0.12));
  float nearVein = smoothstep(0.75, 0.05, abs(trunk));
  Cord vein = cordAlong(trunk, (0.04 + 0.018 * drift.x) * (1.0 - 0.6 * chamber), smoothNormal);
  Cord twig = cordAlong(meander(restPosition * vec3(0.42, 0.3, 0.42) + 4.0), 0.055 * nearVein, smoothNormal);
  float veined = max(vein.cover, 0.8 * twig.cover);

  vec3 slope = (muscle + (cobble.xyz - 0.5) * (1.2 - 0.7 * smoothstep(10.0, 70.0, range))) * (1.0 - vein.cover) + vein.slope + 0.6 * twig.slope;
  slope += (0.5 - grain.xyz) * 0.24;
  vec3 normal = normalize(smoothNormal + slope - smoothNormal * dot(slope, smoothNormal));

  // Far off, the creases would only be noise.
  float crease = smoothstep(0.6, 1.0, cobble.a) * (1.0 - smoothstep(15.0, 90.0, range));
  vec3 albedo = mix(PLUM, CRIMSON, smoothstep(-0.25, 1.1, height + 0.3 * drift.y));
  albedo *= (1.35 - 0.5 * cobble.a - 0.2 * crease) * (1.12 - 0.25 * grain.a) * (1.0 - 0.55 * vein.shadow);
  albedo *= 1.0 - 0.6 * chamber * (1.0 - beam);
  albedo = mix(albedo, VEIN, veined);

  Illumination light = illuminate(worldPosition, normal, 1.0);
  vec3 colour = albedo * (0.75 * light.diffuse + 0.7 * light.sheen);
  // A cold light from below keeps the form of what the sun does not reach.
  colour += SHADE * smoothstep(-0.1, 1.0, -dot(normal, sunDirection)) * (1.0 - crease) * (0.3 + 0.7 * height);
  // Small highlights, from three sides, are what make a surface look wet and not chalky.
  float glint = highlight(normal, toEye + sunDirection) + 0.3 * highlight(normal, toEye);
  glint += 0.4 * highlight(normal, toEye - sunDirection);
  colour += (1.3 * glint * (1.0 - 0.6 * veined) * WET_TINT + 0.025 * light.sheen) * (1.0 - crease) * (0.2 + 0.8 * height) * exp(-range / 55.0);

  // Walls dim with distance sooner than creatures do, which deepens the tunnel and sets them off.
  colour *= 0.4 + 0.6 * exp(-range / 45.0);
  // Light comes through the flesh where it is seen edge on, and each beat sends more between the cells.
  float grazing = 1.0 - abs(dot(normalize(normal + smoothNormal), toEye));
  float glow = (0.3 + 0.25 * pulse) * pow(grazing, 5.0) * (0.25 + height) + (0.008 + 0.06 * pulse) * crease * height;
  colour += EMBER * glow * (1.0 - veined);
  // They also keep clear of the haze for longer, so that its glow comes from the end of the tunnel.
  gl_FragColor = vec4(mix(colour, hazeColour, pow(smoothstep(0.0, sightDistance, range), 1.7)), 1.0);
}
