import words from '../../../../assets/mallard/words.json';
import { describeBearing } from '../../../hud/bearing';
import { createHud } from '../../../hud/hud';
import { createMarkers } from '../../../hud/markers';
import { describeModel } from '../../../hud/model';
import { vector } from '../../../math/vector';
import { createCast, type Look } from '../../../view/cast';
import { loadPainter } from '../../../view/painter';
import type { Presentation } from '../../../view/presentation';
import { surfaceAt } from '../marsh';
import type { Hunt, HuntWorld } from '../state';
import { createAnimals } from './animals';
import { card } from './card';
import { DOG_MODELS } from './dog';
import { loadDucks } from './ducks';
import { createEffects } from './effects';
import { GUN_MODELS } from './guns';
import { createHands } from './hands';
import { GOLDEN_HOUR, loadLandscape } from './landscape';
import { comingLandscape, mistIn } from './mist';
import { panelModel } from './panel';
import { findQuarry } from './quarry';
import { createSights } from './sights';
import { createSoundtrack, RECIPES } from './sound';
import { createSummary } from './summary';
import { summaryOf } from './tally';
import { createViewpoint, VIEWS } from './viewpoint';

/** The share of the usual sight that the thickest mist leaves. */
const MISTY_SIGHT = 0.015;
/** Units that the haze draws back for each that the eye is above the flocks' ceiling. */
const CLEARING = 12;
const SLOT_WIDTHS = {
  Round: 42,
  Bag: 124,
  Clock: 34,
  Ducks: 78,
  Streak: 38,
  Score: 92,
  Weapon: 142,
  View: 112,
  Time: 54,
  Cheats: 40,
};
const SHELL: Look<never> = {
  colour: [2.2, 0.25, 0.05],
  sprite: { shape: 'orb', size: 3, opacity: 1, streakSeconds: 0.012 },
};

const isHunting = ({ outcome, state }: HuntWorld) => outcome === 'running' && state.phase === 'hunting';

export const presentation: Presentation<Hunt, HuntWorld> = {
  async load(display, speakers, built) {
    const { scene, eye } = display;
    const models = { ...DOG_MODELS, ...GUN_MODELS };
    const [painter, bank] = await Promise.all([
      loadPainter(display, { ...GOLDEN_HOUR }, models),
      speakers.load(RECIPES),
    ]);
    const [landscape, ducks] = await Promise.all([
      loadLandscape(display, painter.lighting),
      built.then(({ duck }) => loadDucks(scene, painter.lighting, eye, duck?.glb)),
    ]);
    const slots = Object.entries(SLOT_WIDTHS).map(([label, width]) => ({ label, width }));
    const summary = createSummary();
    const hud = createHud(display, { accent: card.accent, slots, sheet: summary });
    const markers = createMarkers(display);
    const quarry = vector();
    let viewpoint: ReturnType<typeof createViewpoint>;

    return {
      watch(world, audible) {
        bank.stopAll();
        painter.particles.clear();
        viewpoint = createViewpoint(eye, world);
        const soundtrack = audible ? createSoundtrack(bank, world, painter.random) : undefined;
        const animals = createAnimals(painter, ducks, world, eye);
        const shells = createCast(painter, world, eye.position, { shell: SHELL }, [world.components.Shot]);
        const hands = createHands(painter, world, eye);
        const effects = createEffects(painter, world, eye.position);
        const sights = createSights(markers, world);
        let model = panelModel(world, viewpoint.view, {});

        return {
          react() {
            viewpoint.shake(0.35 * hands.react() ** 2);
            effects.react(hands.muzzle);
            animals.react();
            sights.react();
            soundtrack?.react();
          },
          draw(frame) {
            viewpoint.follow(frame);
            const firstPerson = viewpoint.firstPerson() > 0.9;
            const aloft = Math.max(0, eye.position[1] - world.level.land.ceiling);
            painter.lighting.atmosphere.sight =
              (GOLDEN_HOUR.sight + CLEARING * aloft) * MISTY_SIGHT ** mistIn(world);
            painter.begin(frame.clock);
            landscape.draw(world.level.landscapes[world.state.landscape], eye.position);
            landscape.prepare(world.level.landscapes[comingLandscape(world)]);
            animals.draw(frame, firstPerson);
            shells.draw(frame);
            hands.draw(frame, viewpoint.firstPerson());
            effects.draw(frame);
            painter.end(frame.seconds);

            model = panelModel(world, viewpoint.view, frame);
            summary.show(world);
            hud.show(frame.showHud ? model : undefined);
            if (frame.showHud && firstPerson && isHunting(world)) sights.draw(frame);
            markers.flush();
            speakers.listenFrom(eye.position, eye.facing);
            soundtrack?.mix(eye.position, frame.seconds);
          },
          describe() {
            const [x, y, z] = world.components.Pose.position[world.player];
            return {
              ...describeModel(model),
              Summary: world.state.phase === 'summary' ? summaryOf(world) : '',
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
