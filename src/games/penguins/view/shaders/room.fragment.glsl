precision highp float;

#include<lighting>
#include<cel>
#include<comicHeavens>

// The wall, the trim and the floor of each scheme.
uniform vec3 schemes[SCHEME_COLOURS];
uniform sampler2D signs;

varying vec3 worldPosition;
varying vec3 worldNormal;
varying vec3 roomPosition;
flat varying vec3 roomNormal;
flat varying vec4 schemeSignLampPart;

const vec3 STEEL = vec3(0.1, 0.12, 0.2);
const vec3 PAPER = vec3(0.95, 0.92, 0.8);
const vec3 HAZARD = vec3(1.0, 0.68, 0.02);
// What a room's own lamp gives while the one that casts shadows is elsewhere.
const vec3 NIGHT_LIGHT = vec3(0.55, 0.55, 0.45);

// Units of the surface across this pixel.
float pixel;

// 0 on a drawn line and 1 off it. Far away it pales, rather than shimmer.
float pen(float gap, float width) {
  return 1.0 - 0.92 * smoothstep(width + pixel, width - pixel, abs(gap)) * min(1.0, 1.6 * width / pixel);
}

// To the nearest multiple of a pitch.
vec2 gapTo(vec2 place, vec2 pitch) {
  return abs(mod(place + 0.5 * pitch, pitch) - 0.5 * pitch);
}

float luckOf(vec2 cell) {
  return fract(sin(dot(cell, vec2(12.9, 78.2))) * 437.5);
}

vec3 hazard(float along) {
  return mix(HAZARD, vec3(0.015), step(0.5, fract(along)));
}

vec3 paintFloor(vec2 place, vec3 plate, vec3 trim) {
  vec2 seam = gapTo(place + 1.5, vec2(3.0));
  vec2 cell = floor((place + 1.5) / 3.0);
  float radius = length(place);
  float lane = min(abs(place.x), abs(place.y));
  if (radius < 2.6) return (radius > 2.1 || radius < 1.0 ? trim : PAPER) * pen(radius - 2.1, 0.02) * pen(radius - 1.0, 0.02) * pen(radius - 2.6, 0.04);
  vec3 colour = plate * (mod(cell.x + cell.y, 2.0) < 0.5 ? 1.0 : 0.7);
  // A dashed line leads to each side.
  if (lane < 0.16 && fract(max(abs(place.x), abs(place.y)) / 1.5) < 0.6) colour = PAPER;
  bool isGrating = lane > 1.5 && luckOf(cell) > 0.82 && min(seam.x, seam.y) > 0.45;
  if (isGrating) colour *= 0.7 * pen(gapTo(place, vec2(0.3)).x, 0.06);
  return colour * pen(min(seam.x, seam.y), 0.02) * pen(length(seam - 0.22), 0.045);
}

vec3 paintWall(vec2 place, vec3 wall, vec3 trim, out float glow) {
  float height = place.y;
  vec2 seam = gapTo(place + vec2(1.0, 0.4), vec2(2.0, 2.4));
  float luck = luckOf(floor((place + vec2(1.0, 0.4)) / vec2(2.0, 2.4)) + 3.0 * roomNormal.xz);
  float rules = pen(height - 0.5, 0.02) * pen(height - 1.5, 0.02) * pen(height - 2.0, 0.025) * pen(height - 6.8, 0.025);
  glow = float(abs(height - 7.25) < 0.13 && seam.x > 0.25);
  if (height < 0.5) return STEEL * rules;
  if (height < 1.5) return trim * rules * pen(seam.x, 0.02);
  if (height < 2.0) return PAPER * rules;
  if (height > 6.8) return mix(trim * 0.45, mix(wall, PAPER, 0.5), glow) * rules;
  vec3 colour = wall * (luck < 0.3 ? 0.84 : 1.0);
  bool isVent = luck > 0.8 && seam.x > 0.45 && seam.y > 0.7;
  if (isVent) colour *= 0.75 * pen(gapTo(place, vec2(0.2)).y, 0.04);
  return colour * rules * pen(min(seam.x, seam.y), 0.016) * pen(length(seam - 0.18), 0.035);
}

void main() {
  int scheme = 3 * int(schemeSignLampPart.x + 0.5);
  int part = int(schemeSignLampPart.w + 0.5);
  vec3 wall = schemes[scheme];
  vec3 trim = schemes[scheme + 1];
  bool isLevel = abs(roomNormal.y) > 0.5;
  vec2 place = isLevel ? roomPosition.xz : vec2(dot(roomPosition.xz, vec2(roomNormal.z, -roomNormal.x)), roomPosition.y);
  pixel = 0.7 * sqrt(length(dFdx(place)) * length(dFdy(place)));
  vec2 onSign = 0.5 + (place - vec2(0.0, SIGN_HEIGHT)) / SIGN_SIZE;
  float letter = texture2D(signs, vec2(onSign.x, 1.0 - (schemeSignLampPart.y + 1.0 - onSign.y) / SIGN_ROWS)).r;

  float glow = 0.0;
  vec3 albedo = STEEL;
  if (part == WINDOW) {
    gl_FragColor = vec4(heavens(normalize(worldPosition - eye)), 0.0);
    return;
  } else if (part == SIGN) {
    albedo = mix(vec3(0.012), PAPER, smoothstep(0.25, 0.65, letter));
    glow = 1.0;
  } else if (part == BULB) {
    albedo = PAPER;
    glow = 3.0 - 1.8 * schemeSignLampPart.z;
  } else if (part == TRIM) albedo = trim;
  else if (part == FRAME) albedo = hazard(1.1 * (roomPosition.x + roomPosition.y + roomPosition.z));
  else if (part == SHELL && roomNormal.y > 0.5) albedo = paintFloor(place, schemes[scheme + 2], trim);
  else if (part == SHELL && isLevel) {
    vec2 seam = gapTo(place, vec2(2.0));
    albedo = mix(wall, trim, 0.4) * 0.55 * pen(min(seam.x, seam.y), 0.02);
  } else if (part == SHELL) {
    albedo = paintWall(place, wall, trim, glow);
    glow *= 1.7;
  }

  vec3 toLamp = vec3(0.0, LAMP_HEIGHT, 0.0) - roomPosition;
  float pool = smoothstep(19.0, 3.0, length(toLamp)) * sqrt(max(dot(roomNormal, normalize(toLamp)), 0.0));
  float screen = 0.5 * halftone(place * 3.2) * smoothstep(0.05, 0.025, pixel);
  vec3 colour = celShade(albedo, worldPosition, normalize(worldNormal), 0.0, NIGHT_LIGHT * pool * schemeSignLampPart.z, screen);
  gl_FragColor = vec4(max(colour, albedo * glow), 0.0);
}
