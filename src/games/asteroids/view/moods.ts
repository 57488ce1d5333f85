import { between, type Random } from '../../../math/random';
import { vec3 } from '../../../math/vector';
import type { Colour } from '../../../view/lighting';
import { easing } from '../../../view/poses';
import type { Frame } from '../../../view/presentation';
import { secondsPlayed } from '../rules/field';
import type { StormWorld } from '../state';
import { WAVE_SECONDS, WAVES } from '../waves';
import type { SkyMood } from './sky';

/** For each wave and the finale: what the nebula's red and its green become, and the seconds between flashes of lightning. */
const MOODS: readonly { red: Colour; green: Colour; calmSeconds: number }[] = [
  { red: [1, 0, 0], green: [0, 1, 0], calmSeconds: 14 },
  { red: [0.22, 0.22, 0.9], green: [0, 1, 0.2], calmSeconds: 12 },
  { red: [1, 0.3, -0.12], green: [0.1, 0.6, 0.25], calmSeconds: 10 },
  { red: [0.9, 0.16, 0.25], green: [1, 0.2, 0.3], calmSeconds: 8 },
  { red: [0.05, 0.55, 0.15], green: [0, 0.9, -0.2], calmSeconds: 6 },
  { red: [0.65, 0, 0.6], green: [0.5, 0.35, 0.4], calmSeconds: 4 },
  { red: [1, 0.14, -0.4], green: [1.1, 0.12, -0.6], calmSeconds: 3 },
];
/** As rates. */
const CHANGE = 0.9;
const FLASH_FADE = 5;
/** On the sky's chart, where the banks of gas are. */
const FLASH_REACH = 0.33;

/** Classic goes round the waves' moods for ever. */
function moodOf(world: StormWorld) {
  const { storm, wave } = world.state;
  return MOODS[storm ? wave : Math.floor(secondsPlayed(world) / WAVE_SECONDS) % WAVES.length];
}

/** Gives a function that turns the sky toward the colours of the moment, and lights it with sheet lightning. */
export function followMood({ red, green, lightning }: SkyMood, world: StormWorld, random: Random) {
  let untilFlash = moodOf(world).calmSeconds;
  vec3.copy(red, moodOf(world).red);
  vec3.copy(green, moodOf(world).green);

  return ({ seconds, pulse }: Frame): void => {
    const mood = moodOf(world);
    vec3.lerp(red, red, mood.red, easing(CHANGE, seconds));
    vec3.lerp(green, green, mood.green, easing(CHANGE, seconds));
    lightning[2] *= 1 - easing(FLASH_FADE, seconds);
    untilFlash -= seconds;
    if (untilFlash > 0 || !pulse) return;
    untilFlash = mood.calmSeconds * between(random, 0.6, 1.4);
    const angle = between(random, 0, Math.PI);
    vec3.set(lightning, FLASH_REACH * Math.cos(angle), 0.8 * FLASH_REACH * Math.sin(angle), 1);
  };
}
