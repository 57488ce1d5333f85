/** Cheats its way to the open hatch, walks through it, and waits for the dogfight's briefing. */
export async function leaveByTheHatch({ page, tap, playUntil, reach }) {
  await tap('*');
  expect(await tap('h')).toMatchObject({ Penguins: '3/3', Place: 'Hangar', Objective: 'Get to the exit' });
  await page.keyboard.down('w');
  await playUntil({ state: 'loading|intro' }, 10);
  await page.keyboard.up('w');
  await reach('intro');
}
