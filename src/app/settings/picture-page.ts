import type { SettingsContext } from './context';
import { checkbox, choice, slider } from './fields';

export function picturePage({ settings }: SettingsContext): HTMLElement[] {
  return [
    choice(settings, 'quality', 'Quality', { auto: 'Automatic', high: 'High', medium: 'Medium', low: 'Low' }),
    slider(settings, 'fieldOfView', 'Field of view'),
    checkbox(settings, 'performanceOverlay', 'Performance overlay'),
  ];
}
