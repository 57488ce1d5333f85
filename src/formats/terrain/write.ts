import type { Terrain } from './schema';

/** Enough for the least 32-bit number. */
const MOST_DECIMALS = 60;

/** The fewest decimals that read back as the same 32-bit height. */
function finerText(height: number): string {
  let decimals = 3;
  while (decimals < MOST_DECIMALS && Math.fround(Number(height.toFixed(decimals))) !== height) decimals++;
  return height.toFixed(decimals);
}

const inline = (items: readonly unknown[]) => `[${items.map((item) => JSON.stringify(item)).join(', ')}]`;
const list = (lines: string[]) => (lines.length > 0 ? `[\n    ${lines.join(',\n    ')}\n  ]` : '[]');

/** The text of a `*.terrain.json` file: one tree, flock or row to a line. */
export function writeTerrain(terrain: Terrain): string {
  const { $schema, name, tiles, tileSize, waterLevel, hunter, trees, flocks, heights, cover } = terrain;
  const side = tiles + 1;
  // A terrain has far fewer different heights than corners, and it is written after every stroke.
  const texts = new Map<number, string>();
  function rowOfHeights(first: number): string {
    const words: string[] = [];
    for (const height of heights.subarray(first, first + side)) {
      const hundredths = Math.round(100 * height);
      const isTidy = Math.fround(hundredths / 100) === height;
      if (isTidy && !texts.has(hundredths)) texts.set(hundredths, String(hundredths / 100));
      words.push((isTidy && texts.get(hundredths)) || finerText(height));
    }
    return words.join(' ');
  }
  const rows = (textOf: (first: number) => string) =>
    list(Array.from({ length: side }, (_, row) => `"${textOf(row * side)}"`));
  const fields = {
    $schema: JSON.stringify($schema),
    version: 1,
    name: JSON.stringify(name),
    tileSize,
    waterLevel,
    hunter: inline(hunter),
    trees: list(trees.map(inline)),
    flocks: flocks.length > 0 ? list(flocks.map(inline)) : undefined,
    heights: rows(rowOfHeights),
    cover: rows((first) => cover.slice(first, first + side)),
  };
  const lines = Object.entries(fields).flatMap(([key, text]) =>
    text === undefined ? [] : `  "${key}": ${text}`,
  );
  return `{\n${lines.join(',\n')}\n}\n`;
}
