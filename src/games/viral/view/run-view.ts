import words from '../../../../assets/viral/words.json';
import type { Speakers } from '../../../audio/speakers';
import { createFeedback } from '../../../hud/feedback';
import type { Hud } from '../../../hud/hud';
import type { Markers } from '../../../hud/markers';
import { describeModel } from '../../../hud/model';
import { DEGREE } from '../../../math/trig';
import { healthShare, isInPlay, subject } from '../../../sim/entities';
import { selectAwake } from '../../../sim/select';
import { TICK_SECONDS } from '../../../sim/time';
import { createCast } from '../../../view/cast';
import { type ChaseRig, createChaseCamera } from '../../../view/chase-camera';
import type { Display } from '../../../view/display';
import type { Colour } from '../../../view/lighting';
import { createPain } from '../../../view/pain';
import type { Painter } from '../../../view/painter';
import { easing } from '../../../view/poses';
import type { Frame, RunView } from '../../../view/presentation';
import { playerPosition } from '../bearings';
import { type Body, visibleRuns } from '../level';
import { FULL_PRESSURE } from '../rules/blood-pressure';
import type { ViralWorld } from '../state';
import type { createAtmosphere } from './atmosphere';
import { createBlood } from './blood';
import type { createBodyMap } from './body-map';
import { isFacingBoss, isInBubble } from './boss-fight';
import { createBossFigure } from './boss-figure';
import { briefingFor } from './briefing';
import { type Detail, FINEST } from './detail';
import { showEvent } from './effects';
import { createIntroductions } from './introductions';
import { LOOKS, type Model } from './looks';
import { panelModel, THIN_COAT } from './panel';
import { createPointers } from './pointers';
import { createShip } from './ship';
import type { createSoundtrack } from './sound';
import type { createTrace } from './trace';
import { drawValve } from './valve';
import type { Walls } from './walls';
import { drawBossSigns, drawPoisedSquads } from './warnings';

const RIG: ChaseRig = { boom: [0, 2.1, -6.4], aimDistance: 38, fieldOfView: 66 * DEGREE };
/** The boss, its guards and their armour, which come into view with the heart. */
const BOSS_TRIANGLES = 60_000;
const PAIN: Colour = [0.02, 0.35, 1];
const BUBBLE_TINT: Colour = [0.45, 0.1, 1];
const CROSSHAIR = { x: 0, y: 0, colour: [0.8, 1, 0.5] } as const;

/** What outlasts a run. */
interface Props {
  display: Display;
  speakers: Speakers;
  painter: Painter<Model>;
  tint: ReturnType<typeof createAtmosphere>['tint'];
  body: Body;
  walls: Walls;
  detail: Detail;
  hud: Hud;
  markers: Markers;
  trace: ReturnType<typeof createTrace>;
  map: ReturnType<typeof createBodyMap>;
}

