precision highp float;

varying vec2 corner;
varying vec4 colourAndOpacity;
varying vec2 shapeAndSeed;

#ifdef PANES
varying vec4 pane;
varying vec3 worldPosition;
varying vec3 paneNormal;
#endif

// From 0 to 1, in curls that differ from one sprite to the next.
float wispsAt(vec2 place) {
  vec2 curl = place * 3.0 + shapeAndSeed.y;
  curl += sin(curl.yx * 1.7 + shapeAndSeed.y);
  return 0.6 + 0.25 * sin(curl.x * 1.3) * sin(curl.y * 1.1) + 0.15 * sin(curl.x * 2.9 + curl.y * 2.3);
}

void main() {
#ifdef PANES
  if (shapeAndSeed.x < -0.5) {
    // Places on a pane are in the world's units, from its middle. The colour comes back premultiplied.
    vec2 halfSize = 0.5 * pane.xy;
    vec3 normal = normalize(faceforward(paneNormal, worldPosition - eye, paneNormal));
    gl_FragColor = paintPane(int(pane.z + 0.5), corner * halfSize, halfSize, pane.w, worldPosition, normal);
    return;
  }
#endif
  float radius = length(corner);
  float inside = max(1.0 - radius, 0.0);
  vec3 colour = colourAndOpacity.rgb;
  int shape = int(shapeAndSeed.x + 0.5);
  // Light adds to what lies behind, and cover hides it, which keeps a colour true against any other.
  float light;
  float cover = 0.0;

  if (shape == 0) {
    light = inside * inside * (0.25 + 0.75 * inside);
    cover = 0.5 * light;
  } else if (shape == 1) {
    light = pow(min(radius / 0.97, 1.0), 22.0) * smoothstep(1.0, 0.97, radius);
  } else if (shape == 2) {
    float wisps = wispsAt(corner);
    light = smoothstep(0.0, 0.9, inside * wisps * 1.4) * wisps;
    cover = 0.6 * light;
  } else if (shape == 3) {
    light = pow(max(1.0 - abs(corner.x), 0.0), 3.0);
    cover = 0.8 * light;
  } else if (shape == 4) {
    cover = smoothstep(0.56, 0.5, radius);
    light = cover * (0.12 + 2.2 * radius * radius) + 0.35 * inside * inside;
    colour += 1.5 * smoothstep(0.25, 0.1, radius);
  } else if (shape == 8) {
    cover = smoothstep(1.0, 0.8, radius);
    light = cover;
    colour += 1.5 * smoothstep(0.45, 0.3, radius);
  } else if (shape > 5) {
    // Cut out of flat colour, and edged in ink: a jagged star, or a cloud of round lobes. Each shrinks, rather than fade.
    float around = atan(corner.y, corner.x) + shapeAndSeed.y;
    float spikes = 1.0 - abs(asin(sin(4.5 * around))) * (0.3 + 0.06 * sin(4.0 * around));
    float rim = shape == 6 ? spikes : 0.76 + 0.22 * abs(sin(3.5 * around));
    float within = radius / (rim * sqrt(clamp(3.0 * colourAndOpacity.a, 1e-4, 1.0)));
    float heart = shape == 6 ? step(within, 0.55) : step(length(corner - vec2(0.15, 0.2)), 0.72 * radius / within);
    colour = shape == 6 ? mix(colour, colour.rrg + 0.6, heart) : colour * (0.55 + 0.45 * heart);
    gl_FragColor = vec4(colour * step(within, 0.88), 1.0) * step(within, 1.0);
    return;
  } else {
    // Soot gives back little of its colour, and most on top.
    float billows = 0.6 * wispsAt(0.8 * corner) + 0.4 * wispsAt(1.9 * corner.yx + 4.0);
    cover = smoothstep(0.0, 0.55, inside * (0.4 + 1.2 * billows) - 0.3 * (1.0 - billows));
    light = cover * (0.008 + 0.035 * billows * billows * (1.0 + 0.8 * corner.y));
  }
  gl_FragColor = vec4(colour * light, cover) * clamp(colourAndOpacity.a, 0.0, 1.0);
}
