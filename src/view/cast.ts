import type { Archetype } from '../../components/archetype';
import type { Entity } from '../../components/identity';
import { fromAxisAngle, lookAlong, type Quat, quat, rotation, UNTURNED } from '../math/rotation';
import { clamp, smoothstep } from '../math/scalar';
import { type ReadonlyVec3, type Vec3, vec3, vector } from '../math/vector';
import { archetypeOf } from '../sim/entities';
import { select } from '../sim/select';
import { TICK_SECONDS } from '../sim/time';
import type { World } from '../sim/world';
import type { Colour } from './lighting';
import type { Glaze } from './model-batch';
import { type MovingPart, posePart } from './moving-parts';
import type { Painter } from './painter';
import { positionNow, rotationNow } from './poses';
import type { Frame } from './presentation';
import type { Shape } from './sprites';

/** How things of one archetype are drawn. Sizes are multiples of the archetype's radius. */
export interface Look<Model extends string = string> {
  /** For its sprite, its light and its effects. */
  colour: Colour;
  model?: Model;
  scale?: number;
  /** Radians a second about each of its own axes. */
  spin?: ReadonlyVec3;
  sprite?: { shape: Shape; size: number; opacity: number; streakSeconds?: number };
  lightReach?: number;
  /** Gives each entity its own finish, from its serial. */
  glaze?(serial: number): Glaze;
  /** Its model keeps facing the eye, however the entity turns. */
  upright?: boolean;
  /** Its model stands as it was made, however the entity turns. */
  still?: boolean;
  /** How white it flashes when hurt, from 0 to 1. */
  flash?: number;
  parts?: readonly MovingPart<Model>[];
  /** Moves where it is drawn, as to make it bob. */
  nudge?(position: Vec3, entity: Entity, age: number): void;
  /** It stays whole, however new it is or near the eye. */
  solid?: boolean;
  /** Moves its model away from where the entity is, as for a bob or a waddle. */
  animate?(position: Vec3, facing: Quat, entity: Entity, frame: Frame): void;
}

const FLASH_SECONDS = 0.14;
/** Units from the eye to a thing's surface between which it dissolves. */
const NEAR_LENS = [1, 4.5];
const APPEAR_SECONDS = 0.6;
const DISSOLVE_SECONDS = 0.55;
/** How much bigger a thing grows as it dissolves. */
const DISSOLVE_SWELL = 0.5;

/** Draws every entity that has a look, flashes those that are hurt, and dissolves those that are killed. */
export interface Cast {
  react(): void;
  /** `entities` are those that may be seen, where they have been culled. */
  draw(frame: Frame, entities?: Iterable<Entity>): void;
  /** Dissolves one that the rules have not killed, and draws it no more. */
  dismiss(entity: Entity): void;
}

