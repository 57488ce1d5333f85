import { on } from 'node:events';
import type { Racer } from './apart';
import { bodyWalls } from './bodies';
import { millisecondsOf } from './contest';
import { havokSweeps } from './havok';
import { rapierPairs, rapierRays } from './rapier';

const JOBS = { bodyWalls, havokSweeps, rapierPairs, rapierRays };

const setUp = JOBS[process.argv[2] as keyof typeof JOBS] as (...inputs: unknown[]) => Promise<Racer<unknown>>;
let racer: Racer<unknown> | undefined;
for await (const [question] of on(process, 'message', { close: ['disconnect'] })) {
  racer ??= await setUp(...question);
  process.send?.(question === 'run' ? millisecondsOf(racer.run) : racer.answers());
}
