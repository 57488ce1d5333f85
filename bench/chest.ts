import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Skip } from './contest';

export const CHEST = resolve(process.env.ODDFLIGHT_DATA ?? '../shared/data', 'scans/real/chest_cta.nii.gz');

export const withoutChest: Skip | undefined = existsSync(CHEST)
  ? undefined
  : { skipped: `there is no ${CHEST}. Set ODDFLIGHT_DATA to the samples' folder.` };
