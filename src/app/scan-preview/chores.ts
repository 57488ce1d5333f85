/** Does one chore at a time, the lowest rank first. A new chore takes the place of one of its rank that waits. */
export function createChores(
  onError: (error: unknown) => void,
): (rank: number, chore: () => Promise<void>) => void {
  const waiting = new Map<number, () => Promise<void>>();
  let isWorking = false;

  async function work(): Promise<void> {
    while (waiting.size > 0) {
      const rank = Math.min(...waiting.keys());
      const chore = waiting.get(rank);
      waiting.delete(rank);
      await chore?.().catch(onError);
    }
    isWorking = false;
  }

  return (rank, chore) => {
    waiting.set(rank, chore);
    if (!isWorking) queueMicrotask(work);
    isWorking = true;
  };
}
