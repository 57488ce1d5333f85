import { NOBODY } from '../../../../components/identity';
import { fromAxisAngle, rotation } from '../../../math/rotation';
import { UP, vec3, vector } from '../../../math/vector';
import { archetypeOf, resolve } from '../../../sim/entities';
import { selectAwake } from '../../../sim/select';
import type { Painter } from '../../../view/painter';
import { positionNow } from '../../../view/poses';
import type { Frame } from '../../../view/presentation';
import { interferon } from '../archetypes';
import { BUBBLE_RADIUS } from '../rules/boss-phases';
import type { ViralWorld } from '../state';
import { ACID, AMBER, ICE, type Model } from './looks';

/** The rings that mark the lane of a charge: how many, and the units between them. */
const LANE = { rings: 9, gap: 8 };

const centre = vector();
const point = vector();
const spin = rotation();

/** Shows the boss's armour, and what it is about to do. */
export function drawBossSigns(
  { models, sprites, lighting }: Painter<Model>,
  world: ViralWorld,
  frame: Frame,
): void {
  const { body, phase, move, moveBeganTick, moveEndsTick, aim } = world.state.boss;
  const boss = resolve(world, body);
  if (boss === NOBODY || phase === 'dormant') return;
  positionNow(centre, world, boss, frame);
  fromAxisAngle(spin, UP, frame.clock * 0.15);
  const through = (world.tick - moveBeganTick) / (moveEndsTick - moveBeganTick);
  const heat = move === 'warn' ? through : move === 'blast' ? 1 - through : 0;

  if (phase === 'bubbled') models.bubble.add(centre, spin, BUBBLE_RADIUS, 0.45 * heat);
  else if (move !== 'stunned') models.bubble.add(centre, spin, interferon.radius * 1.3, 0, 0.72);
  else
    sprites.add(
      'ring',
      centre,
      interferon.radius * (1.5 + 0.08 * Math.sin(frame.clock * 8)),
      ACID,
      0.5 * (1 - through),
    );

  if (heat > 0) {
    lighting.addLight(centre, [AMBER[0] * heat, AMBER[1] * heat, AMBER[2] * heat], 80);
    const reach = phase === 'bubbled' ? BUBBLE_RADIUS : 2 * interferon.radius;
    sprites.add('ring', centre, reach * (1 - ((heat * 3) % 1) * 0.5), AMBER, 0.35 * heat);
  }
  if (phase !== 'charging' || move !== 'warn') return;
  for (let ring = 1; ring <= LANE.rings; ring++) {
    vec3.scaleAndAdd(point, centre, aim, LANE.gap * (ring + ((frame.clock * 2) % 1)));
    sprites.add('ring', point, interferon.radius, AMBER, 0.15 + 0.4 * heat);
  }
}

/** A squad that is about to strike lights up. */
export function drawPoisedSquads({ sprites }: Painter<Model>, world: ViralWorld, frame: Frame): void {
  const { Mind } = world.components;
  for (const entity of selectAwake(world, [Mind])) {
    if (Mind.orders[entity][0]?.type !== 'poise') continue;
    const size = archetypeOf(world, entity).radius * (3 - 1.6 * ((frame.clock * 2.5) % 1));
    sprites.add('ring', positionNow(point, world, entity, frame), size, ICE, 0.9);
  }
}
