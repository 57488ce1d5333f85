import { createHud } from '../../../hud/hud';
import { createMarkers } from '../../../hud/markers';
import { loadPainter } from '../../../view/painter';
import type { Presentation } from '../../../view/presentation';
import type { Works } from '../level';
import type { MineWorld } from '../state';
import { createAutomap } from './automap';
import { card } from './card';
import { createKeyRing } from './key-ring';
import { ATMOSPHERE } from './looks';
import { MODELS } from './models';
import { loadMoon } from './moon';
import { watchRun } from './run-view';
import { createSoundtrack, RECIPES } from './sound';
import { loadWalls } from './walls';

export const presentation: Presentation<Works, MineWorld> = {
  async load(display, speakers) {
    const [painter, bank] = await Promise.all([
      loadPainter(display, ATMOSPHERE, MODELS),
      speakers.load(RECIPES),
    ]);
    const walls = await loadWalls(display.scene, painter.lighting);
    const moon = await loadMoon(painter.lighting, walls);
    const keyRing = createKeyRing();
    const hud = createHud(display, {
      accent: card.accent,
      slots: [
        { label: 'Shields', width: 76 },
        { label: 'Energy', width: 76 },
        { label: 'Gun', width: 90 },
        { label: 'Missiles', width: 132 },
        { label: 'Flares', width: 40 },
        { control: keyRing.control, width: 72 },
        { label: 'Miners', width: 44 },
        { label: 'Ships', width: 36 },
        { label: 'Score', width: 88 },
        { label: 'Time', width: 64 },
        { label: 'Cheats', width: 44 },
      ],
    });
    const map = { isUp: false, wasUsed: false };
    const props = {
      display,
      speakers,
      painter,
      walls,
      moon,
      automap: createAutomap(display),
      hud,
      markers: createMarkers(display),
      keyRing,
      map,
    };

    return {
      watch(world, audible) {
        bank.stopAll();
        painter.particles.clear();
        map.isUp = false;
        return watchRun(props, world, audible ? createSoundtrack(bank, world) : undefined);
      },
      act() {
        map.isUp = !map.isUp;
        map.wasUsed = true;
        bank.play('map');
      },
      dispose: () => bank.stopAll(),
    };
  },
};
