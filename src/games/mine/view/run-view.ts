import words from '../../../../assets/mine/words.json';
import type { Entity } from '../../../../components/identity';
import { amountOf } from '../../../../systems/supplies';
import type { Speakers } from '../../../audio/speakers';
import { describeBearing } from '../../../hud/bearing';
import { createFeedback } from '../../../hud/feedback';
import type { Hud } from '../../../hud/hud';
import type { Markers } from '../../../hud/markers';
import { describeModel } from '../../../hud/model';
import { toLocal } from '../../../math/rotation';
import { DEGREE } from '../../../math/trig';
import { UP, vector } from '../../../math/vector';
import { healthShare, isAsleep, isInPlay } from '../../../sim/entities';
import { createCast } from '../../../view/cast';
import type { Display } from '../../../view/display';
import type { Colour } from '../../../view/lighting';
import { createPain } from '../../../view/pain';
import type { Painter } from '../../../view/painter';
import type { Frame, RunView } from '../../../view/presentation';
import { nextErrand, wayAhead } from '../guide';
import { flare, ship } from '../ship';
import type { MineWorld } from '../state';
import type { Automap } from './automap';
import { card } from './card';
import { createCockpit } from './cockpit';
import { createEffects } from './effects';
import type { createKeyRing } from './key-ring';
import { LOOKS } from './looks';
import type { Model } from './models';
import type { Moon } from './moon';
import { createNotices } from './notices';
import { createOutside, isOutside } from './outside';
import { keysHeld, LOW_SHIELDS, panelModel, type Situation } from './panel';
import { createPointers, listAttackers, marksIn } from './pointers';
import { createScenery } from './scenery';
import type { Soundtrack } from './sound';
import type { Walls } from './walls';

const PAIN: Colour = [1, 0.04, 0.02];
const BLOW: Colour = [1, 0.25, 0.15];
const CROSSHAIR = { x: 0, y: 0, colour: [0.6, 1, 0.7] } as const;
/** Enough to make out the nearest walls where there is no lamp. */
const HEADLIGHT = { colour: [0.11, 0.14, 0.2], reach: 32 } as const;
/** Baked light, summed over red, green and blue, below which a cube counts as dark. */
const DARK = 0.06;
const DEMISES: Partial<Record<string, 'meltdown' | 'hazard' | 'rammed'>> = {
  meltdown: 'meltdown',
  lava: 'hazard',
  field: 'hazard',
  driller: 'rammed',
  scrapper: 'rammed',
  foreman: 'rammed',
};

/** What outlasts a run. */
export interface Props {
  display: Display;
  speakers: Speakers;
  painter: Painter<Model>;
  walls: Walls;
  moon: Moon;
  automap: Automap;
  hud: Hud;
  markers: Markers;
  keyRing: ReturnType<typeof createKeyRing>;
  map: { isUp: boolean; wasUsed: boolean };
}

