import { perAxis, type Triple } from '../../formats/scan/volume';
import { clamp } from '../../math/scalar';
import { element } from '../dom';
import { ARROWS, onDrag, sharesOf } from './drag';
import type { Picture } from './paint-slice';
import { indexAt, type Plane, shareAt } from './planes';
import type { Overview } from './study';

export interface SlicePane {
  pane: HTMLElement;
  /** Shows where the three slices cross. */
  point(cross: Triple): void;
  paint(picture: Picture): void;
}

interface Handlers {
  onMove(cross: Triple): void;
  onPick(cross: Triple): void;
}

const SIDES = ['left', 'right', 'top', 'bottom'];
/** Of the wheel, for each slice. A mouse's notch is about 100. */
const PIXELS_A_SLICE = 50;
/** A pointer that has moved more pixels than this is dragging the cross, and picks nothing. */
const CLICK_SLACK = 5;

export function createSlicePane(
  plane: Plane,
  { dims, spacing, isOriented }: Overview,
  { onMove, onPick }: Handlers,
): SlicePane {
  const { name, through, across, down } = plane;
  const canvas = element('canvas', {});
  const film = element(
    'div',
    {
      className: 'film',
      tabIndex: 0,
      role: 'application',
      ariaLabel: `${name} slice. Arrows move the cross, and Enter keeps the group there.`,
    },
    canvas,
  );
  const extent = (axis: number) => dims[axis] * spacing[axis];
  film.style.setProperty('--aspect', String(extent(across.axis) / extent(down.axis)));
  const slider = element('input', {
    type: 'range',
    max: String(dims[through] - 1),
    ariaLabel: `${name} slice`,
  });
  const count = element('span', { className: 'count' });
  const marks = [...plane.marks].map((letter, side) =>
    element('b', { className: SIDES[side], ariaHidden: 'true' }, isOriented ? letter : `${letter}?`),
  );
  const pane = element(
    'section',
    { className: 'pane', ariaLabel: name },
    element('header', {}, element('h3', {}, name), slider, count),
    element('div', { className: 'lightbox' }, film, ...marks),
  );
  let cross: Triple = [0, 0, 0];
  let wheeled = 0;

  const moveTo = (changes: Record<number, number>) =>
    onMove(perAxis((axis) => clamp(changes[axis] ?? cross[axis], 0, dims[axis] - 1)));
  slider.oninput = () => moveTo({ [through]: slider.valueAsNumber });
  pane.onwheel = (event) => {
    event.preventDefault();
    wheeled += event.deltaY / PIXELS_A_SLICE;
    moveTo({ [through]: cross[through] - Math.trunc(wheeled) });
    wheeled %= 1;
  };
  onDrag(film, (press) => {
    film.onclick = ({ clientX, clientY }) =>
      Math.hypot(clientX - press.clientX, clientY - press.clientY) <= CLICK_SLACK && onPick(cross);
    return (move) => {
      const [right, below] = sharesOf(film, move);
      moveTo({
        [across.axis]: indexAt(across, dims[across.axis], right),
        [down.axis]: indexAt(down, dims[down.axis], below),
      });
    };
  });
  film.onkeydown = (event) => {
    const arrow = ARROWS[event.key];
    if (event.key === 'Enter') onPick(cross);
    if (!arrow) return;
    event.preventDefault();
    const stepped = ({ axis, backward }: Plane['across'], way: number) =>
      cross[axis] + (backward ? -way : way) * (event.shiftKey ? 10 : 1);
    moveTo({ [across.axis]: stepped(across, arrow[0]), [down.axis]: stepped(down, arrow[1]) });
  };

  return {
    pane,
    point(next) {
      cross = next;
      slider.valueAsNumber = cross[through];
      count.textContent = `${cross[through] + 1}/${dims[through]}`;
      film.style.setProperty('--x', `${100 * shareAt(across, dims[across.axis], cross[across.axis])}%`);
      film.style.setProperty('--y', `${100 * shareAt(down, dims[down.axis], cross[down.axis])}%`);
    },
    paint({ width, height, pixels }) {
      Object.assign(canvas, { width, height });
      canvas.getContext('2d')?.putImageData(new ImageData(pixels, width, height), 0, 0);
    },
  };
}
