import type { SettingsContext } from './context';
import { choice, slider } from './fields';

const MOTION = { system: 'Follow the system', on: 'On', off: 'Off' };

export function accessPage({ settings }: SettingsContext): HTMLElement[] {
  return [
    slider(settings, 'hudScale', 'HUD size'),
    slider(settings, 'gameSpeed', 'Game speed'),
    choice(settings, 'bob', 'Camera bob and lean', MOTION),
    choice(settings, 'shake', 'Shake', MOTION),
    choice(settings, 'pulse', 'Pulsing walls and lights', MOTION),
  ];
}
