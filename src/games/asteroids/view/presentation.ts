import words from '../../../../assets/asteroids/words.json';
import { type Entity, NOBODY } from '../../../../components/identity';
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
import { createDust } from './dust';
import { createEffects } from './effects';
import { createGun, eyePosition } from './gun';
import { LOOKS, MODELS } from './looks';
import { followMood } from './moods';
import { createMother } from './mother';
import { panelModel } from './panel';
import { createShield } from './shield';
import { loadSky, SKY_LIGHT } from './sky';
import { createSoundtrack, RECIPES } from './sound';
import { markBadge, markHeat, markThreats } from './warnings';

const FIELD_OF_VIEW = 60 * DEGREE;
const PAIN: Colour = [1, 0.1, 0.12];
const CROSSHAIR: Colour = [0.6, 1, 1];
const SLOT_WIDTHS = { Score: 74, Time: 70, Shields: 74, Heat: 104, Wave: 52, Lives: 40, Cheats: 46 };

export const presentation: Presentation<undefined, StormWorld> = {
  async load(display, speakers) {
    const [{ surroundings, mood }, bank] = await Promise.all([
      loadSky(display.scene),
      speakers.load(RECIPES),
    ]);
    const painter = await loadPainter(display, { ...SKY_LIGHT, surroundings }, MODELS);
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
        const effects = createEffects(painter, world, eye.position, shake, cast);
        const mother = createMother(painter, world, effects.shatter, shake);
        const shield = createShield(painter.models.shieldCell, world);
        const dust = createDust(painter, world);
        const changeSky = followMood(mood, world, painter.random);
        const pain = createPain(world, { jolt: 0.6, recovery: 2.5 });
        const parts = [cast, gun, effects, mother, shield, feedback, pain, soundtrack];
        const threats: Entity[] = [];
        let model = panelModel(world, undefined);

        return {
          react() {
            for (const part of parts) part?.react();
          },
          draw(frame) {
            eye.look(eyePosition(point), shake.apply(quat.copy(facing, UNTURNED), frame), FIELD_OF_VIEW);
            painter.begin(frame.clock);
            cast.draw(frame);
            gun.draw(frame);
            dust.draw(frame);
            mother.draw(frame.seconds);
            effects.draw(frame.seconds);
            shield.draw(frame.seconds);
            changeSky(frame);
            painter.end(frame.seconds);
            display.finish.wash(PAIN, pain.after(frame.seconds), frame.seconds);

            model = panelModel(world, frame.controls);
            hud.show(frame.showHud ? model : undefined);
            if (frame.showHud && world.outcome === 'running') {
              const [x, y] = eye.project(point, vec3.scale(point, gun.aim, FIELD_DEPTH));
              markBadge(markers, world, frame);
              markThreats(markers, world, frame);
              markHeat(markers, world, x, y);
              feedback.draw(frame.clock, { x, y, colour: CROSSHAIR });
            }
            markers.flush();
            speakers.listenFrom(eye.position, eye.facing);
            soundtrack?.mix(frame.seconds);
          },
          describe() {
            const goal = threatsIn(world, threats)[0] ?? resolve(world, world.state.giant);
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
