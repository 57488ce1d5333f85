import { ATMOSPHERE } from '../../../games/mine/view/looks';
import { MODELS } from '../../../games/mine/view/models';
import type { Atmosphere } from '../../../view/lighting';
import { loadPainter } from '../../../view/painter';
import type { Site } from '../site';
import { annotate } from './annotations';
import { drawFigures } from './figures';
import { loadRock } from './rock';

/** Clear air, against a dusk that dark rock stands out from. */
const DAYLIGHT: Atmosphere = {
  ...ATMOSPHERE,
  sunColour: [0.95, 0.9, 0.8],
  ambient: [0.14, 0.14, 0.17],
  haze: [0.012, 0.014, 0.028],
  sight: 1e5,
};
/** The least glow of any cube, under the work light. */
const WORK_LIGHT = 0.9;

export async function loadScenery({ display, marks, level, say }: Site, settings: { workLight: boolean }) {
  const painter = await loadPainter(display, DAYLIGHT, MODELS);
  const rock = await loadRock(display.scene, painter, (error) =>
    say(`The light could not be worked out. ${(error as Error).message}`),
  );

  return (clock: number, seconds: number): void => {
    const { mine, part } = level;
    painter.begin(clock);
    drawFigures(painter, mine, clock);
    rock.draw(mine, settings.workLight ? WORK_LIGHT : 0, level.inGesture());
    painter.end(seconds);
    annotate(marks, mine, part);
  };
}
