precision highp float;

#include<lighting>

attribute vec3 position;
attribute vec4 placeAndSize;
attribute vec4 paint;
attribute vec4 stretchAndShape;

uniform mat4 viewProjection;

varying vec2 corner;
varying vec4 colourAndOpacity;
varying vec2 shapeAndSeed;

const float BEAM = 3.0;

#ifdef PANES
// Width, height, kind and openness.
attribute vec4 paneDetails;

varying vec4 pane;
varying vec3 worldPosition;
varying vec3 paneNormal;

// The first three groups hold a triangle's corners, so two of the square's own fall together.
void placePane() {
  vec3 first = placeAndSize.xyz;
  vec3 last = stretchAndShape.xyz;
  bool isMiddle = position.x > position.y;
  worldPosition = isMiddle ? paint.xyz : position.y < 0.0 ? first : last;
  corner = isMiddle ? position.xy * (1.0 - 2.0 * placeAndSize.w) : position.yy;
  paneNormal = cross(paint.xyz - first, last - first);
  pane = paneDetails;
  gl_Position = viewProjection * vec4(worldPosition, 1.0);
}
#endif

void main() {
  shapeAndSeed = vec2(stretchAndShape.w, dot(placeAndSize.xyz, vec3(0.13, 0.17, 0.11)));
#ifdef PANES
  if (stretchAndShape.w < 0.0) {
    placePane();
    return;
  }
#endif
  float size = placeAndSize.w;
  vec3 stretch = stretchAndShape.xyz;
  vec3 end = placeAndSize.xyz + stretch * position.y;
  vec3 toEye = normalize(eye - end);

  // A plain sprite stands upright on the screen, and a stretched one lies along its stretch.
  vec3 screenUp = vec3(viewProjection[0][1], viewProjection[1][1], viewProjection[2][1]);
  vec3 across = normalize(cross(stretch + screenUp * 1e-4, toEye));
  vec3 along = cross(toEye, across);
  // A beam has square ends, so that its lengths join without a seam.
  float cap = stretchAndShape.w == BEAM ? 0.0 : position.y;
  vec3 place = end + (across * position.x + along * cap) * size;

  float range = distance(eye, end);
  float clear = 1.0 - smoothstep(0.35 * sightDistance, sightDistance, range);
  // Nothing may smear itself over the lens.
  float distinct = smoothstep(0.6 * size, 2.0 * size, distance(eye, placeAndSize.xyz));
  corner = position.xy;
  colourAndOpacity = vec4(paint.rgb, paint.a * clear * distinct);
  // One that is too near to show would still be shaded over the whole screen.
  gl_Position = viewProjection * vec4(distinct > 0.0 ? place : end, 1.0);
}
