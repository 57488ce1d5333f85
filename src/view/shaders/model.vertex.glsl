precision highp float;

#include<lighting>

attribute vec3 position;
attribute vec3 normal;
attribute vec4 color;
attribute vec2 uv;
// Glow and gloss.
attribute vec2 uv2;
// Wobble, and the coat: glazed at -1, plain at 0 and metal at 1.
attribute vec2 uv3;
// The instance's matrix. Flash, fade and the glaze's gloss ride in its bottom row, which a pose does not need.
attribute vec4 world0;
attribute vec4 world1;
attribute vec4 world2;
attribute vec4 world3;
// The instance's colour and metal.
attribute vec4 glaze;

uniform mat4 viewProjection;

varying vec3 worldPosition;
varying vec3 worldNormal;
varying vec3 modelPosition;
varying vec4 paint;
varying vec2 texturePlace;
varying vec4 glowGlossFlashFade;
varying float metalShare;

void main() {
  // The phase comes from the instance's place, since its index jumps whenever another is removed.
  float phase = dot(world3.xyz, vec3(0.11, 0.13, 0.09));
  vec3 sway = sin(position.zxy * 2.6 + position.yzx * 1.3 + seconds * vec3(2.9, 2.3, 3.4) + phase);
  mat3 pose = mat3(world0.xyz, world1.xyz, world2.xyz);

  worldPosition = pose * (position + sway * uv3.x) + world3.xyz;
  worldNormal = pose * normal;
  modelPosition = position;
  float glazed = max(-uv3.y, 0.0);
  paint = vec4(color.rgb * mix(vec3(1.0), glaze.rgb, glazed), color.a);
  metalShare = max(uv3.y, 0.0) + glazed * glaze.a;
  texturePlace = uv;
  glowGlossFlashFade = vec4(uv2.x, mix(uv2.y, world2.w, glazed), world0.w, world1.w);
  gl_Position = viewProjection * vec4(worldPosition, 1.0);
}
