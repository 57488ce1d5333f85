import words from '../../../../assets/asteroids/words.json';
import { NOBODY } from '../../../../components/identity';
import { describeBearing } from '../../../hud/bearing';
import { createFeedback } from '../../../hud/feedback';
import { createHud } from '../../../hud/hud';
import { createMarkers } from '../../../hud/markers';
import { describeModel } from '../../../hud/model';
import { quat, rotation, UNTURNED } from '../../../math/rotation';
import { DEGREE } from '../../../math/trig';
import { vec3, vector } from '../../../math/vector';
import { resolve } from '../../../sim/entities';
import { createCast } from '../../../view/cast';
import type { Colour } from '../../../view/lighting';
import { createPain } from '../../../view/pain';
import { loadPainter } from '../../../view/painter';
import type { Presentation } from '../../../view/presentation';
import { createShake } from '../../../view/shake';
import { FIELD_DEPTH, threatsIn } from '../rules/courses';
import type { StormWorld } from '../state';
import { card } from './card';
import { showEvent } from './effects';
import { createGun, eyePosition } from './gun';
import { LOOKS, MODELS } from './looks';
import { panelModel } from './panel';
import { loadSky, SKY_LIGHT } from './sky';
import { createSoundtrack, RECIPES } from './sound';
import { markHeat, markThreats } from './warnings';

const FIELD_OF_VIEW = 60 * DEGREE;
const PAIN: Colour = [1, 0.1, 0.12];
const CROSSHAIR: Colour = [0.6, 1, 1];
const SLOT_WIDTHS = { Score: 74, Time: 70, Shields: 74, Heat: 104, Wave: 52, Lives: 40, Cheats: 46 };

export const presentation: Presentation<undefined, StormWorld> = {
  async load(display, speakers) {
    const [sky, bank] = await Promise.all([loadSky(display.scene), speakers.load(RECIPES)]);
    const painter = await loadPainter(display, { ...SKY_LIGHT, ...sky }, MODELS);
    const slots = Object.entries(SLOT_WIDTHS).map(([label, width]) => ({ label, width }));
    const hud = createHud(display, { accent: card.accent, slots, hasButtons: true });
    const markers = createMarkers(display);
    const { eye } = display;
    const point = vector();
    const facing = rotation();

    return {
      watch(world, audible) {
        bank.stopAll();
        painter.particles.clear();
        const soundtrack = audible ? createSoundtrack(bank, world) : undefined;
        const cast = createCast(painter, world, eye.position, LOOKS);
        const gun = createGun(painter, world);
        const feedback = createFeedback(markers, world);
        const shake = createShake();
        let model = panelModel(world, undefined);
        const pain = createPain(world, { jolt: 0.7, recovery: 2.5 });

        return {
          react() {
            for (const part of [cast, gun, feedback, pain, soundtrack]) part?.react();
            for (const event of world.events) {
              showEvent(event, world, painter.particles, shake);
            }
          },
          draw(frame) {
            eye.look(eyePosition(point), shake.apply(quat.copy(facing, UNTURNED), frame), FIELD_OF_VIEW);
            painter.begin(frame.clock);
            cast.draw(frame);
            gun.draw(frame);
            painter.end(frame.seconds);
            display.finish.wash(PAIN, pain.after(frame.seconds), frame.seconds);

            model = panelModel(world, frame.controls);
            hud.show(frame.showHud ? model : undefined);
            if (frame.showHud && world.outcome === 'running') {
              const [x, y] = eye.project(point, vec3.scale(point, gun.aim, FIELD_DEPTH));
              markThreats(markers, world, frame);
              markHeat(markers, world, x, y);
              feedback.draw(frame.clock, { x, y, colour: CROSSHAIR });
            }
            markers.flush();
            speakers.listenFrom(eye.position, eye.facing);
            soundtrack?.mix(frame.seconds);
          },
          describe() {
            const threats = threatsIn(world);
            const goal = threats[0] ?? resolve(world, world.state.giant);
            const Goal =
              goal === NOBODY ? 'none' : describeBearing(world, world.components.Pose.position[goal]);
            return { ...describeModel(model), Threats: String(threats.length), Goal };
          },
          ending() {
            const text = words.demises[world.causeOfDeath as keyof typeof words.demises];
            return world.outcome === 'won' ? words.victory : { heading: 'Smashed', text };
          },
        };
      },
      dispose: () => bank.stopAll(),
    };
  },
};
