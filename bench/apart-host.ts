import { on } from 'node:events';
import type { Racer } from './apart';
import { millisecondsOf } from './contest';
import { havokSweeps } from './havok';
import { rapierPairs, rapierRays } from './rapier';

const PEERS = { havokSweeps, rapierPairs, rapierRays };

const setUp = PEERS[process.argv[2] as keyof typeof PEERS] as (
  ...inputs: unknown[]
) => Promise<Racer<unknown>>;
let racer: Racer<unknown> | undefined;
for await (const [question] of on(process, 'message', { close: ['disconnect'] })) {
  racer ??= await setUp(...question);
  process.send?.(question === 'run' ? millisecondsOf(racer.run) : racer.answers());
}
