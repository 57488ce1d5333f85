import { testMoveRules } from '../formats/mine/move-rules';

// Each test's name has its seed, which can be put here to repeat it.
testMoveRules({ seed: Date.now() % 2 ** 31, moves: 1_000_000, meetings: 2000 });
