// What the vertex and fragment shaders of a side share.
precision highp sampler2D;

// Texels along a tile of the light map, and tiles along the map.
uniform vec2 atlas;

varying vec3 worldPosition;
varying vec3 worldNormal;
varying vec2 atlasPlace;
// The shares of ore and of ice, and how far the stone stands out.
varying vec3 stoneMix;
// On the side's flat picture, and then between its own edges: all from 0 to 1.
varying vec4 sidePlace;
// The first light in its list, their number, its layer, and how open it is.
flat varying vec4 sideState;
flat varying vec3 sideTangent;
// Its width and height, and how often its texture repeats across each.
flat varying vec4 sideSize;
// Moves its texture by whole panels, so that neighbours differ.
flat varying vec2 panelShift;
// The kind of wall, its lock, and 1 if the picture lies across the side's own axes.
flat varying vec3 wallState;

vec2 atlasPlaceOf(int tile, vec2 place) {
  int across = int(atlas.y);
  return (vec2(tile % across, tile / across) * atlas.x + 0.5 + place * (atlas.x - 1.0)) / (atlas.x * atlas.y);
}

vec4 lookUp(sampler2D table, int place) {
  return texelFetch(table, ivec2(place % TABLE_WIDTH, place / TABLE_WIDTH), 0);
}
