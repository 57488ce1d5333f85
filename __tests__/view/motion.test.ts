import { motionAllowed } from '../../src/app/settings/motion';
import { createViewpoint } from '../../src/games/mallard/view/viewpoint';
import { createCockpit } from '../../src/games/mine/view/cockpit';
import { createFirstPerson } from '../../src/games/penguins/view/ship/first-person';
import { createChaseCamera } from '../../src/view/chase-camera';
import { newGame as newHunt } from '../games/mallard/small-marsh';
import { smallMine } from '../games/mine/small-mine';
import { smallShip } from '../games/penguins/small-ship';
import { quietGame } from '../games/viral/small-body';

jest.mock('../../src/games/mine/view/models', () => ({ MOVING_PARTS: {} }));
jest.mock('../../src/games/penguins/view/models', () => ({ MOVING_PARTS: {} }));

test('each motion follows the system until it is set', () => {
  const settings = { bob: 'system', shake: 'on', pulse: 'off' };
  expect(motionAllowed(settings, false)).toEqual({ bob: true, shake: true, pulse: false });
  expect(motionAllowed(settings, true)).toEqual({ bob: false, shake: true, pulse: false });
});

const RIG = { boom: [0, 0, -2], aimDistance: 40, fieldOfView: 1, boost: { stretch: 0, widening: 0.2 } };

/** Each has a reason to move, though its player stays in one place. */
const CAMERAS = {
  chase(eye) {
    const camera = createChaseCamera(eye, quietGame(), RIG);
    return { ...camera, follow: (frame) => camera.follow(frame, true) };
  },
  hunter: (eye) => Object.assign(createViewpoint(eye, newHunt()), { view: 'overhead' }),
  cockpit: (eye) => createCockpit({}, smallMine(), eye),
  'on foot'(eye) {
    const world = smallShip();
    world.state.isBoosting = true;
    return createFirstPerson({}, world, eye);
  },
};

test.each(Object.keys(CAMERAS))('the %s camera holds still, unless bob or shake is on', (name) => {
  function moves(motion) {
    const views = new Set();
    const rounded = (number) => Math.round(1e6 * number);
    const camera = CAMERAS[name]({
      widening: 1,
      look: (at, facing, angle) => views.add([...at, ...facing, angle].map(rounded).join()),
    });
    camera.shake(1);
    for (let frame = 0; frame < 20; frame++)
      camera.follow({ blend: 1, seconds: 1 / 60, clock: frame / 60, ...motion });
    return views.size > 1;
  }
  expect(
    [
      { bob: false, shake: false },
      { bob: true, shake: false },
      { bob: false, shake: true },
    ].map(moves),
  ).toEqual([false, true, true]);
});
