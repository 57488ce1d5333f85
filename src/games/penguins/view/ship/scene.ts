import { rotation, turn, UNTURNED } from '../../../../math/rotation';
import { lerp } from '../../../../math/scalar';
import { type ReadonlyVec3, vec3, vector } from '../../../../math/vector';
import { allOf, gapTo } from '../../../../sim/census';
import { archetypeOf, resolve } from '../../../../sim/entities';
import { select } from '../../../../sim/select';
import { entitiesIn, entitiesNear } from '../../../../sim/visible';
import { inSight } from '../../../../space/sight';
import { createCast } from '../../../../view/cast';
import type { Colour } from '../../../../view/lighting';
import { posePart } from '../../../../view/moving-parts';
import { easing } from '../../../../view/poses';
import type { Frame } from '../../../../view/presentation';
import { captive, hatch, turret } from '../../ship/archetypes';
import { goalOnFoot, roomOf } from '../../ship/bearings';
import { atHeight, type Furniture } from '../../ship/plan';
import { isExitOpen, type ShipWorld } from '../../state';
import { LOOKS, MARKS } from '../looks';
import { MOVING_PARTS } from '../models';
import type { Props, StageScene } from '../scene';
import { captionsOnFoot, describeInstruments } from './captions';
import { namesOf } from './decor';
import { createFirstPerson } from './first-person';
import { createLamplight } from './lamplight';
import { QUARTER_TURNS } from './rooms';
import { roomsInSight } from './rooms-in-sight';
import { waddling } from './waddle';

const LAMP = { colour: [1.15, 1.15, 0.9] as Colour, reach: 30 };
/** When a cage is opened, the lamp swells to red and back about once a second. */
const ALARM = { colour: [1.5, 0.3, 0.25] as Colour, seconds: 3 };
/** Units by which a model may reach beyond its entity, as a turret's post does. */
const OVERHANG = 1.5;
/** Units that the goal's marker floats, clear of a penguin's face and of the crosshair. */
const GOAL_LIFT = 1.7;
/** Units that a generator shudders, and radians a second of its shuddering. */
const HUM = { shudder: 0.008, rate: 70 };

