import { BOUNDS } from '../../formats/terrain/arena';
import { findProblems, type Thing } from '../../formats/terrain/problems';
import { readTerrain } from '../../formats/terrain/read';
import { MOST_TILES, parseTerrain, type Terrain } from '../../formats/terrain/schema';
import { writeTerrain } from '../../formats/terrain/write';
import type { Editor, Source } from '../editor';
import { readPicture } from '../shell/picture';
import { createBrushTools } from './brush-tools';
import { deleteSelection, terrainFields } from './forms';
import { footOf, heartOf, loadScenery } from './scenery';
import { flatTerrain, noisyTerrain, picturedTerrain, USUAL_TILES } from './starters';
import { tetherCamera } from './tether';
import { createThingTools } from './thing-tools';

const SELECTION_RADIUS = 25;

const anySeed = () => crypto.getRandomValues(new Uint32Array(1))[0];

function shipped(name: string, note: string, load: () => Promise<{ default: unknown }>): Source<Terrain> {
  return { name, note, make: async () => parseTerrain((await load()).default) };
}

export const editor: Editor<Terrain, Thing> = {
  accent: '#ffc24a',
  help: [
    'Make a landscape for Mallard Massacre. Choose a tool on the left, and use it on the ground. Whatever lies below the water level is a lake.',
    'The hunt stays inside the circle, and the rest is scenery. Ducks start from your flocks, or near the middle if you place none.',
  ],
  starters: [
    {
      name: 'Lake and hills',
      note: 'Made from noise, and different each time',
      make: () => noisyTerrain(anySeed()),
    },
    { name: 'Flat', note: 'A bare meadow, just above the water', make: () => flatTerrain() },
    {
      name: 'From a picture…',
      note: 'A greyscale image: black is deep water, and white is a peak',
      asksFor: 'image/*',
      make: async (file) => picturedTerrain((await readPicture(file as File, USUAL_TILES + 1)).data),
    },
    {
      name: 'Wide country',
      note: 'Lake and hills, at the largest size',
      make: () => noisyTerrain(anySeed(), MOST_TILES),
    },
  ],
  shipped: [
    shipped('Marsh', 'A lake in meadows', () => import('../../../assets/mallard/marsh.terrain.json')),
    shipped(
      'Loch',
      'A long water between mountains',
      () => import('../../../assets/mallard/loch.terrain.json'),
    ),
    shipped('Delta', 'A maze of channels', () => import('../../../assets/mallard/delta.terrain.json')),
  ],
  read: readTerrain,
  write: (terrain, name) => writeTerrain({ ...terrain, name }),
  nameOf: ({ name }) => name,
  problems: (terrain) => findProblems(terrain).map(({ message, thing }) => ({ message, selection: thing })),
  bill: (file) => ({ id: 'mallard', level: { files: [file] } }),
  async mount(bench) {
    const { work } = bench;
    const brushes = createBrushTools(bench);
    const keepOverGround = tetherCamera(bench);
    const drawScenery = await loadScenery(bench);
    return {
      tools: [...brushes.tools, ...createThingTools(bench)],
      shortcuts: [
        ...brushes.shortcuts,
        { keys: ['Delete', 'Backspace'], does: 'delete the selection', run: () => deleteSelection(bench) },
      ],
      fields: () => terrainFields(bench),
      bounds: () =>
        work.selection
          ? { centre: heartOf(work.doc, work.selection), radius: SELECTION_RADIUS }
          : { centre: footOf(work.doc, [0, 0]), radius: BOUNDS.radius },
      draw(clock, seconds) {
        keepOverGround();
        drawScenery(clock, seconds);
      },
    };
  },
};
