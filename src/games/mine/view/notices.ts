import words from '../../../../assets/mine/words.json';
import { NOBODY } from '../../../../components/identity';
import { vec3 } from '../../../math/vector';
import { isAsleep } from '../../../sim/entities';
import type { GameEvent } from '../../../sim/events';
import { ticksIn } from '../../../sim/time';
import { isUnlocked } from '../passage';
import { ROBOTS, reactor } from '../robots';
import { survivorOf } from '../rules/objects';
import type { MineCue, MineWorld } from '../state';

/** A notice stays for this many seconds, and longer for each letter. */
const READING = { seconds: 1.5, eachLetter: 0.05 };
/** Units within which a locked door ahead says what it needs. */
const LOCK_NOTICED = 11;

/** Units within which an ally who is still asleep is pointed out. */
const CAGE_NOTICED = 40;

function cageNearby(world: MineWorld): string {
  const { position } = world.components.Pose;
  const canary = survivorOf(world, ROBOTS.canary);
  const isCaged = canary !== NOBODY && isAsleep(world, canary);
  return isCaged && vec3.distance(position[canary], position[world.player]) < CAGE_NOTICED
    ? 'A canary is caged here. Shoot the red switch to free it'
    : '';
}

function lockNearby(world: MineWorld): string {
  const here = world.components.Pose.position[world.player];
  const { wallCentres, works } = world.level;
  const door = works.mine.walls.findIndex(
    ({ kind }, wall) =>
      kind === 'door' && !isUnlocked(world, wall) && vec3.distance(wallCentres[wall], here) < LOCK_NOTICED,
  );
  const lock = world.state.walls[door]?.lock;
  if (!lock) return '';
  return lock === 'trigger' ? 'This door opens from somewhere else' : `This door needs the ${lock} key`;
}

function noticeOf(event: GameEvent<MineCue>, world: MineWorld): string | undefined {
  const { state, level } = world;
  const pickups: Partial<Record<string, string>> = words.pickups;
  if (event.type === 'collected') return pickups[event.archetype.name];
  if (event.type === 'commanded') return words.commands[event.command];
  if (event.type === 'ranDry') return 'Nothing left to fire';
  if (event.type === 'deflected' && event.archetype === reactor)
    return 'The Foreman is shielding the reactor';
  if (event.type === 'killed' && event.archetype === ROBOTS.canary) return 'The canary has stopped singing';
  if (event.type !== 'cue') return undefined;
  if (event.cue === 'levelling') return `Automatic levelling ${state.levelling ? 'on' : 'off'}`;
  return event.cue === 'said' ? level.works.mine.triggers[state.said.trigger].say : undefined;
}

/** The latest thing worth saying, for as long as it takes to read. */
export function createNotices(world: MineWorld) {
  let notice = { text: '', untilTick: 0, isSpeech: false };
  return {
    react(): void {
      for (const event of world.events) {
        const text = noticeOf(event, world);
        const isSpeech = event.type === 'cue' && event.cue === 'said';
        if (
          !text ||
          (notice.isSpeech &&
            !isSpeech &&
            !event.archetype.name.endsWith('-key') &&
            world.tick < notice.untilTick)
        )
          continue;
        notice = {
          text,
          isSpeech,
          untilTick: world.tick + ticksIn(READING.seconds + READING.eachLetter * text.length),
        };
      }
    },
    current: () => (world.tick < notice.untilTick ? notice.text : lockNearby(world) || cageNearby(world)),
  };
}
