export const PHONE = { viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true };
const PAD = { A: 0, B: 1, RT: 7, Start: 9, Up: 12, Down: 13, Left: 14, Right: 15 };

/** Gives a function that puts fingers down, moves them or lifts them, through the browser's own input. */
export async function fingersOn(page) {
  const session = await page.context().newCDPSession(page);
  return (type, ...points) =>
    session.send('Input.dispatchTouchEvent', {
      type: `touch${type}`,
      touchPoints: points.map(([x, y], id) => ({ x, y, id })),
    });
}

export async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** The rig holds back the frames that Playwright's own tap waits for. */
export async function tapOn(page, locator) {
  await locator.evaluate((target) => target.scrollIntoView({ block: 'nearest' }));
  await page.touchscreen.tap(...(await middleOf(locator)));
}

/** Plugs in a gamepad whose sticks are worn. */
export async function plugIn({ page, play }) {
  await page.evaluate(() => {
    window.pad = { axes: [0.08, 0, 0, -0.08], buttons: Array.from({ length: 17 }, () => ({ value: 0 })) };
    window.pad.id = 'A worn gamepad';
    window.pad.index = 1;
    navigator.getGamepads = () => [null, window.pad];
  });
  const press = (...names) =>
    page.evaluate(
      (buttons) => {
        for (const index of buttons) {
          for (const value of [1, 0]) {
            window.pad.buttons[index].value = value;
            window.rig.frame(20);
          }
        }
        return window.rig.read();
      },
      names.map((name) => PAD[name]),
    );
  return {
    press,
    async lean(axes, seconds) {
      await page.evaluate((given) => Object.assign(window.pad, { axes: given }), axes);
      return play(seconds);
    },
    /** Walks the focus to a control with the D-pad, as someone who can see it would. */
    async goTo(locator) {
      for (let step = 0; step < 20; step++) {
        const way = await locator.evaluate((target, turn) => {
          if (target === document.activeElement) return undefined;
          const [from, to] = [document.activeElement, target].map((control) =>
            (control.closest('label') ?? control).getBoundingClientRect(),
          );
          const upright = to.top >= from.bottom ? 'Down' : to.bottom <= from.top && 'Up';
          const isStepped = document.activeElement.matches('select, [type=range]');
          const level = !isStepped && (to.left >= from.right ? 'Right' : to.right <= from.left && 'Left');
          return turn % 3 === 0 ? level || upright : upright || level;
        }, step);
        if (!way) return;
        await press(way);
      }
      throw new Error(`The D-pad never reached ${locator}`);
    },
  };
}
