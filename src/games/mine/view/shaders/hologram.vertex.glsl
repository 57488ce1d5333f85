precision highp float;

attribute vec3 position;
attribute vec4 firstAndFigure;
attribute vec4 second;
attribute vec4 third;
attribute vec4 fourth;
attribute vec4 paint;

uniform vec3 focus;
uniform vec3 right;
uniform vec3 up;
uniform vec3 forward;
uniform float range;
// In pixels.
uniform vec2 screen;

varying vec2 corner;
varying vec4 colourAndStrength;
varying float figureNumber;
// From the focus, along the eye's axes, in ranges.
varying vec3 offset;

const int VEIL = 0;
const int LINE = 1;
const int WALL = 2;
const int FIRST_BADGE = 6;
const int HALO = 10;
const float MAGNIFICATION = 1.75;
// In ranges.
const float NEAREST = 0.05;
// The middle of the map, and the bounds of a badge, leave room for the panel and the captions.
const vec2 MIDDLE = vec2(0.0, 0.02);
const vec4 BADGE_BOUNDS = vec4(-0.9, -0.55, 0.9, 0.68);

vec3 offsetOf(vec3 point) {
  return (point - focus) * mat3(right, up, forward) / range;
}

vec4 project(vec3 place) {
  float depth = place.z + 1.0;
  vec2 onScreen = place.xy * MAGNIFICATION * min(screen.x, screen.y) / screen;
  return vec4(onScreen + MIDDLE * depth, depth - 2.0 * NEAREST, depth);
}

// Draws one end of a line in, if it is behind the eye.
vec3 trimmed(vec3 end, vec3 other) {
  float behind = 1.01 * NEAREST - 1.0 - end.z;
  return behind > 0.0 && other.z - end.z > behind ? mix(end, other, behind / (other.z - end.z)) : end;
}

void placeLine() {
  vec3 start = trimmed(offsetOf(firstAndFigure.xyz), offsetOf(second.xyz));
  vec3 end = trimmed(offsetOf(second.xyz), start);
  vec4 from = project(start);
  vec4 to = project(end);
  vec2 way = normalize((to.xy / to.w - from.xy / from.w) * screen + 1e-5);
  float halfWidth = max(1.1, min(screen.x, screen.y) / 520.0);
  offset = position.y < 0.0 ? start : end;
  gl_Position = project(offset);
  gl_Position.xy += vec2(way.y, -way.x) * position.x * 2.0 * halfWidth / screen * gl_Position.w;
}

void placeFace(bool isWall) {
  vec3 near = position.x < 0.0 ? firstAndFigure.xyz : second.xyz;
  vec3 far = position.x < 0.0 ? fourth.xyz : third.xyz;
  offset = offsetOf(position.y < 0.0 ? near : far);
  gl_Position = project(offset);
  if (!isWall) return;
  // The walls nearest the eye are cut away, and floors are brightest, so that rooms read as hollow.
  vec3 normal = normalize(cross(third.xyz - firstAndFigure.xyz, fourth.xyz - second.xyz));
  vec3 toEye = normalize(focus - forward * range - firstAndFigure.xyz);
  colourAndStrength.a *= smoothstep(0.0, 0.1, dot(normal, toEye)) * (0.6 + 0.4 * normal.y + 0.12 * normal.x);
}

// One that is off the screen waits at its edge.
void placeBadge(float size) {
  vec4 centre = project(offsetOf(firstAndFigure.xyz));
  vec2 place = centre.xy / max(centre.w, NEAREST);
  vec2 excess = max(place / BADGE_BOUNDS.xy, place / BADGE_BOUNDS.zw);
  place /= max(1.0, max(excess.x, excess.y));
  gl_Position = vec4(place + position.xy * size * max(min(screen.x, screen.y), 520.0) / screen, 0.0, 1.0);
}

void main() {
  int figure = int(firstAndFigure.w + 0.5);
  corner = position.xy;
  colourAndStrength = paint;
  figureNumber = firstAndFigure.w;
  offset = vec3(0.0);
  if (figure == VEIL) gl_Position = vec4(position.xy, 0.0, 1.0);
  else if (figure == LINE) placeLine();
  else if (figure < FIRST_BADGE) placeFace(figure == WALL);
  else placeBadge(figure == HALO ? 0.17 : 0.06);
}
