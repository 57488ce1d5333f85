import { Sketch } from '../../../../hud/sketch';
import { FONT, INK } from '../../../../hud/style';
import { keyMark } from '../../../../input/key-names';
import { capitalised } from '../../../../sim/text';
import { CRAFTING_KEYS, walkingBindings } from '../../bindings';
import { ITEMS, type Item } from '../../ship/plan';
import type { ShipWorld } from '../../state';
import { UPGRADES, type Upgrade } from '../../upgrades';
import { card } from '../card';
import { paintChart, placeOnChart } from './chart';
import { paintIcon } from './icons';

/** HUD units. The recipes stand under the map. */
const CORNER = { width: 172, mapHeight: 108, rowHeight: 22, padding: 8 };
const HOTBAR_WIDTH = 210;
const READY = '#7dff9b';
const LACKING = '#ff8d8d';

const markOf = (action: (typeof CRAFTING_KEYS)[number]) => keyMark(walkingBindings, action);

export function countOf({ components, player }: ShipWorld, item: Item): number {
  return components.Stock.supplies[player][item] ?? 0;
}

export const needsOf = ({ cost }: Upgrade) => Object.entries(cost) as [Item, number][];

export function canCraft(world: ShipWorld, upgrade: Upgrade): boolean {
  const isAffordable = needsOf(upgrade).every(([item, count]) => countOf(world, item) >= count);
  return isAffordable && !world.state.upgrades.includes(upgrade.name);
}

function write(
  context: CanvasRenderingContext2D,
  text: string,
  x: number,
  y: number,
  size: number,
  colour: string,
) {
  Object.assign(context, {
    font: `600 ${size}px ${FONT}`,
    textBaseline: 'middle',
    textAlign: 'left',
    fillStyle: colour,
  });
  context.fillText(text, x, y + 1);
}

function paintRecipe(
  context: CanvasRenderingContext2D,
  world: ShipWorld,
  upgrade: Upgrade,
  index: number,
): void {
  const y = CORNER.mapHeight + (index + 0.6) * CORNER.rowHeight;
  const isFitted = world.state.upgrades.includes(upgrade.name);
  const mark = markOf(CRAFTING_KEYS[index]);
  const colour = isFitted ? card.accent : canCraft(world, upgrade) ? READY : INK.text;
  write(
    context,
    mark,
    CORNER.padding - 2 * (mark.length - 1),
    y,
    mark.length > 1 ? 10 : 13,
    colour === INK.text ? INK.label : colour,
  );
  write(context, upgrade.label, CORNER.padding + 12, y, 12, colour);
  if (isFitted) write(context, 'fitted', CORNER.width - 44, y, 12, colour);
  else {
    needsOf(upgrade).forEach(([item, count], place, { length }) => {
      const x = CORNER.width - 24 * (length - place) + 2;
      paintIcon(context, item, x, y, 13);
      write(context, `${count}`, x + 8, y, 13, countOf(world, item) < count ? LACKING : READY);
      // Each need that is met is underlined, as well as green.
      if (countOf(world, item) >= count) context.fillRect(x - 6, y + 8, 21, 2);
    });
  }
}

/** What only the stage on foot shows: the map and the recipes in a corner, and the hotbar in the panel. */
export function createInstruments() {
  let shown: ShipWorld | undefined;
  const corner = new Sketch((context) => {
    if (!shown) return;
    paintChart(context, shown, CORNER.width, CORNER.mapHeight);
    context.fillStyle = INK.line;
    context.fillRect(0, CORNER.mapHeight, CORNER.width, 1);
    for (const [index, upgrade] of UPGRADES.entries()) paintRecipe(context, shown, upgrade, index);
  });
  const hotbar = new Sketch((context, width, height) => {
    const pitch = width / ITEMS.length;
    for (const [place, item] of ITEMS.entries()) {
      const count = shown ? countOf(shown, item) : 0;
      write(context, capitalised(item), place * pitch, 8, 12, INK.label);
      paintIcon(context, item, place * pitch + 10, 0.62 * height, 21);
      write(
        context,
        `${count}`,
        place * pitch + 23,
        0.62 * height,
        count > 9 ? 19 : 25,
        count > 0 ? INK.text : INK.label,
      );
    }
  });

  return {
    map: {
      control: corner,
      width: CORNER.width,
      height: CORNER.mapHeight + (UPGRADES.length + 0.3) * CORNER.rowHeight,
    },
    hotbar: { control: hotbar, width: HOTBAR_WIDTH },
    /** Hides them when given nothing. */
    show(world?: ShipWorld): void {
      shown = world;
      corner.isVisible = hotbar.isVisible = world !== undefined;
      if (!world) return;
      const stock = ITEMS.map((item) => countOf(world, item)).join();
      const { seen, upgrades, followers } = world.state;
      hotbar.show(stock);
      corner.show(
        JSON.stringify([placeOnChart(world), stock, seen, upgrades, followers, CRAFTING_KEYS.map(markOf)]),
      );
    },
  };
}

export type Instruments = ReturnType<typeof createInstruments>;
