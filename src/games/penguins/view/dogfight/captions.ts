import { inWords, keyName } from '../../../../input/key-names';
import type { HeldAction } from '../../../../sim/bindings';
import type { Frame } from '../../../../view/presentation';
import { flyingBindings } from '../../bindings';
import type { DogfightWorld } from '../../state';
import type { Captions } from '../panel';

const key = (action: HeldAction) => keyName(flyingBindings, action);

/** The first key that matters now and has not been used yet. Each is offered for one wave. */
function lessonFor({ state: { wave } }: DogfightWorld, { hasUsed }: NonNullable<Frame['controls']>): string {
  const lessons: [boolean, string][] = [
    [
      wave === 0,
      `Steer with ${inWords(flyingBindings, 'turnDown', 'turnLeft', 'turnUp', 'turnRight')}. ${key('turnDown')} dives and ${key('turnUp')} climbs`,
    ],
    [wave === 1, `Aim at the white diamond, and fire with ${inWords(flyingBindings, 'fire')}`],
    [
      wave === 2 && !hasUsed('rollLeft') && !hasUsed('rollRight'),
      `${key('rollLeft')} and ${key('rollRight')} roll, and ${key('boost')} boosts`,
    ],
  ];
  return lessons.find(([matters]) => matters)?.[1] ?? '';
}

export function captionsInFlight(
  world: DogfightWorld,
  fighters: number,
  controls: Frame['controls'],
): Captions {
  const left = fighters === 0 ? '' : `${fighters} ${fighters === 1 ? 'fighter' : 'fighters'} left`;
  return {
    place: 'Outside',
    objective: world.state.isReactorExposed ? 'Destroy the reactor' : left,
    hint: controls ? lessonFor(world, controls) : '',
  };
}
