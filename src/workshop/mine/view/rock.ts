import type { Scene } from '@babylonjs/core/scene';
import type { LightMap } from '../../../formats/mine/light-map';
import type { MineFile } from '../../../formats/mine/schema';
import { createPanes } from '../../../games/mine/view/panes';
import { loadWalls } from '../../../games/mine/view/walls';
import type { Painter } from '../../../view/painter';
import { assembled } from '../edits/geometry';
import { askBaker } from '../threads';
import { createComparer } from './changes';
import { createSketch } from './sketch';

interface Job {
  file: MineFile;
  leastGlow: number;
  /** From when it is baked until it is shown. */
  light?: LightMap;
}

/** The light is baked once the edits have stopped for this long. */
const SETTLING_MS = 120;

/** All that the walls' look depends on. */
const inputsOf = ({ corners, cubes, walls, lamps }: MineFile, leastGlow: number) => [
  corners,
  cubes,
  walls,
  lamps,
  leastGlow,
];
const areSame = (one: unknown[], other: unknown[]) => one.every((input, index) => input === other[index]);

/**
 * The game's own walls take too long to make for every edit. So they show the mine as it last stood still,
 * less the cubes that have changed since, and those are sketched until a worker has baked the light again.
 * Sides face inward, so the near ones are cut away.
 */
export async function loadRock(scene: Scene, painter: Painter, onFailure: (error: unknown) => void) {
  const walls = await loadWalls(scene, painter.lighting);
  const sketch = createSketch(painter.lighting);
  let shown: ReturnType<typeof prepare> | undefined;
  let wanted: Job | undefined;
  let inputs: unknown[] = [];
  let visible: Uint8Array = new Uint8Array(0);
  let settling: ReturnType<typeof setTimeout> | undefined;
  let baking = Promise.resolve();

  function prepare(file: MineFile) {
    const mine = assembled(file);
    return {
      compare: createComparer(mine),
      panes: createPanes(painter, mine),
      openness: new Float32Array(file.walls.length),
    };
  }

  function sketchChanges(file: MineFile): void {
    const changes = shown?.compare(assembled(file));
    visible = changes?.kept ?? visible;
    sketch(assembled(file), changes?.fresh ?? file.cubes.keys());
  }

  async function bake(job: Job): Promise<void> {
    if (job === wanted) job.light = await askBaker((baker) => baker.bakeLight(job.file, job.leastGlow));
  }

  function showIfBaked(job: Job): void {
    if (!job.light) return;
    walls.show(assembled(job.file), job.light);
    job.light = undefined;
    shown = prepare(job.file);
    sketchChanges(job.file);
  }

  return {
    /** Call it on each frame, while the painter's is open. New walls take several frames' time, so they wait out a drag. */
    draw(file: MineFile, leastGlow: number, isDragging: boolean): void {
      if (!areSame(inputsOf(file, leastGlow), inputs)) {
        const job = { file, leastGlow };
        [wanted, inputs] = [job, inputsOf(file, leastGlow)];
        sketchChanges(file);
        clearTimeout(settling);
        settling = setTimeout(() => (baking = baking.then(() => bake(job)).catch(onFailure)), SETTLING_MS);
      }
      if (wanted && !isDragging) showIfBaked(wanted);
      if (!shown) return;
      shown.panes.draw(visible, shown.openness);
      walls.draw({ visible, openness: shown.openness, isLit: () => true, alarm: 0 });
    },
  };
}
