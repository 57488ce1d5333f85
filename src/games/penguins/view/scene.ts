import type { Speakers } from '../../../audio/speakers';
import type { Dials } from '../../../hud/dials';
import type { Hud } from '../../../hud/hud';
import type { Markers } from '../../../hud/markers';
import type { CelPainter } from '../../../view/cel/painter';
import type { Display } from '../../../view/display';
import type { Frame } from '../../../view/presentation';
import type { Shake } from '../../../view/shake';
import type { Exclamations } from './exclamations';
import type { Model } from './models';
import type { Captions } from './panel';
import type { Instruments } from './ship/instruments';
import type { Rooms } from './ship/rooms';

/** What outlasts a run. */
export interface Props {
  display: Display;
  speakers: Speakers;
  painter: CelPainter<Model>;
  drawRooms: Rooms;
  hud: Hud;
  instruments: Instruments;
  markers: Markers;
  dials: Dials;
  exclamations: Exclamations;
}

/** What differs between the two stages. */
export interface StageScene {
  shake: Shake['knock'];
  /** Units. */
  sparkSize: number;
  react(): void;
  /** Places the eye, and draws between the painter's `begin` and `end`. */
  follow(frame: Frame): void;
  draw(frame: Frame): void;
  /** Adds its markers to the HUD. */
  mark(frame: Frame): void;
  /** From 0 to 1, for the music. */
  danger(): number;
  captions(controls: Frame['controls']): Captions;
  describe(): Record<string, string>;
}
