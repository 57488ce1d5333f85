// The natural textures, which are only ever baked.

struct Paint {
  vec3 albedo;
  // In widths of the texture.
  float height;
  float gloss;
  float glow;
  // What else a texture's reader needs: see each.
  float extra;
};

// `extra` is how far the stone stands out.
Paint stone(vec2 place, int layer) {
  vec3 broad = billows(place, vec2(4), 4);
  vec2 bent = place + 0.045 * (broad.xy - 0.5);
  vec3 slabs = blocks(bent, vec2(4, 7), 1.0);
  vec3 chunks = blocks(bent, vec2(11, 17), 1.0);
  vec3 chips = blocks(bent, vec2(31, 39), 1.0);
  vec3 grit = billows(place, vec2(48), 3);
  float crack = (1.0 - smoothstep(0.0, 0.05, slabs.y)) * smoothstep(0.4, 0.6, broad.z);
  float height = -0.066 * slabs.x - 0.023 * chunks.x - 0.0045 * chips.x - 0.004 * crack;
  float exposure = clamp(1.25 - 0.75 * slabs.x - 0.65 * chunks.x - 0.35 * chips.x - 0.6 * crack, 0.0, 1.0);

  if (layer == ICE) {
    float frost = smoothstep(0.55, 0.95, exposure + 0.5 * (grit.x - 0.5));
    float flaw = 1.0 - smoothstep(0.0, 0.07, chunks.y);
    vec3 albedo = mix(vec3(0.02, 0.1, 0.24), vec3(0.13, 0.36, 0.5), exposure + 0.3 * flaw * broad.x);
    albedo = mix(albedo, vec3(0.5, 0.62, 0.7), frost);
    return Paint(albedo, 0.8 * height + 0.003 * chips.x, 0.95 - 0.5 * frost, 0.035 * (1.0 - frost), exposure);
  }

  vec3 albedo = mix(vec3(0.15, 0.15, 0.165), vec3(0.23, 0.18, 0.14), smoothstep(0.3, 0.7, broad.x + 0.3 * (slabs.z - 0.5)));
  albedo *= (0.22 + 1.25 * exposure) * (0.6 + 0.8 * grit.y);
  Paint rock = Paint(albedo, height + 0.002 * grit.x, 0.25 + 0.3 * smoothstep(0.5, 0.7, broad.y), 0.0, exposure);
  if (layer == ORE) {
    float seam = abs(broad.z - 0.5 + 0.1 * (chunks.z - 0.5));
    float gold = smoothstep(0.035, 0.02, seam) * step(0.3, chips.z);
    float crystal = step(0.86, chips.z) * smoothstep(0.4, 0.32, chips.x) * step(seam, 0.085);
    rock.albedo = mix(rock.albedo * mix(vec3(0.45, 0.6, 0.6), vec3(1.0), smoothstep(0.03, 0.12, seam)), vec3(0.7, 0.42, 0.08) * (0.4 + grit.z), gold);
    rock.albedo = mix(rock.albedo, vec3(0.03, 0.75, 0.6) * (1.15 - 2.0 * chips.x), crystal);
    rock.height += 0.012 * crystal * (0.4 - chips.x);
    rock.gloss = max(rock.gloss, 0.85 * max(gold, crystal));
    rock.glow = 0.45 * crystal;
  }
  return rock;
}

// `glow` is its heat, and `extra` tells one plate of crust from another.
Paint lava(vec2 place) {
  vec3 broad = billows(place, vec2(5), 5);
  vec2 bent = place + 0.06 * (broad.xy - 0.5);
  vec3 plates = blocks(bent, vec2(7), 0.3);
  vec3 crumbs = blocks(bent, vec2(23), 0.3);
  float crust = smoothstep(0.0, 0.08 + 0.55 * broad.z * broad.z, plates.y);
  float heat = mix(0.95, 0.06 + 0.3 * broad.x * exp(-9.0 * crumbs.y) + 0.25 * exp(-4.0 * plates.y), crust);
  return Paint(vec3(0.035, 0.025, 0.025) * crust, crust * (0.006 - 0.008 * crumbs.x), 0.3, heat, plates.z);
}
