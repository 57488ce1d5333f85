import { NOBODY } from '../../../../../components/identity';
import { MOVES, TURNS } from '../../../../input/deeds';
import { inWords, keyName } from '../../../../input/key-names';
import type { HeldAction } from '../../../../sim/bindings';
import { archetypeOf, resolve } from '../../../../sim/entities';
import type { Frame } from '../../../../view/presentation';
import { CRAFTING_KEYS, walkingBindings } from '../../bindings';
import { cage, hatch } from '../../ship/archetypes';
import { ITEMS } from '../../ship/plan';
import { isExitOpen, type ShipWorld } from '../../state';
import { UPGRADES } from '../../upgrades';
import type { Captions } from '../panel';
import { canCraft, countOf, needsOf } from './instruments';

const key = (action: HeldAction) => keyName(walkingBindings, action);
const roomsSeen = ({ state }: ShipWorld) => state.seen.filter(Boolean).length;

/** What the key that uses things would do. */
function promptFor(world: ShipWorld): string {
  const thing = resolve(world, world.state.inReach);
  if (thing === NOBODY) return '';
  const archetype = archetypeOf(world, thing);
  const deed =
    archetype === cage
      ? 'free the penguin'
      : archetype === hatch
        ? 'try the hatch'
        : `take the ${archetype.name}`;
  return `${key('use')}: ${deed}`;
}

/** The first key that matters now and has not been used yet. */
function lessonFor(
  world: ShipWorld,
  isUnderFire: boolean,
  { hasUsed }: NonNullable<Frame['controls']>,
): string {
  const ready = UPGRADES.findIndex((upgrade) => canCraft(world, upgrade));
  const lessons: [boolean, string][] = [
    [isUnderFire && !hasUsed('fire'), `Press ${inWords(walkingBindings, 'fire')} to fire the shotgun`],
    [
      !hasUsed('forward'),
      `Use ${inWords(walkingBindings, ...MOVES)} to walk, and ${inWords(walkingBindings, ...TURNS)} to look`,
    ],
    [
      ready >= 0 && (world.state.upgrades.length === 0 || !isUnderFire),
      `Press ${key(CRAFTING_KEYS[ready])} to craft ${UPGRADES[ready]?.label}: ${UPGRADES[ready]?.effect.toLowerCase()}`,
    ],
    [roomsSeen(world) > 1 && !isUnderFire && !hasUsed('boost'), `Hold ${key('boost')} to sprint`],
    [isUnderFire && !hasUsed('jump'), `${key('jump')} jumps over a bolt`],
  ];
  return lessons.find(([matters]) => matters)?.[1] ?? '';
}

export function captionsOnFoot(
  world: ShipWorld,
  place: string,
  isUnderFire: boolean,
  controls: Frame['controls'],
): Captions {
  return {
    place,
    objective: isExitOpen(world.state) ? 'Get to the exit' : 'Free the penguins',
    hint: controls ? promptFor(world) || lessonFor(world, isUnderFire, controls) : '',
  };
}

/** The hotbar, the recipes and the map, in words. */
export function describeInstruments(world: ShipWorld): Record<string, string> {
  const recipes = UPGRADES.map((upgrade, index) => {
    const needs = needsOf(upgrade).map(([item, count]) => `${count} ${item}`);
    return `${index + 1} ${upgrade.label}: ${world.state.upgrades.includes(upgrade.name) ? 'fitted' : needs.join(', ')}`;
  });
  const [x, y, z] = world.components.Pose.position[world.player];
  return {
    Items: ITEMS.map((item) => `${countOf(world, item)} ${item}`).join(', '),
    Recipes: recipes.join('; '),
    'Rooms seen': String(roomsSeen(world)),
    Position: [x, z].map(Math.round).join(', '),
    Height: y.toFixed(1),
  };
}
