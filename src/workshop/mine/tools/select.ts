import { ORIGIN } from '../../../math/vector';
import type { Handle, Tool } from '../../editor';
import { isFitting, type Part, positionOf, transform } from '../edits/parts';
import { partFields } from '../forms/part';
import { gripsOf, partUnder, spotUnder } from '../picking';
import type { Site } from '../site';
import { COLOURS, markPart } from '../view/annotations';

/** Units. Moves go in steps of this, so that what was in line can be put back in line. */
const SNAP = 0.5;

export function createSelectTool(site: Site): Tool {
  const { level, marks } = site;
  let wanted: Handle['kind'] = 'move';

  function gizmosFor(part: Part | undefined): Handle['kind'][] {
    if (!part) return [];
    if (!isFitting(part)) return part.kind === 'corner' ? ['move'] : ['move', 'turn', 'scale'];
    const item = level.mine[part.kind][part.index];
    if (!('at' in item)) return [];
    return 'facing' in item ? ['move', 'turn'] : ['move'];
  }
  const gizmo = () => gizmosFor(level.part).find((kind) => kind === wanted) ?? gizmosFor(level.part).at(0);

  return {
    label: 'Select',
    icon: 'M6 3l13 9-6 1.5L10 20z',
    hint: () =>
      gizmo()
        ? 'Drag a handle to change it. Delete removes it, and F flies to it.'
        : 'Click a thing, a wall, or the dot on a corner or an edge. Ctrl takes a whole cube, and Shift a near wall.',
    fields() {
      const options = gizmosFor(level.part);
      const [heading, ...rest] = partFields(site);
      if (options.length < 2) return partFields(site);
      const set = (to: string) => (wanted = to as Handle['kind']);
      return [heading, { kind: 'choice', label: 'Handles', options, value: gizmo() ?? 'move', set }, ...rest];
    },
    press(pointer) {
      const part = partUnder(level.mine, marks, pointer);
      // A drag on nothing only turns the view.
      if (part) level.select(part);
      return undefined;
    },
    draw(pointer) {
      if (!pointer) return;
      const [spot, part] = [spotUnder(level.mine, pointer), partUnder(level.mine, marks, pointer)];
      if (spot)
        marks.dots(
          gripsOf(level.mine, spot.side).map(({ at }) => at),
          COLOURS.hover,
          2.5,
        );
      if (part) markPart(marks, level.mine, part, COLOURS.hover);
    },
    handle() {
      const [{ mine, part }, kind] = [level, gizmo()];
      if (!part || !kind) return undefined;
      return {
        kind,
        at: positionOf(mine, part) ?? ORIGIN,
        drag(change) {
          const move = Array.from(change.move, (units) => SNAP * Math.round(units / SNAP));
          level.change(transform(mine, part, { ...change, move }));
        },
      };
    },
  };
}
