import { GAME_IDS } from '../../src/games/list';
import { useSite } from '../browser/fixtures';
import { testScreenFaults } from '../browser/screen-faults';

const open = useSite();

for (const id of GAME_IDS) testScreenFaults(open, id);
