precision highp float;

// Its first number counts the corners of a cluster.
attribute vec3 position;
attribute vec4 placeAndScale;
attribute vec4 facing;
// Where the cluster begins among the corners.
attribute vec4 cluster;

uniform highp sampler2D corners;
uniform vec4 lampPlace;
// The directions of the right, the top and the middle of this face of the cube.
uniform vec3 face[3];

void main() {
  int index = int(cluster.x + position.x);
  int width = textureSize(corners, 0).x;
  vec3 point = texelFetch(corners, ivec2(index % width, index / width), 0).xyz * placeAndScale.w;
  point += 2.0 * cross(facing.xyz, cross(facing.xyz, point) + facing.w * point);
  vec3 seen = (point + placeAndScale.xyz - lampPlace.xyz) * mat3(face[0], face[1], face[2]);
  // With no far plane, the depth that is stored is 1 - near / distance.
  gl_Position = vec4(seen.xy, seen.z - 2.0 * SHADOW_NEAR, seen.z);
}
