import { isVectorColumn } from '../../components/columns';
import { select } from './select';
import type { World } from './world';

const float = new Float64Array(1);
const words = new Int32Array(float.buffer);

/** The two words of a hash in the making. */
type Digest = Int32Array;

function createDigest(): Digest {
  return Int32Array.of(0x811c9dc5, 0x9e3779b9);
}

function mixWord(digest: Digest, word: number): void {
  const low = Math.imul(digest[1] + word, 0xc2b2ae35);
  const high = Math.imul(digest[0] ^ word, 0x85ebca6b) ^ (low >>> 15);
  digest[0] = high;
  digest[1] = low ^ (high >>> 13);
}

function mixNumber(digest: Digest, value: number): void {
  float[0] = value;
  mixWord(digest, words[0]);
  mixWord(digest, words[1]);
}

// Every list begins with its length, so that no item can pass for part of the next list.
function mix(digest: Digest, value: unknown): void {
  if (typeof value === 'string') {
    mixWord(digest, value.length);
    for (let index = 0; index < value.length; index++) mixWord(digest, value.charCodeAt(index));
  } else if (typeof value === 'object' && value !== null) {
    // Names matter in a record such as a stock, whose keys vary.
    const parts =
      Object.getPrototypeOf(value) === Object.prototype ? Object.entries(value).flat() : Object.values(value);
    mixWord(digest, parts.length);
    for (const part of parts) mix(digest, part);
  } else mixNumber(digest, Number(value ?? 0));
}

function mixNumbers(digest: Digest, numbers: ArrayLike<number>, width: number, entities: Uint32Array): void {
  for (let index = 0; index < entities.length; index++) {
    for (let part = 0; part < width; part++) mixNumber(digest, numbers[entities[index] * width + part]);
  }
}

/** Thousands of entities may share one piece of data, such as an archetype, so each is walked only once. */
function mixData(digest: Digest, column: readonly unknown[], entities: Uint32Array): void {
  const walked = new Map<unknown, Digest>();
  for (const entity of entities) {
    let own = walked.get(column[entity]);
    if (!own) {
      own = createDigest();
      mix(own, column[entity]);
      walked.set(column[entity], own);
    }
    mixWord(digest, own[0]);
    mixWord(digest, own[1]);
  }
}

function mixColumn(digest: Digest, column: ArrayLike<number> | unknown[], entities: Uint32Array): void {
  if (!Array.isArray(column)) mixNumbers(digest, column, 1, entities);
  else if (isVectorColumn(column)) mixNumbers(digest, column.flat, column[0].length, entities);
  else mixData(digest, column, entities);
}

/** A fingerprint of everything that decides what happens next, as 16 hexadecimal digits. */
export function hashWorld(world: World): string {
  const digest = createDigest();
  const { tick, buttons, spawned, player, score, outcome, cheats, state, random } = world;
  mix(digest, [tick, buttons.held, spawned, player, score, outcome, cheats, state, random.getState()]);
  for (const component of Object.values(world.components)) {
    const entities = select(world, [component]);
    mixWord(digest, entities.length);
    for (let index = 0; index < entities.length; index++) mixWord(digest, entities[index]);
    for (const column of Object.values(component)) mixColumn(digest, column, entities);
  }
  return inHexadecimal(digest);
}

/** Tells files apart, but is no seal. Unlike `crypto.subtle`, it copies nothing and works over plain http. */
export function hashBytes(bytes: Uint8Array): string {
  const digest = createDigest();
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  mixWord(digest, bytes.length);
  let at = 0;
  for (; at + 4 <= bytes.length; at += 4) mixWord(digest, view.getInt32(at, true));
  for (; at < bytes.length; at++) mixWord(digest, bytes[at]);
  return inHexadecimal(digest);
}

function inHexadecimal(digest: Digest): string {
  return Array.from(digest, (word) => (word >>> 0).toString(16).padStart(8, '0')).join('');
}
