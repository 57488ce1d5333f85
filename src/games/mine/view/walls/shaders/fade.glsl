// Eases from 1 down to 0. A `smoothstep` with its edges swapped is undefined.
float fade(float from, float to, float value) {
  return 1.0 - smoothstep(from, to, value);
}
