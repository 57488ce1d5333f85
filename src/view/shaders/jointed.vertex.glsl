precision highp float;

#include<lighting>

attribute vec3 position;
attribute vec3 normal;
attribute vec4 color;
attribute vec2 uv;
// Glow and gloss.
attribute vec2 uv2;
// Wobble and coat, of which only metal applies here.
attribute vec2 uv3;
// The joint, and -1 for a mirrored part or else 1.
attribute vec2 uv4;
// The instance's position, and its phase, which is negative when it is limp, and 2 or more when it is gilded.
attribute vec4 placeAndPhase;
attribute vec4 facing;

uniform mat4 viewProjection;
// Beyond this distance a copy grows, so that it looks no smaller.
uniform float shrinkingEnds;
uniform vec4 pivotsAndParents[MOST_JOINTS];
uniform vec3 rests[MOST_JOINTS];
uniform vec3 swings[MOST_JOINTS];
uniform vec3 lags[MOST_JOINTS];
uniform vec3 limps[MOST_JOINTS];

varying vec3 worldPosition;
varying vec3 worldNormal;
varying vec3 modelPosition;
varying vec4 paint;
varying vec2 texturePlace;
varying vec4 glowGlossFlashFade;
varying float metalShare;

const vec4 GOLD = vec4(1.0, 0.5, 0.04, 1.0);

// About X, then Y, then Z.
vec4 fromDegrees(vec3 angles) {
  vec3 s = sin(radians(angles) / 2.0);
  vec3 c = cos(radians(angles) / 2.0);
  return vec4(s * c.yzx * c.zxy + vec3(-1.0, 1.0, -1.0) * c * s.yzx * s.zxy, c.x * c.y * c.z + s.x * s.y * s.z);
}

vec3 turned(vec3 point, vec4 turn) {
  return point + 2.0 * cross(turn.xyz, cross(turn.xyz, point) + turn.w * point);
}

void main() {
  float phase = placeAndPhase.w;
  vec3 mirror = vec3(uv4.y, 1.0, 1.0);
  vec3 point = position * mirror;
  vec3 outward = normal * mirror;
  // The same steps as the skeleton in formats/model/joints.ts.
  // The count bounds the loop whatever the data, since a shader that never ends hangs the whole browser.
  int joint = int(uv4.x);
  for (int depth = 0; depth < MOST_JOINTS && joint >= 0; depth++) {
    vec3 moving = rests[joint] + swings[joint] * sin(radians(360.0) * (phase - lags[joint]));
    vec4 turn = fromDegrees(phase < 0.0 ? limps[joint] : moving);
    vec3 pivot = pivotsAndParents[joint].xyz;
    point = pivot + turned(point - pivot, turn);
    outward = turned(outward, turn);
    joint = int(pivotsAndParents[joint].w);
  }

  float scale = max(1.0, distance(eye, placeAndPhase.xyz) / shrinkingEnds);
  worldPosition = placeAndPhase.xyz + scale * turned(point * mirror, facing);
  worldNormal = turned(outward * mirror, facing);
  modelPosition = position;
  float gilding = step(1.5, phase);
  paint = mix(color, GOLD, gilding);
  metalShare = max(uv3.y, 0.0);
  texturePlace = uv;
  glowGlossFlashFade = vec4(uv2.x + 3.0 * gilding, uv2.y, 0.0, 0.0);
  gl_Position = viewProjection * vec4(worldPosition, 1.0);
}
