import { coreKindOf } from '../../../formats/mine/mine';
import { Refusal } from '../../../sim/refusal';
import type { Pointer, Tool } from '../../editor';
import { addSwitch, addTripwire, withReactorTrigger } from '../edits/fittings';
import { describe, type Part, positionOf } from '../edits/parts';
import { connect, disconnect, type Effect, isTarget, type Target, wiresOf } from '../edits/wires';
import { partFields } from '../forms/part';
import { choice } from '../forms/rows';
import { fittingUnder, openingUnder, spotUnder } from '../picking';
import type { Site } from '../site';
import { COLOURS, markPart } from '../view/annotations';
import { markOpening, markSpot } from './placing';

/** Switches and Wire. */
export function createWiringTools(site: Site): Record<'switches' | 'wire', Tool> {
  const { level, marks } = site;
  const settings = { trigger: 'switch', walls: 'open' as Effect, lamps: 'on' };
  const source = () => (level.part?.kind === 'triggers' ? level.part : undefined);

  function placed(pointer: Pointer) {
    if (settings.trigger === 'switch') {
      const spot = spotUnder(level.mine, pointer);
      return spot && addSwitch(level.mine, spot);
    }
    const side = openingUnder(level.mine, pointer);
    return side === undefined ? undefined : addTripwire(level.mine, side);
  }

  function effectOn({ kind }: Target): Effect {
    if (kind === 'lamps') return settings.lamps === 'on' ? 'lightsOn' : 'lightsOff';
    return kind === 'walls' ? settings.walls : 'ambush';
  }

  function toggle(trigger: number, target: Target): void {
    const wire = wiresOf(level.mine).find(
      (old) =>
        old.trigger === trigger && old.target.kind === target.kind && old.target.index === target.index,
    );
    level.change(
      wire ? disconnect(level.mine, wire) : connect(level.mine, trigger, target, effectOn(target)),
    );
  }

  function take(part: Part): void {
    const from = source();
    if (part.kind === 'triggers') level.select(part);
    else if (part.kind === 'objects' && level.mine.objects[part.index].kind === coreKindOf(level.mine)) {
      const [mine, index] = withReactorTrigger(level.mine);
      level.change(mine, { kind: 'triggers', index });
    } else if (from && isTarget(part)) toggle(from.index, part);
    else throw new Refusal('First click a switch, a tripwire or the reactor.');
  }

  return {
    switches: {
      label: 'Switches',
      icon: 'M5 4h14v16H5zM12 9a3 3 0 100 6 3 3 0 000-6',
      hint: () =>
        settings.trigger === 'switch'
          ? 'Click a wall to mount a switch, which fires when it is shot.'
          : 'Click beside an opening to string a tripwire, which fires when the ship flies through.',
      fields: () => [
        { kind: 'heading', label: 'New triggers' },
        choice('Kind', ['switch', 'tripwire'], settings.trigger, (to) => (settings.trigger = to)),
      ],
      press(pointer) {
        const mine = placed(pointer);
        if (!mine) return undefined;
        level.change(mine, { kind: 'triggers', index: mine.triggers.length - 1 });
        // The tool cannot be changed until the press is over.
        queueMicrotask(() => site.use('Wire'));
        return undefined;
      },
      draw: (pointer) => (settings.trigger === 'switch' ? markSpot : markOpening)(site, pointer),
    },
    wire: {
      label: 'Wire',
      icon: 'M5 16a2 2 0 100 4 2 2 0 000-4M19 4a2 2 0 100 4 2 2 0 000-4M7 18c9 0 1-12 10-12',
      hint() {
        const from = source();
        return from
          ? `Click each door, lamp, robot or pickup that the ${describe(level.mine, from)} acts on. Click again to cut a wire.`
          : 'Click a switch, the middle of a tripwire, or the reactor.';
      },
      fields: () => [
        { kind: 'heading', label: 'New wires' },
        choice<Effect>('Doors', ['open', 'shut', 'unlock'], settings.walls, (to) => (settings.walls = to)),
        choice('Lamps', ['on', 'off'], settings.lamps, (to) => (settings.lamps = to)),
        ...(source() ? partFields(site) : []),
      ],
      press(pointer) {
        const part = fittingUnder(level.mine, marks, pointer);
        if (part) take(part);
        return undefined;
      },
      draw(pointer) {
        if (!pointer) return;
        const [part, from] = [fittingUnder(level.mine, marks, pointer), source()];
        const start = from && positionOf(level.mine, from);
        const end = part ? positionOf(level.mine, part) : spotUnder(level.mine, pointer)?.at;
        if (part) markPart(marks, level.mine, part, COLOURS.hover);
        if (start && end) marks.lines([[start, end]], part ? COLOURS.hover : COLOURS.faint);
      },
    },
  };
}
