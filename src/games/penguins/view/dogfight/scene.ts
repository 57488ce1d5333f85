import { NOBODY } from '../../../../../components/identity';
import { describeBearing } from '../../../../hud/bearing';
import { between, pick } from '../../../../math/random';
import { rotation, UNTURNED } from '../../../../math/rotation';
import { DEGREE } from '../../../../math/trig';
import { ORIGIN, vec3, vector } from '../../../../math/vector';
import { allOf } from '../../../../sim/census';
import { archetypeOf, healthShare, resolve } from '../../../../sim/entities';
import { entitiesIn } from '../../../../sim/visible';
import { createCast } from '../../../../view/cast';
import { type ChaseRig, createChaseCamera } from '../../../../view/chase-camera';
import { positionNow, rotationNow } from '../../../../view/poses';
import type { Frame } from '../../../../view/presentation';
import { DEBRIS, FIGHTERS, reactor } from '../../dogfight/archetypes';
import { HULL, REACTOR_AT } from '../../dogfight/hull';
import type { DogfightWorld } from '../../state';
import { BLAST } from '../effects';
import { CYAN, FIRE, LOOKS, RED } from '../looks';
import type { Props, StageScene } from '../scene';
import { captionsInFlight } from './captions';
import { createGauges } from './gauges';
import { createSkiff } from './skiff';
import { createTrails, type Engines } from './trails';
import { createWideShots } from './wide-shots';

const RIG: ChaseRig = {
  boom: [0, 3.9, -8.5],
  aimDistance: 110,
  fieldOfView: 64 * DEGREE,
  boost: { stretch: 0.5, widening: 0.14 },
};
const DEBRIS_MODELS = ['debrisRock', 'debrisIce', 'debrisWreck'] as const;
const EXHAUST: Engines = { nozzles: [[0, 0, -1]], colour: RED, width: 0.8 };
/** Units by which a model or a laser's streak may reach beyond its entity. */
const OVERHANG = 6;
/** Once the reactor has gone, the hull goes too: a blast so often, of about this size. */
const WRECKING = { seconds: 0.09, size: 22 };

/** Stage two: the skiff, the fighters and the debris, round the great ship. */
export function showDogfight(props: Props, world: DogfightWorld): StageScene {
  const { display, painter, drawRooms } = props;
  const { models, random } = painter;
  const { eye } = display;
  const { Identity } = world.components;
  const camera = createChaseCamera(eye, world, RIG);
  const wideShots = createWideShots(eye, world, RIG.fieldOfView);
  const gauges = createGauges(props, world);
  const cast = createCast(painter, world, eye.position, LOOKS);
  const trails = createTrails(painter.sprites);
  const skiff = createSkiff(painter, world, trails);
  const pose = { position: vector(), facing: rotation(), scale: 1 };
  const fighters = () => allOf(world, FIGHTERS);
  let blastAt = 0;

  function poseOf(entity: number, frame: Frame): typeof pose {
    positionNow(pose.position, world, entity, frame);
    rotationNow(pose.facing, world, entity, frame);
    pose.scale = archetypeOf(world, entity).radius;
    return pose;
  }

  function wreckHull(clock: number): void {
    if (clock < blastAt) return;
    blastAt = clock + WRECKING.seconds;
    const { centre, size } = pick(random, Object.values(HULL));
    const [x, z] = [0, 2].map((axis) => centre[axis] + size[axis] * between(random, -0.6, 0.6));
    painter.particles.emit(
      BLAST,
      [x, centre[1] + 0.6 * size[1], z],
      FIRE,
      WRECKING.size * between(random, 0.6, 1.3),
    );
  }

  return {
    shake: camera.shake,
    sparkSize: 1.8,
    react() {
      cast.react();
      skiff.react();
    },
    follow(frame) {
      camera.follow(frame, world.state.isBoosting && world.outcome === 'running');
      wideShots.follow(frame);
    },
    draw(frame) {
      painter.lamp.shine(ORIGIN, FIRE, 0);
      drawRooms();
      models.mothership.add(ORIGIN, UNTURNED, 1);
      const inView = entitiesIn(world, painter.planes, OVERHANG);
      cast.draw(frame, inView);
      for (const entity of inView) {
        if (!DEBRIS.includes(archetypeOf(world, entity))) continue;
        const { position, facing, scale } = poseOf(entity, frame);
        models[DEBRIS_MODELS[Identity.serial[entity] % DEBRIS_MODELS.length]].add(position, facing, scale);
      }
      for (const fighter of fighters())
        trails.draw(Identity.serial[fighter], poseOf(fighter, frame), EXHAUST, frame.clock);
      skiff.draw(frame);
      trails.prune(frame.clock);
      if (!world.state.isReactorExposed)
        painter.sprites.add('ring', REACTOR_AT, 1.5 * reactor.radius, CYAN, 0.7);
      if (world.outcome === 'won') wreckHull(frame.clock);
    },
    mark(frame) {
      if (!wideShots.isLaunching(frame)) gauges(frame);
    },
    danger: () => fighters().length / 2,
    captions: (controls) => captionsInFlight(world, fighters().length, controls),
    describe() {
      const target = resolve(world, world.state.target);
      const health = Math.ceil(100 * healthShare(world, target));
      return {
        Target: target === NOBODY ? 'none' : `${archetypeOf(world, target).name}, ${health}%`,
        Reactor: describeBearing(world, REACTOR_AT),
        Speed: String(Math.round(vec3.length(world.components.Motion.velocity[world.player]))),
      };
    },
  };
}
