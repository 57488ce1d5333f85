import { NOBODY } from '../../../../components/identity';
import { forwardOf, lookAlong, rotation, turn, turnToFace } from '../../../math/rotation';
import { lerp, smoothstep } from '../../../math/scalar';
import { DEGREE, TAU } from '../../../math/trig';
import { directionTo, type ReadonlyVec3, UP, vec3, vector } from '../../../math/vector';
import { resolve } from '../../../sim/entities';
import type { Colour } from '../../../view/lighting';
import type { Painter } from '../../../view/painter';
import { easing, positionNow, rotationNow } from '../../../view/poses';
import type { Frame } from '../../../view/presentation';
import { interferon } from '../archetypes';
import { SIGHT } from '../level';
import type { BossMove, ViralWorld } from '../state';
import { BURST } from './effects';
import { ICE, type Model } from './looks';

/** `step` and `twist` are those of boss-link.model.json. Each link is `taper` times the size of the last. */
const ARM = { count: 6, links: 26, root: 7, size: 3.3, taper: 0.955, step: 0.8, twist: 32 * DEGREE };
/** Units from the middle of the body to the middle of the eye, and the eye's radius. */
const EYE = { ahead: 6, radius: 5.6 };
/** Units from the camera between which a link dissolves. */
const CLEAR_OF_EYE = [5, 11] as const;
/** After its death, the arms burn down from their tips like fuses. */
const FUSE_SECONDS = 2.2;

const COLD: Colour = [0.1, 0.7, 1];
const HOT: Colour = [1, 0.3, 0.02];
const SICK: Colour = [0.4, 1, 0.05];

/** How far its arms reach forward (or trail, below 0), how much they writhe, and the colour of its eye. */
const MOODS: Record<BossMove, { reach: number; writhe: number; iris: Colour }> = {
  wait: { reach: 0.018, writhe: 1, iris: COLD },
  warn: { reach: 0.055, writhe: 0.5, iris: HOT },
  volley: { reach: -0.01, writhe: 1.2, iris: HOT },
  charge: { reach: -0.13, writhe: 0.6, iris: HOT },
  stunned: { reach: -0.02, writhe: 1.7, iris: SICK },
  blast: { reach: 0, writhe: 0.1, iris: HOT },
};

/** The boss's eye and its long arms, which act out each move. They are scenery: only its body collides. */
export function createBossFigure(
  { models, particles }: Painter<Model>,
  world: ViralWorld,
  eye: ReadonlyVec3,
) {
  const centre = vector();
  const ahead = vector();
  const point = vector();
  const way = vector();
  const above = vector();
  const facing = rotation();
  const heading = rotation();
  const pose = rotation();
  const iris = { colour: [...COLD] as [number, number, number], metal: 0, gloss: 1 };
  let { reach, writhe } = MOODS.wait;
  let links = 0;

  function drawArm(arm: number, clock: number, burning: boolean): void {
    turn(heading, facing, 0, 0, (TAU * arm) / ARM.count + 0.1 * clock);
    turn(heading, heading, 0, 100 * DEGREE, 0);
    vec3.scaleAndAdd(point, centre, forwardOf(way, heading), ARM.root);
    let size = ARM.size;
    for (let link = 0; link < links; link++) {
      const fade = 1 - smoothstep(CLEAR_OF_EYE[0], CLEAR_OF_EYE[1], vec3.distance(point, eye));
      const surge = Math.max(0, Math.sin(0.3 * link - 3 * clock)) ** 8;
      turn(pose, heading, 0, 0, link * ARM.twist);
      models[link === ARM.links - 1 ? 'bossTalon' : 'bossLink'].add(
        point,
        pose,
        size,
        0.22 * surge,
        fade,
        iris,
      );
      vec3.scaleAndAdd(point, point, forwardOf(way, heading), ARM.step * size);
      size *= ARM.taper;

      const wave = 0.27 * link - 1.3 * clock + 2.4 * arm;
      const [yaw, pitch] = turnToFace(way, heading, ahead);
      const curl = 0.005 * link + 0.11 * writhe * Math.sin(wave);
      turn(
        heading,
        heading,
        curl + 0.6 * reach * yaw,
        0.04 * writhe * Math.cos(wave) + 0.6 * reach * pitch,
        0,
      );
    }
    if (burning) particles.emit(BURST, point, ICE, size);
  }

  function drawEye(move: BossMove, clock: number): void {
    vec3.scaleAndAdd(point, centre, ahead, EYE.ahead);
    // It follows the camera as far as its socket lets it.
    vec3.scaleAndAdd(way, directionTo(way, point, eye), ahead, 1.2);
    lookAlong(pose, way, vec3.transformQuat(above, UP, facing));
    if (move === 'stunned') turn(pose, pose, 0.45 * Math.cos(5 * clock), 0.45 * Math.sin(5 * clock), 0);
    models.bossEye.add(point, pose, EYE.radius, 0, smoothstep(ARM.links, ARM.links / 2, links), iris);
  }

  return (frame: Frame): void => {
    const { body, move } = world.state.boss;
    const boss = resolve(world, body);
    const before = Math.floor(links / 3);
    if (boss === NOBODY) links = Math.max(0, links - (ARM.links * frame.seconds) / FUSE_SECONDS);
    else {
      links = ARM.links;
      positionNow(centre, world, boss, frame);
      forwardOf(ahead, rotationNow(facing, world, boss, frame));
    }
    if (links === 0 || vec3.distance(centre, eye) > SIGHT + interferon.radius) return;

    const share = easing(4, frame.seconds);
    reach = lerp(reach, MOODS[move].reach, share);
    writhe = lerp(writhe, MOODS[move].writhe, share);
    vec3.lerp(iris.colour, iris.colour, MOODS[move].iris, share);
    for (let arm = 0; arm < ARM.count; arm++) drawArm(arm, frame.clock, Math.floor(links / 3) < before);
    drawEye(move, frame.clock);
  };
}
