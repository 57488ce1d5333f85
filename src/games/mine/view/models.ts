import blueKey from '../../../../assets/models/mine/blue-key.model.json?glb';
import boulder from '../../../../assets/models/mine/boulder.model.json?glb';
import canary from '../../../../assets/models/mine/canary.model.json?glb';
import canaryPart from '../../../../assets/models/mine/canary-part.model.json?glb';
import canaryPartMirrored from '../../../../assets/models/mine/canary-part-mirrored.model.json?glb';
import debris from '../../../../assets/models/mine/debris.model.json?glb';
import driller from '../../../../assets/models/mine/driller.model.json?glb';
import drillerPart from '../../../../assets/models/mine/driller-part.model.json?glb';
import drone from '../../../../assets/models/mine/drone.model.json?glb';
import dronePart from '../../../../assets/models/mine/drone-part.model.json?glb';
import energy from '../../../../assets/models/mine/energy.model.json?glb';
import flanker from '../../../../assets/models/mine/flanker.model.json?glb';
import flankerPart from '../../../../assets/models/mine/flanker-part.model.json?glb';
import flares from '../../../../assets/models/mine/flares.model.json?glb';
import foreman from '../../../../assets/models/mine/foreman.model.json?glb';
import foremanPart from '../../../../assets/models/mine/foreman-part.model.json?glb';
import hauler from '../../../../assets/models/mine/hauler.model.json?glb';
import haulerPart from '../../../../assets/models/mine/hauler-part.model.json?glb';
import lamp from '../../../../assets/models/mine/lamp.model.json?glb';
import laser from '../../../../assets/models/mine/laser.model.json?glb';
import life from '../../../../assets/models/mine/life.model.json?glb';
import mine from '../../../../assets/models/mine/mine.model.json?glb';
import miner from '../../../../assets/models/mine/miner.model.json?glb';
import missile from '../../../../assets/models/mine/missile.model.json?glb';
import plasma from '../../../../assets/models/mine/plasma.model.json?glb';
import reactor from '../../../../assets/models/mine/reactor.model.json?glb';
import reactorPart from '../../../../assets/models/mine/reactor-part.model.json?glb';
import redKey from '../../../../assets/models/mine/red-key.model.json?glb';
import riveter from '../../../../assets/models/mine/riveter.model.json?glb';
import rockets from '../../../../assets/models/mine/rockets.model.json?glb';
import sapper from '../../../../assets/models/mine/sapper.model.json?glb';
import sapperPart from '../../../../assets/models/mine/sapper-part.model.json?glb';
import scrapper from '../../../../assets/models/mine/scrapper.model.json?glb';
import scrapperPart from '../../../../assets/models/mine/scrapper-part.model.json?glb';
import seekers from '../../../../assets/models/mine/seekers.model.json?glb';
import sentry from '../../../../assets/models/mine/sentry.model.json?glb';
import sentryPart from '../../../../assets/models/mine/sentry-part.model.json?glb';
import shield from '../../../../assets/models/mine/shield.model.json?glb';
import wallSwitch from '../../../../assets/models/mine/switch.model.json?glb';
import yellowKey from '../../../../assets/models/mine/yellow-key.model.json?glb';
import type { MovingPart } from '../../../view/moving-parts';

export const MODELS = {
  blueKey,
  boulder,
  canary,
  canaryPart,
  canaryPartMirrored,
  debris,
  driller,
  drillerPart,
  drone,
  dronePart,
  energy,
  flanker,
  flankerPart,
  flares,
  foreman,
  foremanPart,
  hauler,
  haulerPart,
  lamp,
  laser,
  life,
  mine,
  miner,
  missile,
  plasma,
  reactor,
  reactorPart,
  redKey,
  riveter,
  rockets,
  sapper,
  sapperPart,
  scrapper,
  scrapperPart,
  seekers,
  sentry,
  sentryPart,
  shield,
  switch: wallSwitch,
  yellowKey,
};
export type Model = keyof typeof MODELS;

const SCUTTLE = { swing: 0.17, beatsASecond: 2.4 };
const GRAB = { swing: 0.3, beatsASecond: 0.6 };
const FLAP = { swing: 0.65, beatsASecond: 4.5 };

/** By the model of the body. */
export const MOVING_PARTS: Partial<Record<Model, MovingPart<Model>[]>> = {
  drone: [{ model: 'dronePart', pivot: [0, 0, -0.22], axis: [0, 0, 1], motion: { spin: 5 } }],
  flanker: [
    { model: 'flankerPart', pivot: [0.62, -0.04, -0.66], axis: [0, 0, 1], motion: { spin: 14 } },
    { model: 'flankerPart', pivot: [-0.62, -0.04, -0.66], axis: [0, 0, -1], motion: { spin: 14 } },
  ],
  driller: [{ model: 'drillerPart', pivot: [0, 0, 0.15], axis: [0, 0, -1], motion: { spin: 11 } }],
  sentry: [
    { model: 'sentryPart', pivot: [0.92, 0, 0.32], axis: [0, 0, 1], motion: { spin: 6 } },
    { model: 'sentryPart', pivot: [-0.92, 0, 0.32], axis: [0, 0, -1], motion: { spin: 6 } },
  ],
  sapper: [
    { model: 'sapperPart', pivot: [0, -0.18, 0.3], axis: [0, 0, 1], motion: SCUTTLE },
    { model: 'sapperPart', pivot: [0, -0.18, -0.05], axis: [0, 0, -1], motion: SCUTTLE },
    { model: 'sapperPart', pivot: [0, -0.18, -0.4], axis: [0, 0, 1], motion: SCUTTLE },
  ],
  hauler: [
    { model: 'haulerPart', pivot: [0.78, -0.36, 0.1], axis: [1, 0, 0], motion: GRAB },
    { model: 'haulerPart', pivot: [-0.78, -0.36, 0.1], axis: [-1, 0, 0], motion: GRAB },
  ],
  scrapper: [
    { model: 'scrapperPart', pivot: [-0.82, -0.25, 0.66], axis: [-0.5736, 0, 0.8192], motion: { spin: 13 } },
  ],
  canary: [
    { model: 'canaryPart', pivot: [0.47, 0, 0], axis: [0, 0, 1], motion: FLAP },
    { model: 'canaryPartMirrored', pivot: [-0.47, 0, 0], axis: [0, 0, -1], motion: FLAP },
  ],
  foreman: [
    { model: 'foremanPart', pivot: [1.02, -0.15, 0.62], axis: [0, 0, 1], motion: { spin: 2.6 } },
    { model: 'foremanPart', pivot: [-1.02, -0.15, 0.62], axis: [0, 0, 1], motion: { spin: 2.6 } },
  ],
  reactor: [
    { model: 'reactorPart', pivot: [0, 0.27, 0], axis: [0, 1, 0], motion: { spin: 1.5 } },
    { model: 'reactorPart', pivot: [0, -0.27, 0], axis: [0, -1, 0], motion: { spin: 2.1 } },
  ],
};
