import type { Archetype, Side } from '../../components/archetype';
import type { Entity } from '../../components/identity';
import type { SquadCommand } from '../../components/mind';
import type { Vec3 } from '../math/vector';

/** The thing that an event happened to. It may be gone by the time the event is read. */
export interface Subject {
  entity: Entity;
  serial: number;
  archetype: Archetype;
  at: Vec3;
}

/** What happened during a tick. `Cue` names the moments that only one game has. */
export type GameEvent<Cue extends string = string> = Subject &
  (
    | { type: 'fired' }
    | { type: 'beamed'; shot: Archetype; direction: Vec3; length: number }
    | { type: 'rearmed' }
    | { type: 'overheated' }
    | { type: 'cooled' }
    | { type: 'hitWall'; normal: Vec3; speed: number; triangle?: number }
    | { type: 'burst' }
    | { type: 'ranDry' }
    | { type: 'splashed' }
    | { type: 'stepped' }
    | { type: 'jumped' }
    | { type: 'landed' }
    | { type: 'hurt'; damage: number; cause: string; from: Vec3; by: Side }
    | { type: 'deflected'; from: Vec3 }
    | { type: 'snared' }
    | { type: 'killed'; cause: string; by: Side }
    | { type: 'lifeLost'; cause: string }
    | { type: 'collected' }
    | { type: 'scored'; points: number }
    | { type: 'alerted' }
    | { type: 'commanded'; command: SquadCommand }
    | { type: 'dodged' }
    | { type: 'rallied' }
    | { type: 'ambushed' }
    | { type: 'cheated' }
    | { type: 'cue'; cue: Cue }
  );

export type WallHit = Extract<GameEvent, { type: 'hitWall' }>;
