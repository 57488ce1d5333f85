// The natural textures, which are only ever baked.

Patterns patternsAt(vec2 place) {
  vec3 broad = billows(place, vec2(4), 5);
  vec2 bent = place + (layerNum == ICE ? 0.012 : layerNum == LAVA ? 0.07 : 0.035) * (broad.xy - 0.5);
  float squareness = layerNum == LAVA ? 0.35 : 1.0;
  vec3 slabs = blocks(bent, vec2(5, 6), squareness);
  vec3 chunks = blocks(bent, vec2(12, 15), squareness);
  vec3 chips = blocks(bent, vec2(37, 41), squareness);
  return Patterns(broad, billows(place, vec2(64), 2), slabs, chunks, chips);
}

// `extra` is how far the stone stands out.
Paint stone(Patterns patterns, int layer) {
  vec3 broad = patterns.broad;
  vec3 grit = patterns.grit;
  vec3 slabs = patterns.slabs;
  vec3 chunks = patterns.chunks;
  vec3 chips = patterns.chips;
  float crack = (1.0 - smoothstep(0.0, 0.04, slabs.y)) * smoothstep(0.42, 0.6, broad.z);
  float height = -0.085 * slabs.x - 0.024 * chunks.x - 0.002 * crack;
  float exposure = clamp(1.2 - 0.85 * slabs.x - 0.55 * chunks.x - 0.22 * chips.x - 0.5 * crack, 0.0, 1.0);

  if (layer == ICE) {
    float frost = smoothstep(0.55, 1.0, exposure + 0.25 * (grit.x - 0.5));
    float flaw = exp(-45.0 * chunks.y) * smoothstep(0.4, 0.7, broad.x) + exp(-50.0 * slabs.y);
    vec3 albedo = mix(vec3(0.015, 0.06, 0.17), vec3(0.08, 0.25, 0.38), exposure + 0.3 * (chunks.z - 0.5));
    albedo = mix(albedo, vec3(0.3, 0.46, 0.58), min(0.7 * frost + 0.6 * flaw, 1.0));
    return Paint(albedo, height, 1.0 - 0.3 * frost, 0.012, exposure);
  }

  vec3 albedo = mix(vec3(0.13, 0.15, 0.185), vec3(0.2, 0.175, 0.155), smoothstep(0.3, 0.7, broad.x + 0.3 * (slabs.z - 0.5)));
  albedo *= (0.25 + 1.25 * exposure) * (0.75 + 0.5 * grit.y);
  float damp = smoothstep(0.48, 0.66, broad.y);
  Paint rock = Paint(albedo, height - 0.0042 * chips.x + 0.0009 * grit.x, 0.32 + 0.33 * damp, 0.0, exposure);
  if (layer == ORE) {
    float seam = abs(broad.z - 0.5);
    float gold = fade(0.007, 0.014, seam) * smoothstep(0.35, 0.5, broad.x);
    float crystal = step(0.55, chips.z) * fade(0.34, 0.42, chips.x) * smoothstep(0.02, 0.1, chips.y);
    float pocket = step(0.8, chunks.z) * fade(0.35, 0.75, chunks.x) * smoothstep(0.0, 0.1, chunks.y) * fade(0.1, 0.2, seam);
    crystal *= pocket;
    rock.albedo *= mix(vec3(0.5, 0.62, 0.62), vec3(1.0), smoothstep(0.01, 0.07, seam));
    rock.albedo = mix(rock.albedo, vec3(0.7, 0.45, 0.1) * (0.4 + grit.z), gold);
    rock.albedo = mix(rock.albedo, vec3(0.015, 0.09, 0.09), pocket);
    rock.albedo = mix(rock.albedo, vec3(0.04, 0.85, 0.7) * (1.25 - 2.7 * chips.x), crystal);
    rock.height += 0.012 * crystal * (0.42 - chips.x);
    rock.gloss = max(rock.gloss, 0.85 * max(gold, crystal));
    rock.glow = 0.42 * crystal + 0.03 * pocket;
  }
  return rock;
}

// `glow` is its heat, and `extra` tells one plate of crust from another.
Paint lava(Patterns patterns) {
  vec3 broad = patterns.broad;
  vec3 plates = patterns.slabs;
  float crust = smoothstep(0.0, 0.04 + 1.1 * broad.z * broad.z * broad.z, plates.y);
  float fissures = 0.85 * broad.x * exp(-14.0 * patterns.chunks.y) + 0.3 * broad.y * exp(-8.0 * patterns.chips.y);
  float heat = mix(0.95, 0.05 + fissures + 0.25 * exp(-4.0 * plates.y), crust);
  return Paint(vec3(0.035, 0.025, 0.025) * crust, crust * (0.006 - 0.008 * patterns.chips.x), 0.3, heat, plates.z);
}

Paint paint(vec2 place, Patterns patterns) {
  if (layerNum == LAVA) return lava(patterns);
  return stone(patterns, layerNum);
}
