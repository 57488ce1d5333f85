import { select } from './select';
import type { World } from './world';

const float = new Float64Array(1);
const words = new Uint32Array(float.buffer);

/** A fingerprint of everything that decides what happens next, as 16 hexadecimal digits. */
export function hashWorld(world: World): string {
  let high = 0x811c9dc5;
  let low = 0x9e3779b9;

  function mixWord(word: number): void {
    high = Math.imul(high ^ word, 0x85ebca6b);
    low = Math.imul(low + word, 0xc2b2ae35);
    high ^= low >>> 15;
    low ^= high >>> 13;
  }

  // Every list begins with its length, so that no item can pass for part of the next list.
  function mix(value: unknown): void {
    if (typeof value === 'string') {
      mixWord(value.length);
      for (let index = 0; index < value.length; index++) mixWord(value.charCodeAt(index));
    } else if (typeof value === 'object' && value !== null) {
      const parts = Object.values(value);
      mixWord(parts.length);
      for (const part of parts) mix(part);
    } else {
      float[0] = Number(value ?? 0);
      mixWord(words[0]);
      mixWord(words[1]);
    }
  }

  const { tick, spawned, player, score, outcome, cheats, state, random } = world;
  mix([tick, spawned, player, score, outcome, cheats, state, random.getState()]);
  for (const component of Object.values(world.components)) {
    const columns: ArrayLike<unknown>[] = Object.values(component);
    const entities = select(world, [component]);
    mixWord(entities.length);
    for (const entity of entities) {
      mix(entity);
      for (const column of columns) mix(column[entity]);
    }
  }
  return [high, low].map((word) => (word >>> 0).toString(16).padStart(8, '0')).join('');
}
