import words from '../../../assets/viral/words.json';
import { buildArena, simulate } from '../../../src/cli/headless';
import { doughnut, gem, interferon, virus } from '../../../src/games/viral/archetypes';
import { playerIsInHeart } from '../../../src/games/viral/bearings';
import { game } from '../../../src/games/viral/game';
import { bodyFromScan } from '../../../src/games/viral/opened-scan';
import { BLAST_RADIUS } from '../../../src/games/viral/rules/boss-phases';
import { briefingFor } from '../../../src/games/viral/view/briefing';
import { panelModel } from '../../../src/games/viral/view/panel';
import { withLevel } from '../../../src/sim/opened-level';
import { ticksIn } from '../../../src/sim/time';
import { centreOf } from '../../../src/space/cells';
import { inSight } from '../../../src/space/sight';
import { mrAngiogram } from '../../formats/scan/phantoms';
import { countFlaws, volumeOf } from '../../formats/scan/shapes';
import { describeWithSamples, sampleFile } from '../../sample-data';
import { positionOf } from '../../sim/tiny-worlds';
import { allOf, newGame } from './small-body';

describe('an MR angiogram', () => {
  const shares = [];
  let body = null;
  beforeAll(async () => {
    body = await bodyFromScan(mrAngiogram(), {}, (share) => shares.push(share));
  });

  test('builds with steady progress, and is closed at all ten levels', () => {
    expect(shares.length).toBeGreaterThan(5);
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
    expect(body.levels.map(countFlaws)).toEqual(Array(10).fill(0));
  });

  test('starts far from a boss whose fever can be escaped', () => {
    const world = newGame({}, body);
    const [boss] = allOf(world, interferon);
    expect(playerIsInHeart(world)).toBe(false);
    expect(world.level.chart.toHeart[body.start]).toBeGreaterThan(200);
    expect(world.level.space.clearance(positionOf(world, boss), 99)).toBeGreaterThan(
      BLAST_RADIUS + 2 * virus.radius,
    );
  });

  test('has pickups only in sight of cells that lead to the heart', () => {
    const world = newGame({}, body);
    const { space, cells, chart } = world.level;
    const pickups = allOf(world, gem, doughnut).map((entity) => positionOf(world, entity));
    expect(pickups.length).toBeGreaterThan(5);
    for (const at of pickups) {
      expect(chart.toHeart[cells.cellAt(at)]).toBeLessThan(Infinity);
      expect(inSight(space, at, centreOf([], cells.graph, cells.cellAt(at)))).toBe(true);
      expect(space.clearance(at, 9)).toBeGreaterThan(virus.radius);
    }
  });

  test('is described without the built-in anatomy or its story', () => {
    const { place, objective } = panelModel(newGame({}, body), body, 10, undefined);
    const { paragraphs } = briefingFor(body);
    expect(place).toBe('The main way');
    expect([objective, ...paragraphs].join()).not.toMatch(/drawing pin|femoral|heart/);
    expect(briefingFor({ scan: { hollowed: true } }).paragraphs).toContain(words.scan.hollow);
    expect(briefingFor({}).paragraphs).toEqual(words.story);
  });
});

test.each([
  ['too thin', volumeOf([40, 40, 1], ([x]) => x), {}],
  ['No voxel', volumeOf([8, 8, 8], ([x]) => x), { range: { least: 50, most: 60 } }],
  ['wide enough', volumeOf([8, 8, 8], (at) => Number(at.join() === '4,4,4')), {}],
  ['the same value', volumeOf([8, 8, 8], () => 0), {}],
])('what cannot be played is refused with its cause (%s) and what to try', async (cause, scan, choice) => {
  await expect(bodyFromScan(scan, choice)).rejects.toThrow(new RegExp(`${cause}.*\\. (Try|Open) `));
});

describeWithSamples('a real scan', () => {
  test('is won by ace with no threshold given', async () => {
    const setup = { game: game.id, stage: 0, seed: 1, difficulty: 'normal' };
    const files = [sampleFile('scans/real/aorta_mask.nii.gz')];
    const arena = await buildArena(withLevel(game, { files }), setup);
    expect(simulate(arena, setup, 'ace', ticksIn(600)).report).toMatchObject({ outcome: 'won', escapes: 0 });
  });
});
