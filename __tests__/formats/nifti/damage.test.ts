import { damageRules } from './damage-rules';

damageRules({ seed: 7, numRuns: 60 });