export function watchRun(
  props: Props,
  world: ViralWorld,
  soundtrack?: ReturnType<typeof createSoundtrack>,
): RunView {
  const { display, painter, body, walls, detail, hud, markers, trace, map } = props;
  const { eye } = display;
  const { state } = world;
  const camera = createChaseCamera(eye, world, RIG);
  const cast = createCast(painter, world, eye.position, LOOKS);
  const ship = createShip(painter, world);
  const drawBlood = createBlood(painter, world, eye);
  const drawBossFigure = createBossFigure(painter, world, eye.position);
  const introductions = createIntroductions(world);
  const pointers = createPointers(markers, world, introductions.meet);
  const feedback = createFeedback(markers, world);
  let model = panelModel(world, body, detail.shown, undefined);
  const pain = createPain(world, { jolt: 0.3, recovery: 2.5 });

  function trianglesAt(shown: number): number {
    const indices = visibleRuns(body, FINEST - shown, eye.position).reduce(
      (sum, run) => sum + run.indexCount,
      0,
    );
    return indices / 3 + (isFacingBoss(world) ? BOSS_TRIANGLES : 0);
  }

  /** The heart beats on as scenery before the first tick, and after a defeat. */
  function beatPhaseAt({ blend, clock }: Frame): number {
    const beatsASecond = state.beatsAMinute / 60;
    if (world.outcome === 'won') return 0.8;
    const running = world.tick > 0 && world.outcome === 'running';
    return (running ? state.beatPhase + blend * beatsASecond * TICK_SECONDS : clock * beatsASecond) % 1;
  }

  function drawScene(frame: Frame): void {
    const beatPhase = beatPhaseAt(frame);
    camera.follow(frame);
    props.tint(state.progress, world.tick === 0 ? 1 : easing(2, frame.seconds));
    display.scene.clearColor.set(...painter.lighting.atmosphere.haze, 1);
    painter.begin(frame.clock);
    detail.adapt(trianglesAt, frame.strain, frame.seconds);
    walls.draw(
      FINEST - detail.shown,
      eye.position,
      beatPhase,
      frame.pulse && world.outcome !== 'won' ? 1 : 0,
    );
    drawBlood(beatPhase, frame);
    // A neck in a real scan is seldom a valve, and never a round one.
    if (!body.scan) drawValve(painter.models.leaflet, body.valve, eye.position, beatPhase);
    cast.draw(frame);
    ship.draw(frame, eye.position);
    drawBossFigure(frame);
    drawBossSigns(painter, world, frame);
    drawPoisedSquads(painter, world, frame);
    painter.end(frame.seconds);

    const thin = healthShare(world) < THIN_COAT && world.outcome === 'running';
    const hurt = pain.after(frame.seconds, thin ? 0.07 : 0);
    const inBubble = isInBubble(world) && hurt < 0.1;
    display.finish.wash(inBubble ? BUBBLE_TINT : PAIN, inBubble ? 0.16 : hurt, frame.seconds);
  }

  function drawHud(frame: Frame): void {
    model = panelModel(world, body, detail.shown, frame.controls);
    if (frame.controls && !model.boss) model.hint ||= introductions.line();
    hud.show(frame.showHud ? model : undefined);
    if (frame.showHud) {
      const strength = Math.sqrt(Math.ceil(state.bloodPressure) / FULL_PRESSURE);
      trace.show(world.tick * TICK_SECONDS, state.beatPhase, state.beatsAMinute, strength);
      map.show(playerPosition(world));
    }
    if (frame.showHud && isInPlay(world)) {
      pointers.draw(frame);
      feedback.draw(frame.clock, CROSSHAIR);
    }
    markers.flush();
  }

  /** With the pressure gone, so is everything that was fighting. */
  function clearTheStage(): void {
    for (const entity of selectAwake(world, [world.components.Motion])) {
      if (entity === world.player) continue;
      cast.dismiss(entity);
      showEvent(
        { type: 'killed', ...subject(world, entity), cause: 'victory', by: 'player' },
        world,
        painter.particles,
        camera,
      );
    }
  }

  // A view begins at the end after a replay.
  if (world.outcome === 'won') clearTheStage();

  return {
    react() {
      for (const part of [cast, ship, feedback, pain, soundtrack]) part?.react();
      for (const event of world.events) {
        showEvent(event, world, painter.particles, camera);
      }
      if (world.outcome === 'won') clearTheStage();
    },
    draw(frame) {
      drawScene(frame);
      drawHud(frame);
      props.speakers.listenFrom(eye.position, eye.facing);
      soundtrack?.mix(frame.seconds);
    },
    describe: () => ({
      ...describeModel(model),
      Journey: `${Math.round(100 * state.progress)}%`,
      Goal: pointers.bearing(),
      Nearby: pointers.nearby(),
    }),
    briefing: () => briefingFor(body),
    ending: () =>
      world.outcome === 'won'
        ? words.victory
        : words.demises[world.causeOfDeath as keyof typeof words.demises],
  };
}
