import fc from 'fast-check';
import { PICKUP_KINDS, ROBOT_KINDS, TEXTURES, WALL_KINDS } from '../../../src/formats/mine/schema';
import { solidSides } from '../../../src/formats/mine/triangles';
import { fromAxisAngle, rotation } from '../../../src/math/rotation';
import { Refusal } from '../../../src/sim/refusal';
import {
  draftOf,
  moveLevel,
  nameOf,
  withBriefing,
  withLevels,
  withMine,
} from '../../../src/workshop/mine/draft';
import { digTunnel, namePlace, paint, removeCube } from '../../../src/workshop/mine/edits/cubes';
import * as fittings from '../../../src/workshop/mine/edits/fittings';
import { assembled, sideCentre } from '../../../src/workshop/mine/edits/geometry';
import { bridge, weld } from '../../../src/workshop/mine/edits/joins';
import { FITTINGS } from '../../../src/workshop/mine/edits/lists';
import { remove, transform } from '../../../src/workshop/mine/edits/parts';
import { connect, disconnect, wiresOf } from '../../../src/workshop/mine/edits/wires';
import { readDraft, writeDraft } from '../../../src/workshop/mine/files';
import { bareMine, smallMine, WARM_LIGHT } from '../../../src/workshop/mine/starters';
import { testEditorLaws } from '../editor-laws';

const number = (min, max) => fc.double({ min, max, noNaN: true });
const triple = (part) => fc.tuple(part, part, part);
const words = fc.string({ unit: 'binary', minLength: 1, maxLength: 25 });
const any = fc.nat();

/** An edit that has nothing to act on is refused, as the editor's own are. */
function nth(list, n) {
  if (list.length === 0) throw new Refusal();
  return list[n % list.length];
}
const indexIn = (list, n) => nth([...list.keys()], n);
const solid = (mine, n) => nth(solidSides(assembled(mine)), n);
const anySide = (mine, n) => n % (6 * mine.cubes.length);
const spot = (mine, n) => ({ side: solid(mine, n), at: sideCentre(mine, solid(mine, n)) });

function partOf(mine, kind, n) {
  if (kind === 'side') return { kind, index: anySide(mine, n) };
  if (kind === 'edge') return { kind, index: indexIn(mine.corners, n), other: indexIn(mine.corners, n + 1) };
  return { kind, index: indexIn(mine[kind] ?? mine[`${kind}s`], n) };
}

const draftEdit = (apply, ...given) =>
  fc.tuple(...given).map((values) => (draft) => {
    try {
      return apply(draft, ...values);
    } catch (error) {
      if (error instanceof Refusal) return draft;
      throw error;
    }
  });
const edit = (apply, ...given) =>
  draftEdit(
    (draft, n, ...values) =>
      withMine(draft, indexIn(draft.levels, n), apply(nth(draft.levels, n).mine, ...values)),
    any,
    ...given,
  );

const kinds = fc.constantFrom('cube', 'side', 'edge', 'corner', ...FITTINGS);
const changes = fc.record({
  // Some of these go past the edge of the world.
  move: triple(fc.oneof(number(-8, 8), number(-50_000, 50_000))),
  turn: number(-3, 3).map((angle) => fromAxisAngle(rotation(), [0, 0.6, 0.8], angle)),
  scale: triple(number(-1, 3)),
});
const wirings = fc.constantFrom(
  ['walls', 'open'],
  ['walls', 'shut'],
  ['walls', 'unlock'],
  ['lamps', 'lightsOn'],
  ['lamps', 'lightsOff'],
  ['objects', 'ambush'],
  ['generators', 'ambush'],
);
const things = fc.constantFrom('start', 'reactor', 'generator', ...ROBOT_KINDS, ...PICKUP_KINDS);

testEditorLaws({
  documents: fc.constantFrom(draftOf(smallMine('Small')), draftOf(bareMine('Bare'))),
  edits: fc.oneof(
    edit(
      (mine, n, depth, count) => digTunnel(mine, solid(mine, n), depth, count),
      any,
      number(2, 40),
      fc.nat(4),
    ),
    edit((mine, n) => removeCube(mine, indexIn(mine.cubes, n)), any),
    edit(
      (mine, join, n, m) => join(mine, solid(mine, n), solid(mine, m)),
      fc.constantFrom(weld, bridge),
      any,
      any,
    ),
    edit((mine, kind, n, change) => transform(mine, partOf(mine, kind, n), change), kinds, any, changes),
    edit((mine, kind, n) => remove(mine, partOf(mine, kind, n)), kinds, any),
    edit((mine, n, texture) => paint(mine, [anySide(mine, n)], texture), any, fc.constantFrom(...TEXTURES)),
    edit((mine, n, name) => namePlace(mine, indexIn(mine.cubes, n), name), any, words),
    edit((mine, n, kind) => fittings.placeThing(mine, spot(mine, n), kind)[0], any, things),
    edit((mine, n) => fittings.addLamp(mine, spot(mine, n), WARM_LIGHT), any),
    edit(
      (mine, n, kind) => fittings.setWall(mine, anySide(mine, n), { kind }),
      any,
      fc.constantFrom(...WALL_KINDS),
    ),
    edit((mine, n) => fittings.addSwitch(mine, spot(mine, n)), any),
    edit((mine, n) => fittings.addTripwire(mine, anySide(mine, n)), any),
    edit((mine, n) => fittings.addExit(mine, solid(mine, n)), any),
    edit(
      (mine, n, m, [kind, effect]) => connect(mine, indexIn(mine.triggers, n), partOf(mine, kind, m), effect),
      any,
      any,
      wirings,
    ),
    edit((mine, n) => disconnect(mine, nth(wiresOf(mine), n)), any),
    draftEdit(
      (draft, name) => withLevels(draft, [...draft.levels, ...draftOf(bareMine(name)).levels]),
      words,
    ),
    draftEdit((draft, n) => withLevels(draft, draft.levels.toSpliced(indexIn(draft.levels, n), 1)), any),
    draftEdit(
      (draft, n, m) => moveLevel(draft, indexIn(draft.levels, n), indexIn(draft.levels, m)),
      any,
      any,
    ),
    draftEdit(
      (draft, n, lines) => withBriefing(draft, indexIn(draft.levels, n), lines.join('\r\n')),
      any,
      fc.array(words),
    ),
  ),
  read: readDraft,
  write: (draft) => writeDraft(draft, nameOf(draft)),
  numRuns: 100,
});
