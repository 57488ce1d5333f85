import { NOBODY } from '../../../../../components/identity';
import { describeBearing } from '../../../../hud/bearing';
import { rotation, turn, UNTURNED } from '../../../../math/rotation';
import { scatter } from '../../../../math/scatter';
import { DEGREE } from '../../../../math/trig';
import { ORIGIN, vec3, vector } from '../../../../math/vector';
import { archetypeOf, healthShare, resolve } from '../../../../sim/entities';
import { entitiesIn } from '../../../../sim/visible';
import { createCast } from '../../../../view/cast';
import { type ChaseRig, createChaseCamera } from '../../../../view/chase-camera';
import { positionNow, rotationNow } from '../../../../view/poses';
import type { Frame } from '../../../../view/presentation';
import { DEBRIS } from '../../dogfight/archetypes';
import { REACTOR_AT } from '../../dogfight/hull';
import { fightersIn } from '../../dogfight/rules/waves';
import type { DogfightWorld } from '../../state';
import { FIRE, LOOKS, RED } from '../looks';
import type { Props, StageScene } from '../scene';
import { captionsInFlight } from './captions';
import { createGauges } from './gauges';
import { createGreatShip } from './great-ship';
import { createSkiff } from './skiff';
import { createTrails, type Engines } from './trails';
import { createWideShots } from './wide-shots';

const RIG: ChaseRig = {
  boom: [0, 3.9, -8.5],
  aimDistance: 110,
  fieldOfView: 64 * DEGREE,
  boost: { stretch: 0.5, widening: 0.14 },
};
const DEBRIS_MODELS = ['debrisRock', 'debrisIce', 'debrisRock', 'debrisCup'] as const;
const EXHAUST: Engines = { nozzles: [[0, 0, -1]], colour: RED, width: 0.8 };
/** Units by which a model or a laser's streak may reach beyond its entity. */
const OVERHANG = 6;
/** Radians a second, between the fastest tumble one way and the fastest the other. */
const TUMBLE = 0.9;

/** Stage two: the skiff, the fighters and the debris, round the great ship. */
export function showDogfight(props: Props, world: DogfightWorld): StageScene {
  const { display, painter, drawRooms } = props;
  const { models } = painter;
  const { eye } = display;
  const { Identity, Pose } = world.components;
  const camera = createChaseCamera(eye, world, RIG);
  const wideShots = createWideShots(eye, world, RIG.fieldOfView);
  const gauges = createGauges(props, world);
  const cast = createCast(painter, world, eye.position, LOOKS);
  const trails = createTrails(painter.sprites);
  const skiff = createSkiff(painter, world, trails);
  const pose = { position: vector(), facing: rotation(), scale: 1 };
  const drawGreatShip = createGreatShip(painter, world);

  function poseOf(entity: number, frame: Frame): typeof pose {
    positionNow(pose.position, world, entity, frame);
    rotationNow(pose.facing, world, entity, frame);
    pose.scale = archetypeOf(world, entity).radius;
    return pose;
  }

  /** Each piece is one of three things, and tumbles in its own way. */
  function drawDebris(entity: number, clock: number): void {
    const serial = Identity.serial[entity];
    const angle = serial + TUMBLE * (scatter(serial) - 0.5) * clock;
    turn(pose.facing, UNTURNED, angle, serial, 0.6 * angle);
    const model = DEBRIS_MODELS[serial % DEBRIS_MODELS.length];
    models[model].add(Pose.position[entity], pose.facing, archetypeOf(world, entity).radius);
  }

  return {
    shake: camera.shake,
    sparkSize: 1.2,
    react() {
      // The reactor leaves no corpse: it goes all at once.
      if (world.outcome !== 'won') cast.react();
      skiff.react();
    },
    follow(frame) {
      camera.follow(frame, world.state.isBoosting && world.outcome === 'running');
      wideShots.follow(frame);
    },
    draw(frame) {
      painter.lamp.shine(ORIGIN, FIRE, 0);
      drawRooms();
      drawGreatShip(frame);
      const inView = entitiesIn(world, painter.planes, OVERHANG);
      cast.draw(frame, inView);
      for (const entity of inView) {
        if (DEBRIS.includes(archetypeOf(world, entity))) drawDebris(entity, frame.clock);
      }
      for (const fighter of fightersIn(world))
        trails.draw(Identity.serial[fighter], poseOf(fighter, frame), EXHAUST, frame.clock);
      skiff.draw(frame, wideShots.getaway);
      trails.prune(frame.clock);
    },
    mark(frame) {
      if (!wideShots.isLaunching(frame)) gauges(frame);
    },
    danger: () => fightersIn(world).length / 2,
    captions: (controls) => captionsInFlight(world, fightersIn(world).length, controls),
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
