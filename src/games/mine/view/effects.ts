import { randomDirection } from '../../../math/random';
import { type ReadonlyVec3, vec3, vector } from '../../../math/vector';
import { archetypeOf } from '../../../sim/entities';
import type { GameEvent } from '../../../sim/events';
import { select } from '../../../sim/select';
import { createHit } from '../../../space/space';
import type { Colour } from '../../../view/lighting';
import type { Painter } from '../../../view/painter';
import { reactor } from '../robots';
import { secondsLeft } from '../rules/getaway';
import type { MineCue, MineWorld } from '../state';
import {
  BLAZE,
  CATACLYSM,
  DUST,
  EXHAUST,
  EXPLOSION,
  FIZZ,
  MUZZLE_FLASH,
  RIPPLE,
  SMOULDER,
  SPARKLE,
  SPARKS,
} from './bursts';
import type { Cockpit } from './cockpit';
import { createWreckage } from './debris';
import { FIRE, LOOKS } from './looks';
import type { Model } from './models';

const STEEL: Colour = [0.45, 0.4, 0.33];
const STONE: Colour = [0.25, 0.19, 0.14];
const WHITE: Colour = [2, 2, 2];

/** Units within which a blast shakes the ship. */
const FELT_WITHIN = 40;
/** Ticks between the bursts that tear at the walls in a countdown, and the units within which they do. */
const QUAKE = { everyTicks: 37, reach: 70, lastSeconds: 10 };
/** A great machine goes on bursting for a while, though no more than three times a second. */
const THROES = { ticks: 150, everyTicks: 21 };
/** A reactor's wreck burns through the countdown: ticks between its flames, and how fast they rise. */
const BLAZE_TICKS = 5;
const UPDRAUGHT: ReadonlyVec3 = [0, 12, 0];
const SMOKING_HEALTH = 0.4;

/** Answers each tick with particles, debris and jolts of the camera. */
export function createEffects(painter: Painter<Model>, world: MineWorld, { shake }: Cockpit) {
  const { particles, random } = painter;
  const { Pose, Motion, Health, Mind, Lifetime } = world.components;
  const here = Pose.position[world.player];
  const debris = createWreckage(painter, world.level.rock, painter.models.debris, here);
  const point = vector();
  const hit = createHit();
  let wreck: { at: ReadonlyVec3; radius: number; untilTick: number } | undefined;

  function explode(at: ReadonlyVec3, size: number, colour = FIRE): void {
    particles.emit(EXPLOSION, at, colour, size);
    shake(0.35 * size * Math.max(0, 1 - vec3.distance(at, here) / FELT_WITHIN));
  }

  function showCue(cue: MineCue, { at, archetype }: GameEvent): void {
    if (cue === 'arrived') particles.emit(SPARKLE, at, [1.6, 0.6, 3], archetype.radius);
    if (cue === 'fieldOff') particles.emit(SPARKLE, at, [0.4, 1.6, 3], 3);
    if (cue === 'meltdown') shake(3);
    if (cue !== 'crumbled') return;
    particles.emit(DUST, at, WHITE, 4);
    debris.scatter(at, STONE, 3);
  }

  function show(event: GameEvent<MineCue>): void {
    const { archetype, at } = event;
    const colour = LOOKS[archetype.name]?.colour ?? FIRE;
    const isPlayer = event.entity === world.player;
    const facing = (from: ReadonlyVec3) =>
      vec3.scaleAndAdd(point, at, vec3.normalize(point, vec3.subtract(point, from, at)), archetype.radius);

    if (event.type === 'hurt' && isPlayer) shake(Math.min(1.6, 0.4 + event.damage / 14));
    else if (event.type === 'hurt') particles.emit(SPARKS, facing(event.from), FIRE);
    else if (event.type === 'deflected' && !isPlayer) particles.emit(RIPPLE, facing(event.from), WHITE, 1.5);
    else if (event.type === 'hitWall' && isPlayer) shake(event.speed / 35);
    else if (event.type === 'hitWall' && archetype.atWall === 'stop') particles.emit(SPARKS, at, colour, 0.8);
    else if (event.type === 'fired' && archetype.side !== 'player') particles.emit(MUZZLE_FLASH, at, colour);
    else if (event.type === 'burst') explode(at, (archetype.blast?.radius ?? 0) / 4, colour);
    else if (event.type === 'collected') particles.emit(SPARKLE, at, colour);
    else if (event.type === 'commanded') particles.emit(RIPPLE, at, FIRE, 2 * archetype.radius);
    else if (event.type === 'cue') showCue(event.cue, event);
    else if (event.type === 'lifeLost') {
      vec3.scaleAndAdd(point, at, vec3.transformQuat(point, [0, 0, 1], Pose.rotation[world.player]), 5);
      explode(point, 2.5);
    } else if (event.type === 'killed') {
      explode(at, archetype.radius);
      if (archetype.radius >= reactor.radius) {
        particles.emit(CATACLYSM, at, FIRE, archetype.radius);
        wreck = { at, radius: archetype.radius, untilTick: world.tick + THROES.ticks };
      }
      if (archetype.mass) debris.scatter(at, STEEL, archetype.radius, Motion.velocity[event.entity]);
    }
  }

  function trail(): void {
    for (const entity of select(world, [Lifetime])) {
      const { name } = archetypeOf(world, entity);
      const isClear = vec3.distance(Pose.position[entity], here) > 10;
      if (LOOKS[name]?.model === 'missile' && isClear)
        particles.emit(EXHAUST, Pose.position[entity], LOOKS[name].colour);
      if (name === 'stuck-flare' && world.tick % 5 === 0)
        particles.emit(FIZZ, Pose.position[entity], LOOKS[name].colour);
    }
    for (const robot of select(world, [Mind])) {
      if ((world.tick + robot) % 12 === 0 && Health.left[robot] < SMOKING_HEALTH * Health.full[robot])
        particles.emit(SMOULDER, Pose.position[robot], FIRE, archetypeOf(world, robot).radius);
    }
  }

  function burnWreck(): void {
    if (!wreck) return;
    if (world.state.meltdownTick < Infinity && world.tick % BLAZE_TICKS === 0)
      particles.emit(BLAZE, wreck.at, FIRE, wreck.radius, UPDRAUGHT);
    if (world.tick > wreck.untilTick || world.tick % THROES.everyTicks > 0) return;
    explode(
      vec3.scaleAndAdd(point, wreck.at, randomDirection(point, random), wreck.radius),
      wreck.radius / 2,
    );
  }

  function quake(): void {
    const left = secondsLeft(world);
    if (left === Infinity || world.tick % QUAKE.everyTicks > 0) return;
    shake(left < QUAKE.lastSeconds ? 0.8 : 0.35);
    const way = vec3.add(
      vector(),
      randomDirection(point, random),
      vec3.transformQuat(vector(), [0, 0, 2], Pose.rotation[world.player]),
    );
    if (!world.level.space.ray(here, vec3.normalize(way, way), QUAKE.reach, hit) || hit.distance < 12) return;
    vec3.scaleAndAdd(point, here, way, hit.distance - 1.5);
    particles.emit(EXPLOSION, point, FIRE, 1.2);
    debris.scatter(point, STONE, 1.5);
  }

  return {
    react(): void {
      for (const event of world.events) show(event);
      trail();
      burnWreck();
      quake();
    },
    draw: debris.draw,
  };
}
