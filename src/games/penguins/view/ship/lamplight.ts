import { lerp, smoothstep } from '../../../../math/scalar';
import { type Vec3, vec3, vector } from '../../../../math/vector';
import type { Frame } from '../../../../view/presentation';
import { atHeight, DOORWAY, spotIn } from '../../ship/plan';
import type { ShipWorld } from '../../state';
import { LAMP_HEIGHT } from './pieces';

const LEAP_SECONDS = 0.4;

/** Gives where the light is. It leaps to the player's room through the doorway, so that the shadows swing round. */
export function createLamplight({ level, state }: ShipWorld): (frame: Frame) => Vec3 {
  const lampIn = (room: number) => atHeight(spotIn(level.plan.rooms[room]), LAMP_HEIGHT);
  const at = vector(...lampIn(state.room));
  const from = vector();
  let room = state.room;
  let leapt = 1;

  return ({ seconds, pulse }) => {
    if (state.room !== room) {
      leapt = level.plan.rooms[room].doors.includes(state.room) && pulse ? 0 : 1;
      room = state.room;
      vec3.copy(from, at);
    }
    leapt = Math.min(1, leapt + seconds / LEAP_SECONDS);
    const share = smoothstep(0, 1, leapt);
    vec3.lerp(at, from, lampIn(room), share);
    at[1] = lerp(LAMP_HEIGHT, DOORWAY.height - 1, Math.sin(Math.PI * share));
    return at;
  };
}
