import { ShaderStore } from '@babylonjs/core/Engines/shaderStore';
import { createDials } from '../../../hud/dials';
import { createHud } from '../../../hud/hud';
import { createMarkers } from '../../../hud/markers';
import { loadCelPainter } from '../../../view/cel/painter';
import type { Presentation } from '../../../view/presentation';
import { hangSky, SKY_VERTEX_SOURCE } from '../../../view/sky';
import { isOnFoot, type PenguinWorld } from '../state';
import { card } from './card';
import { createExclamations } from './exclamations';
import { INDOORS, OUTDOORS, STYLE } from './looks';
import { MODELS } from './models';
import { watchStage } from './run-view';
import type { Props } from './scene';
import heavensSource from './shaders/heavens.glsl';
import skySource from './shaders/sky.fragment.glsl';
import { createInstruments } from './ship/instruments';
import { loadRooms } from './ship/rooms';
import { createSoundtrack, RECIPES } from './sound';

/** Units. The ink needs fine depths far off, so in flight nothing is drawn as near as the shotgun is. */
const NEAREST = { onFoot: 0.1, inFlight: 1 };

export const presentation: Presentation<unknown, PenguinWorld> = {
  async load(display, speakers) {
    const { scene, overlay, eye } = display;
    ShaderStore.IncludesShadersStore.comicHeavens = heavensSource;
    const [painter, bank] = await Promise.all([
      loadCelPainter(display, INDOORS, MODELS, STYLE),
      speakers.load(RECIPES),
    ]);
    const [drawRooms, sky] = await Promise.all([
      loadRooms(scene, painter),
      hangSky(painter.lighting.material('sky', SKY_VERTEX_SOURCE, skySource, { attributes: ['position'] })),
    ]);
    painter.lamp.prepare();

    const instruments = createInstruments();
    const hud = createHud(display, {
      accent: card.accent,
      map: instruments.map,
      slots: [
        { label: 'Health', width: 100 },
        { label: 'Sprint', width: 76 },
        { label: 'Boost', width: 76 },
        { label: 'Lives', width: 34 },
        instruments.hotbar,
        { label: 'Penguins', width: 58 },
        { label: 'Wave', width: 48 },
        { label: 'Score', width: 88 },
        { label: 'Time', width: 62 },
        { label: 'Cheats', width: 44 },
      ],
    });
    const props: Props = {
      display,
      speakers,
      painter,
      drawRooms,
      hud,
      instruments,
      exclamations: createExclamations(display, painter.random),
      dials: createDials(overlay),
      markers: createMarkers(display),
    };

    return {
      watch(world, audible) {
        bank.stopAll();
        painter.particles.clear();
        props.exclamations.clear();
        painter.lighting.atmosphere = isOnFoot(world) ? INDOORS : OUTDOORS;
        eye.camera.minZ = isOnFoot(world) ? NEAREST.onFoot : NEAREST.inFlight;
        sky.isVisible = !isOnFoot(world);
        return watchStage(props, world, audible ? createSoundtrack(bank, world, painter.random) : undefined);
      },
      dispose: () => bank.stopAll(),
    };
  },
};
