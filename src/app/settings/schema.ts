import * as v from 'valibot';
import { within } from '../../formats/json/checked-json';

export const QUALITY_CHOICES = ['auto', 'high', 'medium', 'low'] as const;

/** `system` follows the system's wish for reduced motion. */
const Motion = v.optional(v.picklist(['system', 'on', 'off']), 'system');

/** Each has a default, so a profile holds only those that the player has changed. */
export const SettingsSchema = v.object({
  musicVolume: v.optional(within(0, 1), 1),
  effectsVolume: v.optional(within(0, 1), 1),
  captions: v.optional(v.boolean(), false),

  quality: v.optional(v.picklist(QUALITY_CHOICES), 'auto'),
  performanceOverlay: v.optional(v.boolean(), false),
  /** These two multiply each game's own. */
  fieldOfView: v.optional(within(0.75, 1.35), 1),
  hudScale: v.optional(within(0.75, 1.5), 1),
  bob: Motion,
  shake: Motion,
  pulse: Motion,
  gameSpeed: v.optional(within(0.5, 1), 1),

  sensitivity: v.optional(within(0.2, 4), 1),
  /** The share of a stick's travel that counts as rest. */
  deadZone: v.optional(within(0, 0.5), 0.12),
  invertStick: v.optional(v.boolean(), false),
  fire: v.optional(v.picklist(['hold', 'toggle']), 'hold'),
});

export type Settings = v.InferOutput<typeof SettingsSchema>;
