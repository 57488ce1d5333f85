import type { Page } from 'playwright-core';

/** Gives what measures an action in the processor time of the page's own thread, which a busy machine hardly changes. */
export async function createStopwatch(
  page: Page,
): Promise<(action: () => Promise<unknown>) => Promise<number>> {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const spent = async () =>
    (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration')
      ?.value ?? 0;
  return async (action) => {
    const before = await spent();
    await action();
    return 1000 * ((await spent()) - before);
  };
}
