import type { Page } from 'playwright-core';
import type { Site } from '../browser';
import type { Times } from './table';

type Action = () => Promise<unknown>;

/** Milliseconds between looks at a page. More often would take time from its work. */
export const POLLING = 20;

/** The clock's time for an action, and the processor's in all pages and their workers, but not in drawing. */
export async function timeOf({ browser }: Site, action: Action): Promise<Times> {
  const session = await browser.newBrowserCDPSession();
  async function spentByProcess(): Promise<Map<number, number>> {
    const { processInfo } = await session.send('SystemInfo.getProcessInfo');
    return new Map(
      processInfo.filter(({ type }) => type === 'renderer').map(({ id, cpuTime }) => [id, cpuTime]),
    );
  }
  const before = await spentByProcess();
  const began = performance.now();
  await action();
  const clock = performance.now() - began;
  const spent = [...(await spentByProcess())].map(([id, seconds]) => seconds - (before.get(id) ?? 0));
  await session.detach();
  return { clock, processor: 1000 * spent.reduce((sum, seconds) => sum + seconds, 0) };
}

/** As `timeOf`, and also gives what was opened. */
export async function timeOpening<Opened>(site: Site, open: () => Promise<Opened>): Promise<[Times, Opened]> {
  const opened: Opened[] = [];
  return [await timeOf(site, async () => opened.push(await open())), opened[0]];
}

/** Gives what measures an action in the processor time of the page's own thread, which a busy machine hardly changes. */
export async function createStopwatch(page: Page): Promise<(action: Action) => Promise<number>> {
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

export const frame = (page: Page) => page.evaluate('rig.frame(1000 / 60)');

/** Waits until the page has an element, and then for the frame that shows it. */
export async function shown(page: Page, selector: string): Promise<void> {
  await page.waitForFunction((wanted) => document.querySelector(wanted) !== null, selector, {
    polling: POLLING,
  });
  await frame(page);
}

/** As `shown`, for what comes about only as frames go by. */
export async function playedTo(page: Page, selector: string, polling = 1): Promise<void> {
  const isThere = `rig.frame(1000 / 60), document.querySelector(${JSON.stringify(selector)}) !== null`;
  while (!(await page.evaluate(isThere))) await page.waitForTimeout(polling);
}

/** Without Playwright's checks, which wait for frames of their own. */
export function press(page: Page, name: string | RegExp): Promise<void> {
  return page.getByRole('button', { name }).first().dispatchEvent('click');
}
