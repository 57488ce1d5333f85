import words from '../../../assets/mine/words.json';
import { buildArena, simulate } from '../../../src/cli/headless';
import { bakeLight } from '../../../src/formats/mine/light-map';
import { createSight } from '../../../src/formats/mine/sight';
import { createPilot } from '../../../src/games/mine/autopilot';
import { game } from '../../../src/games/mine/game';
import { seededRandom } from '../../../src/math/random';
import { withLevel } from '../../../src/sim/opened-level';
import { BACK, blockLevel, doorway, packHog, writeLevel } from '../../formats/descent/level-writer';
import { mangle, randomLevel } from '../../formats/descent/random-levels';
import { corridor } from '../../formats/mine/tiny-mines';
import { describeWithSamples, sampleFile } from '../../sample-data';
import { depthOf, play, SETUP, smallMine } from './small-mine';

async function fly(bytes, ticks = 6000) {
  const arena = await buildArena(withLevel(game, { files: [{ name: 'misnamed.txt', bytes }] }), SETUP);
  return { ...simulate(arena, SETUP, 'ace', ticks), works: arena.stages[0].built };
}
const at = (segment) => ({ segment, position: [0, 0, 20 * segment] });
const WON = { outcome: 'won', escapes: 0 };

/** The key is inside a robot, the core is behind its door, and the exit opens once the core is gone. */
const mission = (core, versions) =>
  writeLevel(
    blockLevel(corridor(12), {
      versions,
      objects: [
        { type: 2, id: 3, drop: [7, 4, 1], ...at(2) },
        { ...core, ...at(8) },
      ],
      walls: [...doorway(3, { type: 2, key: 2 }), ...doorway(10, { type: 2, flags: 8, trigger: 0 })],
      triggers: [{ action: 3 }],
      reactorTargets: [[10, BACK]],
    }),
  );

test('the ace wins each level of an archive in turn', async () => {
  const { report, run } = await fly(
    packHog({ 'A.RDL': mission({ type: 9 }, [1, 25]), 'b.rl2': mission({ type: 9 }, [27, 40]) }),
  );
  expect([report, run.stage]).toMatchObject([WON, 1]);
});

test('a level of an archive is not read until its stage is built', async () => {
  const bytes = packHog({ 'a.rdl': writeLevel(blockLevel(corridor(1))), 'b.rdl': Buffer.from('LVLP') });
  const [first, second] = game.stagesIn({ files: [{ name: 'two.hog', bytes }] });
  expect((await first.build()).briefing[0]).toContain(words.opened.none.noExit);
  await expect(second.build()).rejects.toThrow('two.hog: b.rdl: the file is cut off');
});

test('a door that is locked from behind lets the ace through from the front alone', async () => {
  const flyAt = (...halves) => {
    const walls = [...doorway(2, ...halves), { segment: 3, side: BACK, type: 4, trigger: 0 }];
    return fly(writeLevel(blockLevel(corridor(5), { walls, triggers: [{ action: 3 }] })), 600);
  };
  expect((await flyAt({ type: 2 }, { type: 2, flags: 8 })).report).toMatchObject(WON);
  expect((await flyAt({ type: 2, flags: 8 }, { type: 2 })).report.outcome).toBe('running');
});

test('with nothing to do, the ace flies to the far end of a mine and back', () => {
  const world = smallMine({ blocks: corridor(6) });
  const pilot = createPilot('ace', world, 1);
  const depths = Array.from({ length: 900 }, () => play(world, 1, pilot()) && depthOf(world));
  const farthest = depths.findIndex((depth) => depth > 45);
  expect(farthest).toBeGreaterThan(0);
  expect(Math.min(...depths.slice(farthest))).toBeLessThan(5);
});

test('a mangled level is lit, seen and played, and nothing escapes', async () => {
  for (let seed = 0; seed < 18; seed++) {
    const random = seededRandom(seed);
    const { report, works } = await fly(writeLevel(mangle(random, randomLevel(random, 1 + (seed % 9)))), 400);
    const light = bakeLight(works.mine).layers.flatMap(({ tiles }) => [...tiles.values()]);
    const view = {
      position: works.mine.objects[0].at,
      facing: [0, 0, 0, 1],
      tanHalfWidth: 1,
      tanHalfHeight: 1,
      reach: 200,
    };

    expect({ seed, escapes: report.escapes }).toEqual({ seed, escapes: 0 });
    expect(
      [...light, works.survey.centres, works.survey.widthOfLink].every((values) =>
        values.every(Number.isFinite),
      ),
    ).toBe(true);
    expect(createSight(works.mine)(view, () => true)).toContain(1);
  }
}, 60_000);

describeWithSamples('the sample levels', () => {
  const bytesOf = (name) => sampleFile(`levels/${name}`).bytes;

  test('the ace wins the two that can be won, packed in an archive, and explores the next', async () => {
    const names = ['test.rdl', 'test.rl2', 'new_save.rdl'];
    const { report, run } = await fly(
      packHog(Object.fromEntries(names.map((name) => [name, bytesOf(name)]))),
      9000,
    );
    expect([report, run.stage]).toMatchObject([{ outcome: 'running', escapes: 0 }, 2]);
  }, 60_000);
});
