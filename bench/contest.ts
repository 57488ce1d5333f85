/** One row of the table: the same work, done by us and by a peer. */
export interface Contest {
  peer: string;
  /** How many queries or steps one run makes. */
  operations: number;
  runOurs(): void;
  runPeer(): void;
  /** For a peer in another process: how long its last run took by its own clock. */
  peerClock?(): number;
  /** Compares the answers of the last runs in a few words. It throws if they show different work. */
  compare(): string;
}

/** Stands in for a row whose peer or data this machine lacks. */
export interface Skip {
  skipped: string;
}

/** Rows by name. Each is set up only when it is asked for. */
export type Contests = Record<string, () => Promise<Contest | Skip>>;

const ROUNDS = 10;

function millisecondsOf(run: () => void): number {
  const start = performance.now();
  run();
  return performance.now() - start;
}

/** Each side's best time. They take turns, so that a busy spell on the machine falls on both. */
export function race({ runOurs, runPeer, peerClock }: Contest): { oursMs: number; peerMs: number } {
  let oursMs = Infinity;
  let peerMs = Infinity;
  for (let round = 0; round < ROUNDS; round++) {
    oursMs = Math.min(oursMs, millisecondsOf(runOurs));
    const waited = millisecondsOf(runPeer);
    peerMs = Math.min(peerMs, peerClock?.() ?? waited);
  }
  return { oursMs, peerMs };
}
