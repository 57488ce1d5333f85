import { fork } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

// When WebAssembly's memory grows it detaches an ArrayBuffer, and V8 then checks every typed-array access in
// that process for good. So such peers run in processes of their own, where they cannot slow our side.

/** One side of a race. */
export interface Racer<Answers> {
  run(): void;
  /** The answers of the last run. */
  answers(): Answers;
}

export interface Apart<Answers> {
  /** Gives the milliseconds that the run took, by the peer's own clock. */
  run(): Promise<number>;
  /** Gives the answers of the last run, and ends the process. */
  finish(): Promise<Answers>;
}

const HOST = fileURLToPath(new URL('apart-host.js', import.meta.url));

/** Calls `setUp`, which `apart-host.ts` must list, in a new process. */
export async function apart<Inputs extends unknown[], Answers>(
  setUp: (...inputs: Inputs) => Promise<Racer<Answers>>,
  ...inputs: Inputs
): Promise<Apart<Answers>> {
  const host = fork(HOST, [setUp.name], { serialization: 'advanced' });
  host.on('exit', (code) => {
    if (code !== 0) throw new Error(`The process for ${setUp.name} failed.`);
  });
  async function ask(question: Inputs | keyof Racer<Answers>) {
    host.send(question);
    const [reply] = await once(host, 'message');
    return reply;
  }
  await ask(inputs);
  return { run: () => ask('run'), finish: () => ask('answers').finally(() => host.disconnect()) };
}