/** Stage one: the rooms in sight and all that they hold, under the lamp of the player's room. */
export function showShip(
  { display: { eye }, painter, drawRooms, markers, exclamations }: Props,
  world: ShipWorld,
): StageScene {
  const { Pose } = world.components;
  const { state, level } = world;
  const { models } = painter;
  const firstPerson = createFirstPerson(painter, world, eye);
  const lamplight = createLamplight(world);
  const point = vector();
  const facing = rotation();
  const names = namesOf(level.plan);
  const isListed = new Uint8Array(world.capacity);
  const listed: number[] = [];
  const threats: number[] = [];
  let opened = 0;
  let alarmSeconds = 0;

  const cast = createCast(painter, world, eye.position, {
    ...LOOKS,
    penguin: waddling(world, eye.position),
    turret: { ...LOOKS.turret, animate: (at) => models.turretBase.add(at, UNTURNED, turret.radius) },
    bolt: { ...LOOKS.bolt, nudge: firstPerson.fromMuzzle },
  });

  function drawFurniture({ kind, at, turns }: Furniture, { clock, shake }: Frame): void {
    const body = { position: vec3.copy(point, atHeight(at, 0)), facing: QUARTER_TURNS[turns], scale: 1 };
    if (kind === 'generator' && shake) point[1] += HUM.shudder * Math.sin(HUM.rate * clock + at[0]);
    models[kind].add(point, body.facing, 1);
    if (kind === 'server') models.serverLights.add(point, body.facing, 1);
    for (const part of MOVING_PARTS[kind] ?? []) {
      const posed = posePart(part, body, clock + at[0]);
      models[part.model].add(posed.position, posed.facing, 1);
    }
  }

  /** Its door rolls up into the wall. */
  function drawHatch(seconds: number): void {
    const exit = resolve(world, state.hatch);
    opened = lerp(
      opened,
      Number(isExitOpen(state) && state.room === level.plan.exit.room),
      easing(2.5, seconds),
    );
    models.hatch.add(Pose.position[exit], Pose.rotation[exit], hatch.radius);
    turn(facing, Pose.rotation[exit], 0, 0, Math.PI * opened);
    if (opened < 0.97) models.hatchDoor.add(Pose.position[exit], facing, hatch.radius * (1 - opened));
  }

  /** Tells whether it is on the screen. */
  function bracket(entity: number, colour: Colour, opacity = 1): boolean {
    const seen = markers.onScreen(Pose.position[entity]);
    if (!seen) return false;
    const size = Math.min(0.17, (2.6 * archetypeOf(world, entity).radius) / seen[2]);
    markers.add('bracket', seen[0], seen[1], size, colour, opacity);
    return true;
  }

  /** Those in view and those that cast a shadow, each once, if their rooms are drawn. */
  function listEntities(rooms: readonly number[], lamp: ReadonlyVec3): number[] {
    isListed.fill(0);
    listed.length = 0;
    for (const found of [
      entitiesIn(world, painter.planes, OVERHANG),
      entitiesNear(world, lamp, LAMP.reach),
    ]) {
      for (const entity of found) {
        if (!isListed[entity] && rooms.includes(roomOf(world, entity))) listed.push(entity);
        isListed[entity] = 1;
      }
    }
    return listed;
  }

  function lampColour({ seconds, pulse }: Frame): Colour {
    alarmSeconds = Math.max(0, alarmSeconds - seconds);
    const redness = pulse ? Math.sin(Math.PI * alarmSeconds) ** 2 : 0;
    const [red, green, blue] = vec3.lerp(point, LAMP.colour, ALARM.colour, redness);
    return [red, green, blue];
  }

  function cryForHelp(): void {
    const caged = allOf(world, [captive]).find((one) => roomOf(world, one) === state.room);
    if (caged) exclamations.say('caged', Pose.position[caged], 1);
  }

  const isThreat = (entity: number) =>
    gapTo(world, entity) < turret.behaviour.sight &&
    inSight(level.space, Pose.position[world.player], Pose.position[entity]);

  return {
    shake: firstPerson.shake,
    sparkSize: 0.3,
    react() {
      cast.react();
      firstPerson.react();
      for (const event of world.events) {
        if (event.type !== 'cue') continue;
        if (event.cue === 'freed') alarmSeconds = ALARM.seconds;
        if (event.cue === 'roomFound') cryForHelp();
      }
    },
    follow: firstPerson.follow,
    draw(frame) {
      const lamp = lamplight(frame);
      painter.lamp.shine(lamp, lampColour(frame), LAMP.reach);
      const rooms = roomsInSight(level.plan.rooms, eye.position);
      drawRooms({ plan: level.plan, names, rooms, lit: state.room });
      for (const room of rooms) {
        for (const piece of level.plan.rooms[room].furniture) drawFurniture(piece, frame);
      }
      if (rooms.includes(level.plan.exit.room)) drawHatch(frame.seconds);
      cast.draw(frame, listEntities(rooms, lamp));
      firstPerson.drawGun(frame);
      threats.length = 0;
      for (const entity of select(world, [world.components.Mind])) if (isThreat(entity)) threats.push(entity);
    },
    mark() {
      goalOnFoot(point, world)[1] += GOAL_LIFT;
      markers.leadTo(point, MARKS.goal);
      for (const threat of threats) {
        if (!bracket(threat, MARKS.threat, 0.65))
          markers.pointTo('arrow', Pose.position[threat], 0.6, 0.05, MARKS.threat);
      }
      const thing = resolve(world, state.inReach);
      if (thing) bracket(thing, MARKS.friend);
    },
    danger: () => threats.length / 2,
    captions: (controls) => captionsOnFoot(world, names[state.room], threats.length > 0, controls),
    describe: () => ({ ...describeInstruments(world), Threats: String(threats.length) }),
  };
}
