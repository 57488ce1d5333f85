import type { Scene } from '@babylonjs/core/scene';
import url from '../../../../assets/models/mallard/duck.model.json?glb';
import type { ReadonlyQuat } from '../../../math/rotation';
import type { ReadonlyVec3 } from '../../../math/vector';
import type { Eye } from '../../../view/eye';
import { LIMP, loadJointedModel } from '../../../view/jointed-models';
import type { Lighting } from '../../../view/lighting';
import { DUCK_REACH } from '../duck-shape';
import { createDuckDetail, HIDDEN, LEVELS } from './duck-detail';
import { createOutlook } from './outlook';

type Sex = 'drake' | 'hen';

/** Draws any number of ducks in six draw calls: one for each sex at each level of detail. */
export interface DuckPainter {
  /** Set before `begin`. Positions are at 3 × entity, and rotations at 4 × entity. */
  poses: { before: Float64Array; now: Float64Array; rotations: Float64Array; blend: number };
  /** From 0 to 3: brings the simpler models nearer. */
  strain: number;
  /** Call it after the painter's own `begin`. */
  begin(): void;
  /** Culls, picks a level of detail and allocates nothing. */
  add(entity: number, sex: Sex, wingPhase: number): void;
  /** A dead one, with its wings half folded. */
  addLimp(position: ReadonlyVec3, facing: ReadonlyQuat, sex: Sex): void;
  end(): void;
}

/** Pixels from wing tip to wing tip. Any fewer, and the body would slip between pixels and twinkle. */
const LEAST_SPAN = 6;

/** `glb` is a compiled model to draw in place of the game's own. */
export async function loadDucks(
  scene: Scene,
  lighting: Lighting,
  eye: Eye,
  glb?: Uint8Array,
): Promise<DuckPainter> {
  const own = glb && URL.createObjectURL(new Blob([glb as BlobPart]));
  const model = await loadJointedModel(scene, lighting, own ?? url).finally(
    () => own && URL.revokeObjectURL(own),
  );
  const batchesOf = (sex: Sex) => LEVELS.map(({ most }, level) => model.createBatch(sex, level, most));
  const drakes = batchesOf('drake');
  const hens = batchesOf('hen');
  const outlook = createOutlook(eye);
  const detail = createDuckDetail(outlook);
  const place = new Float64Array(3);

  /** Draws a duck at `place`, with the rotation that starts at `first`. */
  function draw(sex: Sex, phase: number, rotations: ReadonlyQuat, first: number): void {
    const level = detail.claimLevel(place);
    if (level === HIDDEN) return;
    const batch = (sex === 'drake' ? drakes : hens)[level];
    const at = batch.claim();
    if (at < 0) return;
    const { data } = batch;
    for (let axis = 0; axis < 3; axis++) data[at + axis] = place[axis];
    data[at + 3] = phase;
    for (let part = 0; part < 4; part++) data[at + 4 + part] = rotations[first + part];
  }

  const none = new Float64Array(0);
  const painter: DuckPainter = {
    poses: { before: none, now: none, rotations: none, blend: 1 },
    strain: 0,
    begin() {
      outlook.update();
      detail.begin(painter.strain);
      model.stopShrinkingAt(DUCK_REACH / (LEAST_SPAN * outlook.slopePerPixel));
    },
    add(entity, sex, wingPhase) {
      const { before, now, rotations, blend } = painter.poses;
      for (let axis = 0, at = 3 * entity; axis < 3; axis++, at++) {
        place[axis] = before[at] + (now[at] - before[at]) * blend;
      }
      draw(sex, wingPhase, rotations, 4 * entity);
    },
    addLimp(position, facing, sex) {
      place.set(position);
      draw(sex, LIMP, facing, 0);
    },
    end() {
      for (const batch of drakes) batch.flush();
      for (const batch of hens) batch.flush();
    },
  };
  return painter;
}
