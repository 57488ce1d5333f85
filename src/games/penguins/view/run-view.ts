import words from '../../../../assets/penguins/words.json';
import { describeBearing } from '../../../hud/bearing';
import { createFeedback } from '../../../hud/feedback';
import { describeModel } from '../../../hud/model';
import { vector } from '../../../math/vector';
import { healthShare, isInPlay } from '../../../sim/entities';
import type { Colour } from '../../../view/lighting';
import { createPain } from '../../../view/pain';
import type { Frame, RunView } from '../../../view/presentation';
import { goal } from '../goal';
import { isOnFoot, type PenguinWorld } from '../state';
import { showDogfight } from './dogfight/scene';
import { showEvent } from './effects';
import { LOW_HEALTH, panelModel } from './panel';
import type { Props } from './scene';
import { showShip } from './ship/scene';
import type { Soundtrack } from './sound';

const PAIN: Colour = [0.9, 0.01, 0.03];
const CROSSHAIR = { x: 0, y: 0, colour: [1, 1, 1] } as const;

export function watchStage(props: Props, world: PenguinWorld, soundtrack?: Soundtrack): RunView {
  const { display, painter, hud, instruments, markers, dials, exclamations } = props;
  const { eye } = display;
  const scene = isOnFoot(world) ? showShip(props, world) : showDogfight(props, world);
  const feedback = createFeedback(markers, world);
  const stagehands = {
    particles: painter.particles,
    exclamations,
    shake: scene.shake,
    sparkSize: scene.sparkSize,
  };
  const point = vector();
  let model = panelModel(world, scene.captions(undefined));
  const pain = createPain(world, { jolt: 0.3, recovery: 3.5 });

  function drawHud(frame: Frame): void {
    model = panelModel(world, scene.captions(frame.controls));
    instruments.show(isOnFoot(world) ? world : undefined);
    hud.show(frame.showHud ? model : undefined);
    if (frame.showHud && isInPlay(world)) {
      scene.mark(frame);
      feedback.draw(frame.clock, CROSSHAIR);
    }
    exclamations.draw(frame.seconds, frame.showHud);
    dials.flush();
    markers.flush();
  }

  return {
    react() {
      for (const part of [scene, feedback, pain, soundtrack]) part?.react();
      for (const event of world.events) {
        showEvent(event, world.player, stagehands);
      }
    },
    draw(frame) {
      scene.follow(frame);
      painter.begin(frame.clock);
      scene.draw(frame);
      painter.end(frame.seconds);
      const isAiling = healthShare(world) < LOW_HEALTH && world.outcome !== 'won';
      display.finish.wash(PAIN, pain.after(frame.seconds, isAiling ? 0.12 : 0), frame.seconds);

      drawHud(frame);
      props.speakers.listenFrom(eye.position, eye.facing);
      soundtrack?.mix(scene.danger(), frame.seconds);
    },
    describe: () => ({
      ...describeModel(model),
      ...scene.describe(),
      Hint: model.hint,
      Goal: goal(point, world) ? describeBearing(world, point) : 'none',
    }),
    briefing: isOnFoot(world) ? undefined : () => words.briefing,
    ending() {
      const demises: Partial<Record<string, typeof words.victory>> = words.demises;
      return world.outcome === 'won' ? words.victory : (demises[world.causeOfDeath] ?? words.demises.other);
    },
  };
}