export function createCast<Model extends string>(
  painter: Painter<Model>,
  world: World,
  eye: ReadonlyVec3,
  looks: Record<string, Look<Model> | undefined>,
  /** The components of the entities to draw, where a crowd is drawn some faster way. */
  among: object[] = [world.components.Pose],
  /** Whether a model there could be seen. Its glow and its light are drawn either way. */
  isInView: (position: ReadonlyVec3) => boolean = () => true,
): Cast {
  const { Pose, Motion, Identity } = world.components;
  const hurtAt = new Float64Array(world.capacity).fill(-Infinity);
  const position = vector();
  const stretch = vector();
  const facing = rotation();
  const spun = rotation();
  let corpses: { model: Model; at: Vec3; facing: Quat; scale: number; diedAt: number }[] = [];
  const dismissed = new Set<Entity>();
  let clock = 0;

  function addSpin(out: Quat, entity: Entity, { spin }: Look): Quat {
    if (!spin) return out;
    const angle = vec3.length(spin) * clock + Identity.spawnTick[entity] + entity;
    return quat.multiply(out, out, fromAxisAngle(spun, vec3.normalize(stretch, spin), angle));
  }

  function drawOne(entity: Entity, look: Look<Model>, frame: Frame): void {
    const { radius } = archetypeOf(world, entity);
    const { colour, model, scale = 1, sprite, lightReach } = look;
    const born = Identity.spawnTick[entity];
    const age = (world.tick - 1 - born + frame.blend) * TICK_SECONDS;
    look.nudge?.(position, entity, age);
    if (model && isInView(position)) {
      const arriving = born === 0 ? 0 : clamp(1 - age / APPEAR_SECONDS, 0, 1);
      // Whatever is right in front of the lens gets out of its way.
      const blocking =
        1 - smoothstep(NEAR_LENS[0], NEAR_LENS[1], vec3.distance(position, eye) - radius * scale);
      const fade = look.solid ? 0 : Math.max(arriving, blocking);
      const flash =
        clamp(1 - (clock - hurtAt[entity]) / FLASH_SECONDS, 0, 1) * (look.flash ?? Math.min(0.8, 2 / radius));
      if (look.upright) lookAlong(facing, vec3.subtract(stretch, eye, position));
      else if (look.still) quat.copy(facing, UNTURNED);
      else addSpin(rotationNow(facing, world, entity, frame), entity, look);
      look.animate?.(position, facing, entity, frame);
      painter.models[model].add(
        position,
        facing,
        radius * scale,
        flash,
        fade,
        look.glaze?.(Identity.serial[entity]),
      );
      for (const part of look.parts ?? []) {
        const posed = posePart(part, { position, facing, scale: radius * scale }, clock + entity);
        painter.models[part.model].add(posed.position, posed.facing, radius * scale, flash, fade);
      }
    }
    if (sprite) {
      vec3.scale(stretch, Motion.velocity[entity], sprite.streakSeconds ?? 0);
      // A streak never reaches back past where it began.
      const opacity =
        sprite.opacity * (sprite.streakSeconds ? smoothstep(0, 5 * sprite.streakSeconds, age) : 1);
      painter.sprites.add(sprite.shape, position, radius * sprite.size, colour, opacity, stretch);
    }
    if (lightReach) painter.lighting.addLight(position, colour, radius * lightReach);
  }

  function dissolve(entity: Entity, { name, radius }: Archetype, at: Vec3): void {
    const look = looks[name];
    // Glazed things shatter instead.
    if (!look?.model || look.glaze) return;
    const last = addSpin(quat.copy(rotation(), Pose.rotation[entity]), entity, look);
    corpses.push({ model: look.model, at, facing: last, scale: radius * (look.scale ?? 1), diedAt: clock });
  }

  return {
    react() {
      for (const { type, entity, archetype, at } of world.events) {
        if (type === 'hurt') hurtAt[entity] = clock;
        if (type === 'killed') dissolve(entity, archetype, at);
      }
    },
    dismiss(entity) {
      dismissed.add(entity);
      dissolve(entity, archetypeOf(world, entity), Pose.position[entity]);
    },
    draw(frame, entities = select(world, among)) {
      clock = frame.clock;
      for (const entity of entities) {
        const { name, radius } = archetypeOf(world, entity);
        const look = looks[name];
        const distance = vec3.distance(positionNow(position, world, entity, frame), eye) - radius;
        if (look && !dismissed.has(entity) && distance < painter.lighting.atmosphere.sight)
          drawOne(entity, look, frame);
      }
      // Bigger things take longer to go.
      const ageOf = ({ diedAt, scale }: (typeof corpses)[number]) =>
        (clock - diedAt) / (DISSOLVE_SECONDS * clamp(scale / 2, 1, 5));
      corpses = corpses.filter((corpse) => ageOf(corpse) < 1);
      for (const corpse of corpses) {
        const age = ageOf(corpse);
        painter.models[corpse.model].add(
          corpse.at,
          corpse.facing,
          corpse.scale * (1 + DISSOLVE_SWELL * age),
          0.4 * (1 - age),
          age,
        );
      }
    },
  };
}
