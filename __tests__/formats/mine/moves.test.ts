import { testMoveRules } from './move-rules';

testMoveRules({ seed: 1, moves: 10_000, meetings: 60 });
