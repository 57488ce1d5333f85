import { proxy } from 'comlink';
import { perAxis, type Triple } from '../../formats/scan/volume';
import { download, element } from '../dom';
import { button, type Dialog, showDialog, showFailure, whileBusy } from '../opening/dialog';
import type { FileWorker, FoundScan } from '../opening/file-worker';
import { askOnce, type Thread } from '../thread';
import { createChores } from './chores';
import { PLANES, type Plane } from './planes';
import { createRangePane } from './range-pane';
import { createSlicePane } from './slice-pane';
import type { Choice, Kept } from './study';
import { createSurfacePane } from './surface-pane';

/** What the worker is asked, most urgent first. Each of the three slices has a rank of its own. */
const RANK = { pick: 0, choose: 1, slices: 2 };
/** The voxels of the grid that the surface is drawn on. */
const SURFACE_VOXELS = { draft: 150_000, exact: 2_500_000 };
/** A choice that has stood for this long is worked out exactly. */
const SETTLING_MS = 250;

const SMALL_PRINT = 'This is a game, and no tool for diagnosis. Your files never leave this machine.';
const NOTHING_KEPT = 'Nothing lies in this range. Widen it.';

const figure = (value: number) => value.toLocaleString('en', { maximumSignificantDigits: 3 });

function describe({ dims, spacing, isOriented }: FoundScan): string {
  // Scanners count the slices from feet to head last.
  const listed = ([x, y, z]: Triple) => [x, z, y];
  const size = `${listed(dims).join('×')} voxels of ${listed(spacing).map(figure).join('×')} mm`;
  return isOriented ? size : `${size}. The file does not say which way round it lies`;
}

function describeKept({ millilitres, isAlone, isPicked }: Kept): string {
  const size = `${figure(millilitres)} mL`;
  if (isAlone) return `Red is the only group: ${size}.`;
  return `Red is ${isPicked ? 'your' : 'the largest'} group: ${size}. Click a blue one to swap.`;
}

async function exportSurface(files: File[], choice: Choice): Promise<void> {
  try {
    const glb = await whileBusy('Exporting', (signal, report) =>
      askOnce<FileWorker, BlobPart>('file-worker.js', signal, (api) =>
        api.exportSurface(files, choice, proxy(report)),
      ),
    );
    download(`${files[0].name.replace(/(\.(nii|hdr))?(\.gz)?$/i, '')}.glb`, glb, 'model/gltf-binary');
  } catch (error) {
    showFailure('That was not exported', error);
  }
}

/** Lets the player choose what to keep of a scan, which stays in the worker that `ask` reaches. */
export function showPreview(
  ask: Thread<FileWorker>,
  scan: FoundScan,
  earlier: Choice | undefined,
  onPlay: (choice: Choice) => void,
): Dialog {
  const dialog = showDialog('preview', 'Scan preview');
  const want = createChores((error) => showFailure('The preview failed', error));
  let choice = earlier ?? { range: scan.guess };
  let cross = perAxis((axis) => scan.dims[axis] >> 1);
  /** Whether the slices have yet to be moved to where the kept group shows. */
  let isLost = true;
  let settling = 0;

  const surface = createSurfacePane(dialog.signal);
  const range = createRangePane(scan.histogram, (next) => choose({ ...choice, range: next }));
  const slices = PLANES.map((plane) =>
    createSlicePane(plane, scan, { onMove: moveCross, onPick: (at) => pick(plane, at) }),
  );
  const status = element('p', { role: 'status' });
  const play = button('Play', () => onPlay(choice), 'main');
  const save = button('Export surface', () => exportSurface(scan.files, choice));

  function repaint(index: number): void {
    const plane = PLANES[index];
    want(RANK.slices + index, async () =>
      slices[index].paint(await ask((api) => api.slice(plane, cross[plane.through]))),
    );
  }

  function moveCross(to: Triple): void {
    for (const [index, { through }] of PLANES.entries()) {
      slices[index].point(to);
      if (to[through] !== cross[through]) repaint(index);
    }
    cross = to;
  }

  function pick(plane: Plane, at: Triple): void {
    want(RANK.pick, async () => {
      const voxel = await ask((api) => api.voxelNear(plane, at, choice.range));
      if (voxel !== undefined) choose({ ...choice, voxel });
    });
  }

  async function regroup(how: 'draft' | 'exact'): Promise<void> {
    const asked = choice;
    const kept = await ask((api) => api.choose(asked, how));
    status.textContent = kept ? describeKept(kept) : NOTHING_KEPT;
    for (const needsGroup of [play, save]) needsGroup.disabled = !kept && how === 'exact';
    if (kept && isLost) moveCross(kept.heart);
    isLost &&= !kept;
    // While a handle is dragged, each choice is shown whole before the next is begun.
    for (const [index, plane] of PLANES.entries())
      slices[index].paint(await ask((api) => api.slice(plane, cross[plane.through])));
    if (how === 'exact' && asked !== choice) return;
    surface.show(await ask((api) => api.surface(SURFACE_VOXELS[how])));
    if (asked !== choice) return;
    if (how === 'exact') dialog.box.ariaBusy = 'false';
    else settling = window.setTimeout(() => want(RANK.choose, () => regroup('exact')), SETTLING_MS);
  }

  function choose(next: Choice): void {
    choice = next;
    dialog.box.ariaBusy = 'true';
    range.show(choice.range);
    clearTimeout(settling);
    want(RANK.choose, () => regroup('draft'));
  }

  function guessAgain(): void {
    isLost = true;
    choose({ range: scan.guess });
  }

  dialog.box.append(
    element('header', {}, element('h2', {}, scan.files[0].name), element('p', {}, describe(scan))),
    ...slices.map(({ pane }) => pane),
    surface.pane,
    range.pane,
    element(
      'footer',
      {},
      status,
      element(
        'div',
        { className: 'buttons' },
        play,
        button('First guess', guessAgain),
        save,
        button('Cancel', dialog.close),
      ),
      element('small', {}, SMALL_PRINT),
    ),
  );
  play.focus();
  moveCross(cross);
  choose(choice);
  return dialog;
}
