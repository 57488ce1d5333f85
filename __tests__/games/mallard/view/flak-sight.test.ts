import { drake, flak, shell } from '../../../../src/games/mallard/archetypes';
import { createFlakSight } from '../../../../src/games/mallard/view/flak-sight';
import { vec3 } from '../../../../src/math/vector';
import { WEAPON_BUTTONS } from '../../../../src/sim/command';
import { TICK_SECONDS } from '../../../../src/sim/time';
import { positionOf } from '../../../sim/tiny-worlds';
import { emptySky, play, putAhead } from '../small-marsh';

function armedWith(weapon) {
  const world = emptySky();
  play(world, 1, { buttons: WEAPON_BUTTONS[weapon] });
  return { world, sight: createFlakSight(world) };
}

test('the lead is where a shell and a crossing duck arrive together', () => {
  const { world, sight } = armedWith(2);
  putAhead(world, drake, [0, 0, 45], [11, 0, 0]);
  const { duck, lead } = sight();
  const shellSeconds = vec3.distance(positionOf(world, world.player), lead) / flak.shotSpeed;
  expect((lead[0] - duck[0]) / 11).toBeCloseTo(shellSeconds, 2);
});

test('it keeps to its duck when another crosses the line of fire', () => {
  const { world, sight } = armedWith(2);
  const first = putAhead(world, drake, [3, 0, 45]);
  sight();
  putAhead(world, drake, [0, 0, 45]);
  expect(sight().duck).toEqual(positionOf(world, first));
});

test.each([
  ['with another weapon', 0, [0, 0, 45]],
  ['for a duck that a shell cannot reach', 2, [0, 0, flak.shotSpeed * shell.lifeTicks * TICK_SECONDS + 5]],
  ['for a duck off to the side', 2, [20, 0, 45]],
])('it marks nothing %s', (_, weapon, offset) => {
  const { world, sight } = armedWith(weapon);
  putAhead(world, drake, offset);
  expect(sight()).toBeUndefined();
});
