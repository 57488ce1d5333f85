import { WebIO } from '@gltf-transform/core';
import { figureOf } from '../../../src/formats/model/figure';
import { drake } from '../../../src/games/mallard/archetypes';
import { DUCK_REACH } from '../../../src/games/mallard/duck-shape';
import { game } from '../../../src/games/mallard/game';
import { MOST_TRIANGLES, readDuck } from '../../../src/games/mallard/own-duck';
import { FORWARD } from '../../../src/math/vector';
import { spawn } from '../../../src/sim/spawn';
import { bytesOf } from '../../workshop/editor-laws';
import { bathDuck, shipped } from '../../workshop/model/samples';

const only = (part) => ({
  version: 1,
  materials: { paint: { colour: '#ff0000' } },
  parts: [{ name: 'all', material: 'paint', ...part }],
});
const fileOf = (doc) => ({ name: 'my.model.json', bytes: bytesOf(JSON.stringify(doc)) });

test.each([
  ['the bath duck', bathDuck()],
  ['a teapot', shipped('asteroids/teapot')],
  ['a molecule', shipped('viral/aciclovir')],
  ['a tree', shipped('mallard/tree-pine')],
  ['a far, tiny ball', only({ shape: { kind: 'ball', radius: 0.01, detail: 3 }, position: [0, 40, -7] })],
])(
  '%s becomes a duck of the right size, at three levels, with the same triangles for bullets',
  async (_, doc) => {
    const { glb, finest, joints } = await readDuck(fileOf(doc).bytes, 'duck');
    const figure = figureOf(finest, joints);
    let reach = 0;
    for (let phase = 0; phase < 1; phase += 0.05) {
      figure.pose(phase);
      for (let at = 0; at < figure.corners.length; at += 3)
        reach = Math.max(reach, Math.hypot(...figure.corners.subarray(at, at + 3)));
    }
    expect(reach).toBeLessThan(DUCK_REACH);
    expect(reach).toBeGreaterThan(0.85 * DUCK_REACH);

    const primitives = (await new WebIO().readBinary(glb))
      .getRoot()
      .listMeshes()
      .flatMap((mesh) => mesh.listPrimitives());
    const drawn = (level, skin) =>
      primitives.filter(
        (each) =>
          each.getMaterial().getExtras().level === level && each.getMaterial().getExtras().skin === skin,
      );
    for (const [level, most] of MOST_TRIANGLES.entries()) {
      const count = drawn(level, 'hen').reduce((sum, each) => sum + each.getIndices().getCount() / 3, 0);
      expect(count).toBeGreaterThanOrEqual(4);
      expect(count).toBeLessThanOrEqual(1.25 * most);
    }
    expect(drawn(0, 'drake').map((each) => [...each.getAttribute('POSITION').getArray()])).toEqual(
      finest.map(({ positions }) => positions),
    );
  },
);

test('bullets pass through the hole of a duck that is a ring, and meet its rim', async () => {
  const ring = only({ shape: { kind: 'torus', radius: 5, thickness: 1, sides: 8, steps: 16 } });
  async function hitsIn([stage]) {
    const world = stage.populate(await stage.build(), {
      game: game.id,
      stage: 0,
      seed: 1,
      mode: 'rounds',
      difficulty: 'normal',
    });
    const duck = spawn(world, drake, { at: [0, 40, 0] });
    return [40, 41].map((height) => world.level.rayHitsShape(duck, [0, height, -5], FORWARD) < Infinity);
  }
  expect(await hitsIn(game.stagesIn({ files: [fileOf(ring)] }))).toEqual([false, true]);
  expect(await hitsIn(game.stages)).toEqual([true, false]);
});
