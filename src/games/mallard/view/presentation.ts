import words from '../../../../assets/mallard/words.json';
import { describeBearing } from '../../../hud/bearing';
import { createFeedback } from '../../../hud/feedback';
import { createHud } from '../../../hud/hud';
import { createMarkers } from '../../../hud/markers';
import { describeModel } from '../../../hud/model';
import { vector } from '../../../math/vector';
import { createCast, type Look } from '../../../view/cast';
import type { Colour } from '../../../view/lighting';
import { loadPainter } from '../../../view/painter';
import type { Presentation } from '../../../view/presentation';
import { surfaceAt } from '../marsh';
import type { Hunt, HuntWorld } from '../state';
import { createAnimals } from './animals';
import { card } from './card';
import { DOG_MODELS } from './dog';
import { loadDucks } from './ducks';
import { createEffects } from './effects';
import { createFlakSight, type Sighting } from './flak-sight';
import { GUN_MODELS } from './guns';
import { createHands } from './hands';
import { GOLDEN_HOUR, LANDSCAPE_MODELS, loadLandscape } from './landscape';
import { panelModel, summaryOf } from './panel';
import { findQuarry } from './quarry';
import { createSoundtrack, RECIPES } from './sound';
import { createViewpoint, VIEWS } from './viewpoint';

const CROSSHAIR = { x: 0, y: 0, colour: [1, 1, 1] } as const;
const GOAL: Colour = [1, 0.8, 0.3];
/** Cold, to show against a golden sky. */
const LEAD: Colour = [0.3, 1, 1];
const SLOT_WIDTHS = {
  Round: 46,
  Bag: 104,
  Clock: 36,
  Ducks: 76,
  Streak: 40,
  Score: 98,
  Weapon: 150,
  View: 116,
  Time: 58,
  Cheats: 44,
};
const SHELL: Look<never> = {
  colour: [2.2, 0.25, 0.05],
  sprite: { shape: 'orb', size: 3, opacity: 1, streakSeconds: 0.012 },
};

export const presentation: Presentation<Hunt, HuntWorld> = {
  async load(display, speakers, built) {
    const { scene, eye } = display;
    const models = { ...LANDSCAPE_MODELS, ...DOG_MODELS, ...GUN_MODELS };
    const [painter, bank] = await Promise.all([
      loadPainter(display, GOLDEN_HOUR, models),
      speakers.load(RECIPES),
    ]);
    const [landscape, ducks] = await Promise.all([
      loadLandscape(scene, painter),
      built.then(({ duck }) => loadDucks(scene, painter.lighting, eye, duck?.glb)),
    ]);
    const slots = Object.entries(SLOT_WIDTHS).map(([label, width]) => ({ label, width }));
    const hud = createHud(display, { accent: card.accent, slots });
    const markers = createMarkers(display);
    const quarry = vector();
    let viewpoint: ReturnType<typeof createViewpoint>;

    function markLead(sighting: Sighting | undefined): void {
      if (!sighting) return;
      const duck = markers.onScreen(sighting.duck);
      if (duck) markers.add('bracket', duck[0], duck[1], 0.06, LEAD);
      const lead = markers.onScreen(sighting.lead);
      if (lead) markers.add('diamond', lead[0], lead[1], 0.06, LEAD);
    }

    return {
      watch(world, audible) {
        bank.stopAll();
        painter.particles.clear();
        viewpoint = createViewpoint(eye, world);
        const soundtrack = audible ? createSoundtrack(bank, world, painter.random) : undefined;
        const animals = createAnimals(painter, ducks, world, eye);
        const shells = createCast(painter, world, eye.position, { shell: SHELL }, [world.components.Shot]);
        const hands = createHands(painter, world, eye);
        const effects = createEffects(painter, world);
        const feedback = createFeedback(markers, world);
        const sightFlak = createFlakSight(world);
        let model = panelModel(world, viewpoint.view, {});

        return {
          react() {
            viewpoint.shake(0.35 * hands.react() ** 2);
            effects.react(hands.muzzle);
            animals.react();
            feedback.react();
            soundtrack?.react();
          },
          draw(frame) {
            viewpoint.follow(frame);
            const firstPerson = viewpoint.firstPerson() > 0.9;
            painter.begin(frame.clock);
            landscape.draw(world.level.landscapes[world.state.landscape], eye.position);
            animals.draw(frame, firstPerson);
            shells.draw(frame);
            hands.draw(frame, viewpoint.firstPerson());
            effects.draw(frame.seconds);
            painter.end(frame.seconds);

            model = panelModel(world, viewpoint.view, frame);
            hud.show(frame.showHud ? model : undefined);
            if (frame.showHud && firstPerson && world.outcome === 'running') {
              feedback.draw(frame.clock, CROSSHAIR);
              markLead(sightFlak());
              if (!markers.onScreen(findQuarry(quarry, world)))
                markers.pointTo('chevrons', quarry, 0.3, 0.07, GOAL);
            }
            markers.flush();
            speakers.listenFrom(eye.position, eye.facing);
            soundtrack?.mix(eye.position, frame.seconds);
          },
          describe() {
            const [x, y, z] = world.components.Pose.position[world.player];
            return {
              ...describeModel(model),
              Goal: describeBearing(world, findQuarry(quarry, world)),
              Position: [x, z].map(Math.round).join(', '),
              Height: String(Math.round(y - surfaceAt(world.level, x, z))),
            };
          },
          ending() {
            const { heading, text } = world.outcome === 'won' ? words.victory : words.defeat;
            return { heading, text: `${text} ${summaryOf(world)}.` };
          },
        };
      },
      act(action) {
        viewpoint.view = VIEWS.find((_, index) => action === `view${index + 1}`) ?? viewpoint.view;
      },
      dispose: () => bank.stopAll(),
    };
  },
};
