import { checkSamples } from '../cli/sample-scans';
import { damageRules } from '../formats/nifti/damage-rules';
import { describeWithSamples } from '../sample-data';

describe('damaged scans, on a fresh seed', () => damageRules({ numRuns: 1500 }));

describeWithSamples('inspecting every sample', () => checkSamples(() => true));
