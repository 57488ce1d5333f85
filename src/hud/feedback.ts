import { directionTo, type Vec3, vec3, vector } from '../math/vector';
import type { World } from '../sim/world';
import type { Colour } from '../view/lighting';
import type { Markers } from './markers';

const SECONDS = { hit: 0.18, blow: 1.3, points: 1.1 };
/** More at once would hide the game. */
const MOST_AWARDS = 6;
/** Each drifts its own way, so that those from one spot can be told apart. */
const AWARD_DRIFT = 0.4;
/** Points won within this many seconds and units of the last are added to them, and not written over them. */
const SAME_AWARD = { seconds: 0.45, distance: 12 };
const WHITE: Colour = [1, 1, 1];
const GOLD: Colour = [1, 0.85, 0.4];

/** The crosshair, and the answers round it: hits landed, the direction of blows taken, and points won. */
export interface Feedback {
  react(): void;
  draw(clock: number, crosshair: { x: number; y: number; colour: Colour }): void;
}

export function createFeedback(markers: Markers, world: World, blowColour = WHITE): Feedback {
  const source = vector();
  let clock = 0;
  let hitAt = -Infinity;
  let blows: { from: Vec3; since: number }[] = [];
  let awards: { at: Vec3; points: number; since: number }[] = [];

  function noteAward(at: Vec3, points: number): void {
    const last = awards.at(-1);
    if (last && clock - last.since < SAME_AWARD.seconds && vec3.distance(last.at, at) < SAME_AWARD.distance)
      last.points += points;
    else awards.push({ at, points, since: clock });
  }

  return {
    react() {
      for (const event of world.events) {
        if (event.type === 'scored') noteAward(event.at, event.points);
        if (event.type !== 'hurt') continue;
        if (event.entity === world.player)
          blows.push({ from: directionTo(vector(), event.at, event.from), since: clock });
        else if (event.by === 'player') hitAt = clock;
      }
      blows = blows.filter(({ since }) => clock - since < SECONDS.blow);
      awards = awards.filter(({ since }) => clock - since < SECONDS.points).slice(-MOST_AWARDS);
    },
    draw(now, { x, y, colour }) {
      clock = now;
      markers.add('crosshair', x, y, 0.06, colour, 0.9);
      if (clock - hitAt < SECONDS.hit)
        markers.add('hit', x, y, 0.085, WHITE, 1 - (clock - hitAt) / SECONDS.hit);

      for (const { from, since } of blows) {
        vec3.scaleAndAdd(source, world.components.Pose.position[world.player], from, 1000);
        markers.pointTo('arc', source, 0.48, 0.16, blowColour, 1 - (clock - since) / SECONDS.blow);
      }
      for (const { at, points, since } of awards) {
        const age = (clock - since) / SECONDS.points;
        const seen = markers.onScreen(at);
        if (seen && age < 1)
          markers.write(
            `+${points}`,
            seen[0] + AWARD_DRIFT * age * Math.sin(97 * since),
            seen[1] + 0.08 + 0.16 * age,
            0.036,
            GOLD,
            2 * (1 - age),
          );
      }
    },
  };
}
