import type { SettingsContext } from './context';
import { checkbox, slider } from './fields';

export function soundPage({ settings }: SettingsContext): HTMLElement[] {
  return [
    slider(settings, 'musicVolume', 'Music'),
    slider(settings, 'effectsVolume', 'Effects'),
    checkbox(settings, 'captions', 'Captions for sounds'),
  ];
}
