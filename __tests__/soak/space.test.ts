import { testMeshRules } from '../space/mesh-rules';

// A failure prints its seed, which can be put here to repeat it.
testMeshRules({
  seed: Date.now() % 2 ** 31,
  soups: 2000,
  tubeRuns: 15,
  seamRuns: 50_000,
  rings: 2000,
  sides: 60,
});
