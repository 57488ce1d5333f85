precision highp float;

attribute vec3 position;
attribute vec3 normal;
// Which part of the room it is, as pieces.ts numbers them.
attribute float part;
attribute vec4 world0;
attribute vec4 world1;
attribute vec4 world2;
attribute vec4 world3;
// A copy's place among the colour schemes, its sign's row, and how far its own lamp is turned up.
attribute vec4 glaze;

uniform mat4 viewProjection;

varying vec3 worldPosition;
varying vec3 worldNormal;
varying vec3 roomPosition;
flat varying vec3 roomNormal;
flat varying vec4 schemeSignLampPart;

void main() {
  mat3 pose = mat3(world0.xyz, world1.xyz, world2.xyz);
  worldPosition = pose * position + world3.xyz;
  worldNormal = pose * normal;
  roomPosition = position;
  roomNormal = normal;
  schemeSignLampPart = vec4(glaze.rgb, part);
  gl_Position = viewProjection * vec4(worldPosition, 1.0);
}
