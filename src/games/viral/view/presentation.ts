import { createHud } from '../../../hud/hud';
import { createMarkers } from '../../../hud/markers';
import { loadPainter } from '../../../view/painter';
import type { Presentation } from '../../../view/presentation';
import type { Body } from '../level';
import type { ViralWorld } from '../state';
import { createAtmosphere } from './atmosphere';
import { createBodyMap } from './body-map';
import { card } from './card';
import { createDetail } from './detail';
import { MODELS } from './looks';
import { watchRun } from './run-view';
import { createSoundtrack, RECIPES } from './sound';
import { createTrace } from './trace';
import { loadWalls } from './walls';

export const presentation: Presentation<Body, ViralWorld> = {
  async load(display, speakers, building) {
    const { atmosphere, tint } = createAtmosphere();
    const [painter, bank] = await Promise.all([
      loadPainter(display, atmosphere, MODELS),
      speakers.load(RECIPES),
    ]);
    const walls = await loadWalls(display.scene, painter.lighting, building);
    const body = await building;
    const trace = createTrace();
    const map = createBodyMap(body);
    const hud = createHud(display, {
      accent: card.accent,
      map,
      slots: [
        { control: trace.control, width: 130 },
        { label: 'BP', width: 62 },
        { label: 'Virii', width: 40 },
        { label: 'Coat', width: 100 },
        { label: 'Injct', width: 62 },
        { label: 'Score', width: 92 },
        { label: 'Time', width: 66 },
        { label: 'Detail', width: 44 },
        { label: 'Cheats', width: 46 },
      ],
    });
    const detail = createDetail();
    const props = {
      display,
      speakers,
      painter,
      tint,
      body,
      walls,
      detail,
      hud,
      trace,
      map,
      markers: createMarkers(display),
    };

    return {
      watch(world, audible) {
        bank.stopAll();
        painter.particles.clear();
        return watchRun(props, world, audible ? createSoundtrack(bank, world) : undefined);
      },
      act: (action) => detail.step(action === 'finer' ? 1 : -1),
      dispose: () => bank.stopAll(),
    };
  },
};
