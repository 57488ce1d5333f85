/** One row of the table: the same work, done by us and by a peer. */
export interface Contest {
  peer: string;
  /** How many queries or steps one run makes. */
  operations: number;
  runOurs(): void;
  /** A peer in another process gives the milliseconds that it took by its own clock. */
  runPeer: (() => void) | (() => Promise<number>);
  /** Compares the answers of the last runs in a few words. It throws if they show different work. */
  compare(): string | Promise<string>;
}

/** Stands in for a row whose peer or data this machine lacks. */
export interface Skip {
  skipped: string;
}

/** Rows by name. Each is set up only when it is asked for. */
export type Contests = Record<string, () => Promise<Contest | Skip>>;

const LEAST_ROUNDS = 10;
/** Short runs get more rounds, so that each side is likely to have some that nothing disturbs. */
const LEAST_MILLISECONDS = 3000;

export function millisecondsOf(run: () => void): number {
  const start = performance.now();
  run();
  return performance.now() - start;
}

/** Each side's best time. They take turns, so that a busy spell on the machine falls on both. */
export async function race({ runOurs, runPeer }: Contest): Promise<{ oursMs: number; peerMs: number }> {
  let oursMs = Infinity;
  let peerMs = Infinity;
  const end = performance.now() + LEAST_MILLISECONDS;
  for (let round = 0; round < LEAST_ROUNDS || performance.now() < end; round++) {
    oursMs = Math.min(oursMs, millisecondsOf(runOurs));
    const start = performance.now();
    peerMs = Math.min(peerMs, (await runPeer()) ?? performance.now() - start);
  }
  return { oursMs, peerMs };
}
