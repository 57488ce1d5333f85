import type { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial';
import { Mesh } from '@babylonjs/core/Meshes/mesh';
import type { Scene } from '@babylonjs/core/scene';
import words from '../../../../../assets/penguins/words.json';
import { linearChannelsOf } from '../../../../formats/texture/colour';
import { fromAxisAngle, rotation } from '../../../../math/rotation';
import { UP, vec3, vector } from '../../../../math/vector';
import type { CelPainter } from '../../../../view/cel/painter';
import { createModelBatch, type ModelBatch } from '../../../../view/model-batch';
import { atHeight, NO_ROOM, QUARTERS, type ShipPlan, spotIn } from '../../ship/plan';
import fragmentSource from '../shaders/room.fragment.glsl';
import vertexSource from '../shaders/room.vertex.glsl';
import { KINDS, kindOf, paintSigns, SCHEMES, SIGNS } from './decor';
import { buildPieces, LAMP_HEIGHT, PARTS, type Piece, SIGN } from './pieces';

export const QUARTER_TURNS = QUARTERS.map((turns) => fromAxisAngle(rotation(), UP, (turns * Math.PI) / 2));

/** The floor has a corner right under the lamp, and software rendering fails to clip one that is exactly there. */
const OFF_CENTRE = [0.003, 0.002] as const;

const CONSTANTS = {
  ...Object.fromEntries(PARTS.map((part, index) => [part, index])),
  SCHEME_COLOURS: 3 * KINDS.length,
  SIGN_ROWS: `float(${SIGNS.length})`,
  SIGN_HEIGHT: SIGN.above,
  SIGN_SIZE: `vec2(${SIGN.width}, ${SIGN.height})`,
  LAMP_HEIGHT,
};

interface Shown {
  plan: ShipPlan;
  names: readonly string[];
  rooms: readonly number[];
  lit: number;
}

function meshOf(name: string, piece: Piece, material: ShaderMaterial): Mesh {
  const [positions, normals, parts]: number[][] = [[], [], []];
  PARTS.forEach((part, index) => {
    positions.push(...(piece[part] ?? []));
    while (3 * parts.length < positions.length) parts.push(index);
  });
  for (let first = 0; first < positions.length; first += 9) {
    const [a, b, c] = [0, 3, 6].map((corner) =>
      vector(...positions.slice(first + corner, first + corner + 3)),
    );
    vec3.normalize(a, vec3.cross(a, vec3.subtract(b, b, a), vec3.subtract(c, c, a)));
    normals.push(...a, ...a, ...a);
  }
  const mesh = new Mesh(name, material.getScene());
  mesh.setVerticesData('position', positions).setVerticesData('normal', normals);
  mesh.setVerticesData('part', parts, false, 1);
  mesh.setIndices(parts.map((_, corner) => corner));
  return Object.assign(mesh, {
    material,
    sideOrientation: Mesh.BACKSIDE,
    alwaysSelectAsActiveMesh: true,
    doNotSyncBoundingInfo: true,
    isVisible: false,
  });
}

/** The walls, floors and ceilings: one batch for each shape of room, and for each kind of side. */
export async function loadRooms(scene: Scene, { lighting, lamp, withShadows }: CelPainter) {
  const material = lighting.material('rooms', vertexSource, fragmentSource, {
    attributes: ['position', 'normal', 'part', 'glaze'],
    defines: Object.entries(CONSTANTS).map(([name, value]) => `#define ${name} ${value}`),
  });
  lamp.dress(material);
  material.setTexture('signs', paintSigns(scene));
  material.setArray3(
    'schemes',
    Object.values(SCHEMES).flatMap((scheme) => scheme.flatMap(linearChannelsOf)),
  );

  const pieces = buildPieces();
  const batches = Object.fromEntries(
    Object.entries(pieces).map(([name, piece]) => {
      const batch = createModelBatch([meshOf(name, piece, material)]);
      return [name, name === 'lamp' ? batch : withShadows(batch)];
    }),
  ) as Record<keyof typeof pieces, ModelBatch>;
  await material.forceCompilationAsync(batches.lamp.meshes[0], { useInstances: true });

  function drawRoom({ plan: { rooms, exit }, names, lit }: Shown, index: number): void {
    const room = rooms[index];
    const middle = atHeight(spotIn(room, OFF_CENTRE), 0);
    const add = (piece: keyof typeof pieces, turns = 0, sign = '') => {
      const colour = [KINDS.indexOf(kindOf(room)), SIGNS.indexOf(sign), Number(index !== lit)] as const;
      batches[piece].add(middle, QUARTER_TURNS[turns], 1, 0, 0, { colour, metal: 0, gloss: 0 });
    };
    add(room.shape);
    add('lamp');
    room.doors.forEach((beyond, side) => {
      if (beyond !== NO_ROOM) add('doorway', side, names[beyond]);
      else if (index === exit.room && side === exit.side) add('hatchway', side, words.wayOut);
      else add('window', side, words.notices[(index + side) % words.notices.length]);
    });
  }

  /** Draws some of a ship's rooms for this frame, or hides them all. */
  return (shown?: Shown): void => {
    for (const batch of Object.values(batches)) batch.begin();
    if (shown) for (const index of shown.rooms) drawRoom(shown, index);
    for (const batch of Object.values(batches)) batch.end();
  };
}

export type Rooms = Awaited<ReturnType<typeof loadRooms>>;
