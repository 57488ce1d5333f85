import cage from '../../../../assets/models/penguins/cage.model.json?glb';
import cell from '../../../../assets/models/penguins/cell.model.json?glb';
import chip from '../../../../assets/models/penguins/chip.model.json?glb';
import crate from '../../../../assets/models/penguins/crate.model.json?glb';
import debrisCup from '../../../../assets/models/penguins/debris-cup.model.json?glb';
import debrisIce from '../../../../assets/models/penguins/debris-ice.model.json?glb';
import debrisRock from '../../../../assets/models/penguins/debris-rock.model.json?glb';
import generator from '../../../../assets/models/penguins/generator.model.json?glb';
import generatorRotor from '../../../../assets/models/penguins/generator-rotor.model.json?glb';
import hatch from '../../../../assets/models/penguins/hatch.model.json?glb';
import hatchDoor from '../../../../assets/models/penguins/hatch-door.model.json?glb';
import medkit from '../../../../assets/models/penguins/medkit.model.json?glb';
import mothership from '../../../../assets/models/penguins/mothership.model.json?glb';
import orca from '../../../../assets/models/penguins/orca.model.json?glb';
import penguin from '../../../../assets/models/penguins/penguin.model.json?glb';
import penguinFlipperLeft from '../../../../assets/models/penguins/penguin-flipper-left.model.json?glb';
import penguinFlipperRight from '../../../../assets/models/penguins/penguin-flipper-right.model.json?glb';
import penguinFoot from '../../../../assets/models/penguins/penguin-foot.model.json?glb';
import pipes from '../../../../assets/models/penguins/pipes.model.json?glb';
import reactor from '../../../../assets/models/penguins/reactor.model.json?glb';
import reactorRing from '../../../../assets/models/penguins/reactor-ring.model.json?glb';
import sardine from '../../../../assets/models/penguins/sardine.model.json?glb';
import scrap from '../../../../assets/models/penguins/scrap.model.json?glb';
import seal from '../../../../assets/models/penguins/seal.model.json?glb';
import server from '../../../../assets/models/penguins/server.model.json?glb';
import serverLights from '../../../../assets/models/penguins/server-lights.model.json?glb';
import shotgun from '../../../../assets/models/penguins/shotgun.model.json?glb';
import shotgunBarrels from '../../../../assets/models/penguins/shotgun-barrels.model.json?glb';
import skiff from '../../../../assets/models/penguins/skiff.model.json?glb';
import skua from '../../../../assets/models/penguins/skua.model.json?glb';
import turret from '../../../../assets/models/penguins/turret.model.json?glb';
import turretBase from '../../../../assets/models/penguins/turret-base.model.json?glb';
import wire from '../../../../assets/models/penguins/wire.model.json?glb';
import type { MovingPart } from '../../../view/moving-parts';

export const MODELS = {
  // Its soles are at y = -1.09, which is the floor.
  penguin,
  penguinFlipperLeft,
  penguinFlipperRight,
  penguinFoot,
  sardine,
  // These two fill their boxes, from -1 to 1.
  cage,
  crate,

  // Furniture is in world units, from the middle of its foot.
  server,
  // Drawn where its server is. A glaze tints or dims the lamps.
  serverLights,
  generator,
  generatorRotor,
  pipes,

  // The head, which also serves as a hull gun: the mothership has mounts for those.
  turret,
  // It shares the head's origin and scale, and reaches down to the floor.
  turretBase,

  scrap,
  wire,
  cell,
  chip,
  // Also the repair kit.
  medkit,

  // Its back is on the wall, at z = 0. It stands open unless `hatchDoor` is drawn in the same place.
  hatch,
  hatchDoor,

  // In world units from its breech, with its muzzle at z = 0.8.
  shotgun,
  // The upgrade, drawn in the same place.
  shotgunBarrels,

  // Its engines end at [0, 0, -1] and [±0.55, 0, -0.85].
  skiff,
  orca,
  seal,
  skua,
  debrisIce,
  debrisRock,
  debrisCup,
  reactor,
  reactorRing,
  // In world units, over the boxes of `HULL`.
  mothership,
};
export type Model = keyof typeof MODELS;

const FLAP = { swing: 0.3, beatsASecond: 2.5 };
const STEP = { swing: 0.45, beatsASecond: 2.5 };

/** By the model of the body, and at its scale. */
export const MOVING_PARTS: Partial<Record<Model, MovingPart<Model>[]>> = {
  penguin: [
    { model: 'penguinFlipperLeft', pivot: [0.6, 0.16, 0], axis: [0, 0, 1], motion: FLAP },
    { model: 'penguinFlipperRight', pivot: [-0.6, 0.16, 0], axis: [0, 0, -1], motion: FLAP },
    { model: 'penguinFoot', pivot: [0.3, -0.49, 0.2], axis: [1, 0, 0], motion: STEP },
    { model: 'penguinFoot', pivot: [-0.3, -0.49, 0.2], axis: [-1, 0, 0], motion: STEP },
  ],
  generator: [{ model: 'generatorRotor', pivot: [0, 1.6, 0.98], axis: [0, 0, 1], motion: { spin: 5 } }],
  reactor: [{ model: 'reactorRing', pivot: [0, 0, 0], axis: [0, 1, 0], motion: { spin: 1.2 } }],
};
