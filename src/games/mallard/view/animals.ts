import { rotation, turn } from '../../../math/rotation';
import { lerp } from '../../../math/scalar';
import { vec3, vector } from '../../../math/vector';
import { archetypeOf } from '../../../sim/entities';
import { ticksIn } from '../../../sim/time';
import type { Eye } from '../../../view/eye';
import { GILDED } from '../../../view/jointed-models';
import type { Painter } from '../../../view/painter';
import { easing, positionNow, rotationNow } from '../../../view/poses';
import type { Frame } from '../../../view/presentation';
import { drake, fallenDrake } from '../archetypes';
import { surfaceAt } from '../marsh';
import { DOG_HEIGHT, dogIn } from '../rules/dog';
import { ducksIn, fallenIn } from '../rules/ducks';
import { goldenDuckIn } from '../rules/golden-duck';
import type { HuntWorld } from '../state';
import { type DOG_MODELS, drawDog } from './dog';
import type { DuckPainter } from './ducks';

/** Where the dog pops up in the hunter's view, from the eye: when down, and when risen. */
const POP_UP = { left: 2, ahead: 4.6, down: -6.5, risen: -2.2 };
/** How long he shows off a duck that he has brought, and how long from one showing to the next at least. */
const SHOWING = { ticks: ticksIn(1.6), everyTicks: ticksIn(9) };

/** Draws the flock, the fallen and the dog. */
export function createAnimals(
  { models }: Painter<keyof typeof DOG_MODELS>,
  ducks: DuckPainter,
  world: HuntWorld,
  eye: Eye,
) {
  const { Pose, PreviousPose, Motion, Flocker, Identity } = world.components;
  const pose = { position: vector(), facing: rotation(), stride: 0, speed: 0, laugh: 0, clock: 0 };
  const point = vector();
  const mouth = vector();
  const facing = rotation();
  const prize = { sex: 'drake' as 'drake' | 'hen', broughtTick: -Infinity };
  let risen = 0;

  function drawFlock(frame: Frame): void {
    ducks.poses = {
      before: PreviousPose.position.flat,
      now: Pose.position.flat,
      rotations: Pose.rotation.flat,
      blend: frame.blend,
    };
    ducks.strain = frame.strain;
    ducks.begin();
    const flock = ducksIn(world);
    const golden = goldenDuckIn(world);
    for (let index = 0; index < flock.length; index++) {
      const duck = flock[index];
      const phase = Flocker.wingPhase[duck] + (duck === golden ? GILDED : 0);
      ducks.add(duck, Identity.archetype[duck] === drake ? 'drake' : 'hen', phase);
    }
    for (const duck of fallenIn(world)) {
      const sex = archetypeOf(world, duck) === fallenDrake ? 'drake' : 'hen';
      ducks.addLimp(positionNow(point, world, duck, frame), rotationNow(facing, world, duck, frame), sex);
    }
  }

  function drawTheDog(frame: Frame, firstPerson: boolean): void {
    const body = dogIn(world);
    const { carrying, laughEndsTick } = world.state.dog;
    pose.laugh = lerp(pose.laugh, Number(world.tick < laughEndsTick), easing(7, frame.seconds));
    const isShowing = world.tick < prize.broughtTick + SHOWING.ticks && world.outcome === 'running';
    risen = lerp(risen, Number(isShowing || world.tick < laughEndsTick), easing(7, frame.seconds));
    const popsUp = firstPerson && risen > 0.02;
    pose.speed =
      world.outcome === 'running' && !popsUp
        ? Math.hypot(Motion.velocity[body][0], Motion.velocity[body][2])
        : 0;
    pose.stride += pose.speed * frame.seconds;
    pose.clock = frame.clock;

    // Wherever he was, he finds a way to be seen laughing, or showing off.
    if (popsUp) {
      vec3.set(
        point,
        POP_UP.left * Math.min(1, (0.6 * innerWidth) / innerHeight),
        lerp(POP_UP.down, POP_UP.risen, risen),
        POP_UP.ahead,
      );
      vec3.add(pose.position, eye.position, vec3.transformQuat(point, point, eye.facing));
      const ground = surfaceAt(world.level, pose.position[0], pose.position[2]);
      pose.position[1] = Math.max(pose.position[1], ground + (1 - risen) * POP_UP.down);
      turn(pose.facing, eye.facing, Math.PI - 0.3, 0, 0);
    } else {
      positionNow(pose.position, world, body, frame)[1] -= DOG_HEIGHT;
      rotationNow(pose.facing, world, body, frame);
    }
    drawDog(models, pose, mouth);
    if (carrying || (popsUp && pose.laugh < 0.02))
      ducks.addLimp(mouth, turn(facing, pose.facing, Math.PI / 2, 0, 0), carrying || prize.sex);
  }

  return {
    react(): void {
      prize.sex = world.state.dog.carrying || prize.sex;
      const brought = world.events.some((event) => event.type === 'cue' && event.cue === 'fetched');
      if (brought && world.tick >= prize.broughtTick + SHOWING.everyTicks) prize.broughtTick = world.tick;
    },
    draw(frame: Frame, firstPerson: boolean): void {
      drawFlock(frame);
      drawTheDog(frame, firstPerson);
      ducks.end();
    },
  };
}
