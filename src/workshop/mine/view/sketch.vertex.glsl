precision highp float;

// A place on a square, from -1 to 1.
attribute vec3 position;
// A side's corners. The last numbers of the first three are its colour.
attribute vec4 first;
attribute vec4 second;
attribute vec4 third;
attribute vec4 fourth;
uniform mat4 viewProjection;
varying vec2 place;
varying vec3 colour;

const vec3 TOWARD_LIGHT = vec3(0.45, 0.85, 0.25);

void main() {
  place = position.xy;
  vec2 share = 0.5 + 0.5 * place;
  vec3 at = mix(mix(first.xyz, second.xyz, share.x), mix(fourth.xyz, third.xyz, share.x), share.y);
  vec3 normal = normalize(cross(third.xyz - first.xyz, fourth.xyz - second.xyz) + 1e-6);
  colour = vec3(first.w, second.w, third.w) * (0.45 + 0.6 * abs(dot(normal, TOWARD_LIGHT)));
  gl_Position = viewProjection * vec4(at, 1.0);
}
