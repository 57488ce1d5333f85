import { forwardOf } from '../../../math/rotation';
import { lerp } from '../../../math/scalar';
import { vec3, vector } from '../../../math/vector';
import type { Eye } from '../../../view/eye';
import type { Colour } from '../../../view/lighting';
import type { Painter } from '../../../view/painter';
import type { Effect } from '../../../view/particles';
import { easing } from '../../../view/poses';
import type { Frame } from '../../../view/presentation';
import { WEAPON_NAMES } from '../archetypes';
import type { HuntWorld } from '../state';
import { drawGun, type GUN_MODELS } from './guns';

const FLASH: Colour = [4, 2.2, 0.7];
/** Radians a second at which the barrels turn while firing. */
const SPIN_RATE = 22;
const POWDER: Colour = [0.9, 0.75, 0.6];
/** What a big gun coughs out, and how fast in units a second. */
const GUNSMOKE: Effect = [
  { shape: 'puff', count: 6, seconds: 0.8, size: [0.08, 0.42], speed: 1.3, brightness: 0.8 },
  { shape: 'glow', count: 14, seconds: 0.35, size: [0.025, 0.008], speed: 5, brightness: 6, streak: 0.02 },
];
const GUNSMOKE_SPEED = 4;
const KICK = { gatling: 0.3, blunderbuss: 1, flak: 1 };

/** The gun in the hunter's hands: it spins, kicks, flashes, and dips to be changed. */
export function createHands(
  { models, sprites, particles, lighting }: Painter<keyof typeof GUN_MODELS>,
  world: HuntWorld,
  eye: Eye,
) {
  const { Gun, Intent, Motion, Pose } = world.components;
  const state = { spin: 0, recoil: 0, lowered: 0 };
  const muzzle = vec3.copy(vector(), Pose.position[world.player]);
  const weapon = () => WEAPON_NAMES[Gun.choice[world.player]];
  const drift = vector();
  let spinRate = 0;
  let flash = 0;

  return {
    muzzle,
    /** Gives how hard the gun kicked on this tick. */
    react(): number {
      if (world.events.some(({ type }) => type === 'rearmed')) state.lowered = 1;
      if (!world.events.some(({ type }) => type === 'beamed' || type === 'fired')) return 0;
      flash = 1;
      state.recoil = KICK[weapon()];
      if (weapon() !== 'gatling') {
        forwardOf(drift, Pose.rotation[world.player]);
        vec3.scaleAndAdd(drift, Motion.velocity[world.player], drift, GUNSMOKE_SPEED);
        particles.emit(GUNSMOKE, muzzle, POWDER, 1, drift);
      }
      return state.recoil;
    },
    /** `held` is 0 when the eye has left the hunter, and 1 when it is the hunter's. */
    draw({ seconds }: Frame, held: number): void {
      const firing = Intent.firing[world.player] && world.outcome === 'running';
      spinRate = lerp(spinRate, firing ? SPIN_RATE : 0, easing(firing ? 12 : 2, seconds));
      state.spin += spinRate * seconds;
      state.recoil = lerp(state.recoil, 0, easing(9, seconds));
      state.lowered = Math.max(lerp(state.lowered, 0, easing(9, seconds)), Math.min(1, 8 * (1 - held)));
      if (state.lowered < 1) drawGun(models, weapon(), eye, state, muzzle);
      else vec3.copy(muzzle, Pose.position[world.player]);
      if (flash > 0.1) {
        sprites.add('glow', muzzle, (0.2 + 0.2 * state.recoil) * (0.6 + 0.4 * flash), FLASH, flash);
        lighting.addLight(muzzle, FLASH, 2.5 * flash);
      }
      flash = lerp(flash, 0, easing(20, seconds));
    },
  };
}
