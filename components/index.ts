import { combatComponents } from './combat';
import { identityComponents } from './identity';
import { mindComponents } from './mind';
import { motionComponents } from './motion';

/** Entity ids start at 1 in every world, so each world needs stores of its own. */
export function createComponents(capacity: number) {
  return {
    ...identityComponents(capacity),
    ...motionComponents(capacity),
    ...combatComponents(capacity),
    ...mindComponents(capacity),
  };
}

export type Components = ReturnType<typeof createComponents>;
