import { load, names } from '../../../assets/models?sources';
import bath from '../../../assets/workshop/bath-duck.model.json';
import { vec3 } from '../../math/vector';
import type { Editor, Source } from '../editor';
import { boxOf, boxRound, cornersOf, middleOf } from './bounds';
import { createDesk, type Desk } from './desk';
import { type Doc, readDoc, type Selection, writeDoc } from './document';
import { createJointTool } from './joint-tool';
import { through } from './layout';
import { findProblems, modelFields } from './model-form';
import { copyChosen, deleteChosen } from './part-form';
import { createAddTool, createPlacingTools } from './part-tools';
import { loadStudio } from './studio';
import { copyOf } from './transforms';
import { createTree } from './tree';
import { createUvPane } from './uv-pane';
import { createUvTool, UV_TOOL } from './uv-tool';
import { createVertexTool } from './vertex-tool';

const GAMES: Record<string, string> = {
  mallard: 'Mallard Massacre',
  viral: 'Viral Assault',
  asteroids: 'Teapot Storm',
  mine: 'Deep Mine',
  penguins: 'Penguin Breakout',
};
const LEAST_FRAMED_RADIUS = 0.3;

const BALL: Doc = {
  version: 1,
  materials: { clay: { colour: '#c9825a', gloss: 0.4 } },
  parts: [{ name: 'body', material: 'clay', shape: { kind: 'globe', radius: 0.5, sides: 16 } }],
};

async function openShipped(path: string): Promise<Doc> {
  return readDoc(new TextEncoder().encode((await load()).default[path]), `${path}.model.json`);
}

function shippedFrom(group: string): Source<Doc>[] {
  return names
    .filter((path) => path.startsWith(`${group}/`))
    .map((path) => ({
      name: path.slice(group.length + 1),
      note: GAMES[group],
      make: () => openShipped(path),
    }));
}

function boundsOf({ work: { doc, selection = { path: [0] } } }: Desk) {
  const { matrix } = copyOf(doc, selection);
  const box = boxRound(cornersOf(boxOf(doc, selection.path)).map((corner) => through(matrix, corner)));
  return {
    centre: middleOf(box),
    radius: Math.max(vec3.distance(box.least, box.most) / 2, LEAST_FRAMED_RADIUS),
  };
}

export const editor: Editor<Doc, Selection> = {
  accent: '#ff9ad5',
  help: [
    'A model is a list of parts. Click one to move, paint or reshape it, and use Add to stick on another. Drag a part onto another in the list, and it moves with that one.',
    'Vertices drags single points. Texture lays faces on a picture, which may be your own. Joints makes parts swing.',
    'Play makes your model the duck in Mallard Massacre, at a duck’s size, flying toward Front.',
  ],
  starters: [
    {
      name: 'Bath duck',
      note: 'A few parts, and wings that flap',
      make: () => structuredClone(bath) as unknown as Doc,
    },
    { name: 'Lump of clay', note: 'One ball', make: () => structuredClone(BALL) },
    {
      name: 'Mallard',
      note: 'The game’s own duck',
      make: async () => ({ ...(await openShipped('mallard/duck')), simpler: undefined }),
    },
  ],
  shipped: Object.keys(GAMES).flatMap(shippedFrom),
  read: readDoc,
  write: writeDoc,
  problems: findProblems,
  bill: (file) => ({ id: 'mallard', level: { files: [file] } }),
  async mount(bench) {
    const desk = createDesk(bench);
    const joints = createJointTool(desk);
    const [move, turn, scale] = createPlacingTools(desk);
    const [tree, uvPane] = [createTree(desk), createUvPane(desk)];
    const draw = await loadStudio(desk);
    let steppedAside = 0;
    bench.stage.append(tree.node, uvPane.node);
    Object.assign(bench.orbit, { yaw: Math.PI + 0.7, pitch: 0.35 });
    return {
      tools: [move, turn, scale, createAddTool(desk), createVertexTool(desk), createUvTool(desk), joints],
      shortcuts: [
        { keys: ['Delete', 'Backspace'], does: 'delete the part', run: () => deleteChosen(desk) },
        { keys: ['c'], does: 'duplicate the part', run: () => copyChosen(desk) },
      ],
      fields: () => modelFields(desk),
      refresh() {
        const pane = bench.tool() === UV_TOOL ? uvPane : tree;
        for (const each of [tree, uvPane]) each.node.hidden = each !== pane;
        // The model steps aside for the texture.
        const aside = pane === uvPane ? uvPane.node.offsetWidth / 3 : 0;
        bench.orbit.pan(aside - steppedAside, 0);
        steppedAside = aside;
        pane.show();
      },
      bounds: () => boundsOf(desk),
      draw: (clock, seconds) => draw(clock, joints.pose(seconds)),
    };
  },
};
