precision highp float;

#include<lighting>
#include<comicHeavens>

varying vec3 gaze;

void main() {
  gl_FragColor = vec4(heavens(normalize(gaze)), 0.0);
}
