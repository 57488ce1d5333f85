precision highp float;

uniform float seconds;

varying vec2 corner;
varying vec4 colourAndStrength;
varying float figureNumber;
varying vec3 offset;

const int VEIL = 0;
const int LINE = 1;
const int WALL = 2;
const int GATE = 3;
const int FRONTIER = 4;
const int SOLID = 5;
const int KEY = 6;
const int REACTOR = 7;
const int EXIT = 8;
const int HALO = 10;
// What is far takes on this tint.
const vec3 DEPTHS = vec3(0.45, 0.5, 1.0);

float box(vec2 place, vec2 halfSize) {
  vec2 beyond = abs(place) - halfSize;
  return max(beyond.x, beyond.y);
}

// How far a place is outside a badge's sign.
float outsideSign(int figure, vec2 place) {
  float radius = length(place);
  if (figure == KEY) {
    float bow = abs(length(place + vec2(0.34, 0.0)) - 0.21) - 0.09;
    float teeth = box(vec2(abs(place.x - 0.39) - 0.13, place.y + 0.14), vec2(0.07, 0.16));
    return min(bow, min(teeth, box(place - vec2(0.25, 0.0), vec2(0.35, 0.08))));
  }
  if (figure == REACTOR) {
    float blades = max(abs(radius - 0.43) - 0.21, sin(3.0 * atan(place.y, place.x + 1e-5)) * radius / -3.0);
    return min(blades, radius - 0.12);
  }
  if (figure == EXIT) {
    float head = max((abs(place.x) + place.y - 0.6) * 0.7, 0.05 - place.y);
    return min(head, box(place + vec2(0.0, 0.2), vec2(0.17, 0.32)));
  }
  return (abs(place.x) + abs(place.y) - 0.5 - 0.08 * sin(seconds * 5.0)) * 0.7;
}

void main() {
  int figure = int(figureNumber + 0.5);
  vec3 colour = colourAndStrength.rgb;
  vec2 pixel = max(fwidth(corner), 1e-5);
  float radius = length(corner);
  // Things fade with depth, and as they come between the eye and the ship.
  float depth = smoothstep(-0.15, 0.65, offset.z);
  float presence = mix(1.0, 0.38, depth) * smoothstep(-0.85, -0.25, offset.z) * colourAndStrength.a;
  float sweep = smoothstep(0.9, 1.0, fract(0.7 * length(offset) - 0.3 * seconds));
  vec3 distant = colour * mix(vec3(1.0), DEPTHS, depth);

  if (figure == VEIL) {
    gl_FragColor = vec4(colour * (1.8 - radius), 0.94);
  } else if (figure == LINE) {
    float ink = min((1.0 - abs(corner.x)) / pixel.x, 1.0) * presence;
    gl_FragColor = vec4(distant + 0.35 * sweep, 0.7) * ink;
  } else if (figure == WALL) {
    gl_FragColor = vec4(distant * (0.2 + 0.1 * sweep), 0.2) * presence;
  } else if (figure == GATE || figure == FRONTIER) {
    vec2 margins = (1.0 - abs(corner)) / pixel;
    float inset = 1.0 - max(abs(corner.x), abs(corner.y));
    float border = max(1.0 - smoothstep(1.2, 2.2, min(margins.x, margins.y)), step(inset, 0.06));
    // Squares run inward, into the unknown.
    float squares = smoothstep(0.3, 0.9, sin(inset * 11.0 - seconds * 5.0));
    float ink = max(border, figure == GATE ? 0.55 : 0.08 + 0.45 * squares);
    gl_FragColor = vec4(colour, 1.0) * ink * sqrt(presence);
  } else if (figure == SOLID) {
    gl_FragColor = vec4(colour, 1.0);
  } else if (figure == HALO) {
    float spread = fract(0.6 * seconds);
    float ring = (1.0 - smoothstep(0.0, 1.5 * pixel.x, abs(radius - 0.3 - 0.65 * spread))) * (1.0 - spread);
    gl_FragColor = vec4(colour * ring, 0.45 * (1.0 - smoothstep(0.1, 0.7, radius)));
  } else {
    colour /= max(max(colour.r, colour.g), max(colour.b, 1e-3));
    float outside = min(outsideSign(figure, corner), abs(radius - 0.86) - 0.04);
    float ink = clamp(0.5 - outside / pixel.x, 0.0, 1.0);
    gl_FragColor = vec4(mix(sqrt(colour), vec3(1.0), 0.12) * ink, 0.9 * (1.0 - smoothstep(0.9, 1.0, radius)));
  }
}