export function watchRun(props: Props, world: MineWorld, soundtrack?: Soundtrack): RunView {
  const { display, painter, walls, moon, automap, hud, markers, keyRing, map } = props;
  const { eye } = display;
  const { Pose } = world.components;
  const { mine, briefing } = world.level.works;
  const scenery = createScenery(painter, walls, world, eye);
  const cockpit = createCockpit(painter, world, eye);
  const ownShots = [ship.weapon, ...ship.otherWeapons, ...ship.missiles, flare].map(
    ({ shots: [{ name }] }) => [name, { ...LOOKS[name], nudge: cockpit.fromItsGun }],
  );
  const cast = createCast(
    painter,
    world,
    eye.position,
    { ...LOOKS, ...Object.fromEntries(ownShots) },
    [Pose],
    scenery.isInView,
  );
  const effects = createEffects(painter, world, cockpit);
  const drawOutside = createOutside({ painter, eye, moon }, world, soundtrack);
  const feedback = createFeedback(markers, world, BLOW);
  const notices = createNotices(world);
  const drawPointers = createPointers(markers, world);
  const point = vector();
  const attackers: Entity[] = [];
  let situation: Situation = { notice: '', attackers: 0, isDark: false, hasUsedMap: false };
  let model = panelModel(world, undefined, situation);
  const pain = createPain(world, { jolt: 0.22, recovery: 3 });
  automap.show(mine);

  function drawMine(frame: Frame): void {
    moon();
    cockpit.follow(frame);
    scenery.look(frame);
    painter.begin(frame.clock);
    painter.lighting.addLight(eye.position, HEADLIGHT.colour, HEADLIGHT.reach);
    scenery.drawFurniture(frame);
    cast.draw(frame);
    cockpit.draw(frame);
    effects.draw(frame.seconds);
    painter.end(frame.seconds);
    scenery.drawWalls(frame);
  }

  function drawScene(frame: Frame): void {
    if (isOutside(world) && !eye.free) {
      scenery.hideWalls();
      drawOutside(frame);
    } else drawMine(frame);

    const isDown = world.outcome === 'lost' || isAsleep(world, world.player);
    const ache = isOutside(world) ? 0 : isDown ? 0.5 : healthShare(world) < LOW_SHIELDS ? 0.04 : 0;
    display.finish.wash(PAIN, pain.after(frame.seconds, ache), frame.seconds);
  }

  function drawHud(frame: Frame): void {
    const errand = nextErrand(world);
    listAttackers(attackers, world);
    const [red, green, blue] = walls.lightIn(world.level.cells.cellAt(eye.position));
    situation = {
      errand,
      notice: notices.current(),
      attackers: attackers.length,
      isDark: red + green + blue < DARK,
      hasUsedMap: map.wasUsed,
    };
    model = panelModel(world, frame.controls, situation);
    hud.show(frame.showHud && !(isOutside(world) && world.outcome === 'running') ? model : undefined);
    keyRing.show(keysHeld(world));

    const isFlying = frame.showHud && isInPlay(world);
    const { explored, openness } = scenery;
    const { position, facing } = eye;
    automap.draw(
      isFlying && map.isUp
        ? {
            explored,
            openness,
            position,
            facing,
            marks: marksIn(world, explored, errand),
            clock: frame.clock,
          }
        : undefined,
    );
    if (isFlying && !map.isUp) {
      drawPointers(frame, errand, attackers);
      feedback.draw(frame.clock, CROSSHAIR);
    }
    markers.flush();
  }

  return {
    react() {
      soundtrack?.react();
      if (isOutside(world)) return;
      for (const part of [cast, cockpit, effects, feedback, notices]) part.react();
      if (pain.react()) map.isUp = false;
    },
    draw(frame) {
      drawScene(frame);
      drawHud(frame);
      props.speakers.listenFrom(eye.position, eye.facing);
      soundtrack?.mix(frame.seconds, situation.attackers, model.boss !== undefined);
    },
    describe() {
      const [left, up] = toLocal(point, UP, Pose.rotation[world.player]);
      return {
        ...describeModel(model),
        Level: `${world.level.stage + 1}: ${mine.name}`,
        Keys: keysHeld(world).join(', ') || 'none',
        Attackers: String(situation.attackers),
        Message: situation.notice,
        Map: map.isUp ? `${scenery.explored.reduce((sum, seen) => sum + seen, 0)} cubes explored` : 'off',
        Position: Array.from(Pose.position[world.player], Math.round).join(', '),
        Roll: `${Math.round(Math.atan2(left, up) / DEGREE)}°`,
        Goal: wayAhead(point, world, situation.errand) ? describeBearing(world, point) : 'none',
      };
    },
    briefing: () => ({
      heading: mine.name,
      paragraphs: briefing.length > 0 ? briefing : card.story(undefined),
    }),
    ending() {
      const { heading, text } =
        words[world.outcome === 'won' ? 'victory' : (DEMISES[world.causeOfDeath] ?? 'shot')];
      return { heading, text: `${text} Miners rescued: ${amountOf(world, world.player, 'miners')}.` };
    },
  };
}
