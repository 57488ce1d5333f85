import antibody from '../../../../assets/models/viral/antibody.model.json?glb';
import gem from '../../../../assets/models/viral/gem.model.json?glb';
import virus from '../../../../assets/models/viral/virus.model.json?glb';
import { createMarkers } from '../../../hud/markers';
import { createCast, type Look } from '../../../view/cast';
import { createChaseCamera } from '../../../view/chase-camera';
import type { Atmosphere } from '../../../view/lighting';
import { loadPainter } from '../../../view/painter';
import type { Presentation } from '../../../view/presentation';
import { GEMS_TO_WIN, gemIn } from '../game';

const MODELS = { virus, gem, antibody };
const LOOKS: Record<string, Look<keyof typeof MODELS>> = {
  virus: { model: 'virus', colour: [1, 3, 0.3] },
  gem: { model: 'gem', colour: [0.2, 2.6, 0.6], spin: [0, 2, 0] },
  antibody: { model: 'antibody', colour: [0.4, 1.1, 3] },
};
const DUSK: Atmosphere = {
  sunDirection: [1, 2, -1],
  sunColour: [1, 1, 1],
  ambient: [0.2, 0.2, 0.3],
  rim: [0.3, 0.3, 0.6],
  haze: [0.02, 0.01, 0.06],
  sight: 300,
};

export const presentation: Presentation = {
  async load(display) {
    const painter = await loadPainter(display, DUSK, MODELS);
    const markers = createMarkers(display);
    return {
      watch(world) {
        const camera = createChaseCamera(display.eye, world, {
          boom: [0, 3, -9],
          aimDistance: 40,
          fieldOfView: 1.1,
        });
        const cast = createCast(painter, world, display.eye.position, LOOKS);
        return {
          react: cast.react,
          draw(frame) {
            camera.follow(frame);
            painter.begin(frame.clock);
            cast.draw(frame);
            painter.end(frame.seconds);
            markers.leadTo(gemIn(world), LOOKS.gem.colour);
            markers.flush();
          },
          describe: () => ({ Score: String(world.score) }),
          ending: () => ({ heading: `${world.score} of ${GEMS_TO_WIN} gems`, text: '' }),
        };
      },
      dispose() {},
    };
  },
};
