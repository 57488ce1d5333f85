import { LONGEST_FRAME } from '../../app/ticker';
import { createDisplay, createEngine } from '../../view/display';
import { QUALITIES } from '../../view/quality';
import type { Drag, Editor, View } from '../editor';
import type { EditorId } from '../list';
import type { Host } from '../workshop';
import { createDialogs, messageOf } from './dialogs';
import { type Attempt, typedBox } from './fields';
import { createFiles, MOST_NAME_LENGTH } from './files';
import { createForm } from './form';
import { createGizmos } from './gizmos';
import { createHistory } from './history';
import { createKeeper } from './keeper';
import { actionFor } from './keys';
import { type Command, layOut, toolButton } from './layout';
import { createMarks } from './marks';
import { createOrbit } from './orbit';
import { listProblems } from './problem-list';
import { rememberInTab, reopen } from './session';
import { browserDatabase, createShelf } from './shelf';
import { createViewport } from './viewport';

const SAFETY = { saving: 'Saving…', saved: 'Saved', unsaved: 'Not saved' };
const PROBLEMS_DELAY_MS = 150;

/** One editor, with its own canvas, work and camera, all of which wait unchanged while it is hidden. */
export interface OpenBench {
  root: HTMLElement;
  frame(seconds: number, strain: number): void;
  onKey(event: KeyboardEvent): void;
  onDrop(file: File): void;
  isAtRisk(): boolean;
}

export async function openBench(kind: EditorId, editor: Editor, host: Host): Promise<OpenBench> {
  const name = typedBox({ type: 'text', ariaLabel: 'Name', maxLength: MOST_NAME_LENGTH }, () =>
    attempt(() => history.rename(name.value.trim() || history.name)),
  );
  const layout = layOut(kind, name, (command) => attempt(() => run(command)), host.visit);
  const { root, canvas } = layout;
  root.style.setProperty('--accent', editor.accent);
  const engine = createEngine(canvas);
  engine.canvasTabIndex = 0;
  const display = createDisplay(engine, canvas);
  const orbit = createOrbit();
  const marks = createMarks(layout.marks, display.eye);
  const gizmos = createGizmos(display.scene);
  let view: View | undefined;
  let toolIndex = 0;
  let clock = 0;
  let checking: ReturnType<typeof setTimeout> | undefined;
  let checked: unknown;
  let isStale = false;

  const history = createHistory<unknown, unknown>(undefined, '', () => {
    keeper.keep();
    refreshSoon();
  });
  const shelf = createShelf(browserDatabase(`oddflight-${kind}`));
  const keeper = createKeeper(editor, history, shelf, (message) => {
    if (message) say(message);
    refreshSoon();
  });
  const files = createFiles({ kind, editor, history, keeper, shelf, onOpened: () => run('frame') });
  const dialogs = createDialogs({ root, kind, editor, files, shelf, keeper });

  function say(message: string): void {
    layout.alert.textContent = message;
  }

  /** Does what the user asked for, says why if it fails, and brings the panels up to date. */
  const attempt: Attempt = async (action) => {
    say('');
    try {
      await action();
    } catch (error) {
      say(messageOf(error));
    }
    refreshSoon();
  };

  async function play(): Promise<void> {
    const [{ doc }, file] = [history, files.asFile()];
    const fault = (await editor.problems(doc)).find(({ fatal }) => fatal);
    if (fault) throw new Error(`This cannot be played yet. ${fault.message}`);
    host.play(await editor.bill(file, doc));
  }

  function run(command: Command): unknown {
    const commands = {
      leave: host.leave,
      start: dialogs.start,
      open: dialogs.open,
      download: files.download,
      undo: history.undo,
      redo: history.redo,
      frame: () => view && orbit.frame(view.bounds()),
      help: () => view && dialogs.help(view),
      play,
    };
    return history.inGesture() ? undefined : commands[command]();
  }

  function useTool(index: number): void {
    if (view?.tools[index] && !history.inGesture()) toolIndex = index;
    refreshSoon();
  }

  async function checkProblems(): Promise<void> {
    const { doc } = history;
    checked = doc;
    const problems = await editor.problems(doc);
    if (checked !== doc) return;
    listProblems(layout, problems, (selection) => {
      history.select(selection);
      run('frame');
    });
  }

  const showFields = createForm(layout.form, history, attempt);

  function refreshSoon(): void {
    if (!isStale) queueMicrotask(refresh);
    isStale = true;
  }

  function refresh(): void {
    isStale = false;
    if (!view) return;
    const tool = view.tools[toolIndex];
    for (const [index, button] of [...layout.tools.children].entries())
      button.ariaPressed = String(index === toolIndex);
    showFields([...(tool.fields?.() ?? []), ...view.fields()]);
    view.refresh?.();
    gizmos.show(tool.handle?.());
    if (layout.hint.textContent !== tool.hint()) layout.hint.textContent = tool.hint();
    if (!name.dataset.typing) name.value = history.name;
    layout.undo.disabled = !history.canUndo();
    layout.redo.disabled = !history.canRedo();
    layout.safety.textContent = SAFETY[keeper.safety()];
    layout.safety.dataset.is = keeper.safety();
    clearTimeout(checking);
    if (history.inGesture()) return;
    rememberInTab(kind, keeper.id());
    if (checked !== history.doc)
      checking = setTimeout(() => checkProblems().catch((error) => say(messageOf(error))), PROBLEMS_DELAY_MS);
  }

  const warning = await reopen(kind, editor, shelf, files);
  if (warning) say(warning);
  const use = (label: string) => useTool(mounted.tools.findIndex((tool) => tool.label === label));
  const tool = () => view?.tools[toolIndex].label ?? '';
  const mounted = await editor.mount({
    work: history,
    display,
    orbit,
    marks,
    stage: layout.stage,
    say,
    use,
    tool,
    attempt,
  });
  await display.scene.whenReadyAsync();
  view = mounted;
  layout.tools.append(...view.tools.map((tool, index) => toolButton(tool, index, () => useTool(index))));
  const viewport = createViewport({
    canvas,
    eye: display.eye,
    orbit,
    history,
    press(pointer) {
      let drag: Drag | undefined;
      attempt(() => (drag = gizmos.drag() ?? mounted.tools[toolIndex].press(pointer)));
      return drag;
    },
  });
  // A gizmo whose drag was dropped goes back once it is let go.
  canvas.addEventListener('pointerup', refreshSoon);
  run('frame');
  refresh();

  return {
    root,
    frame(elapsed, strain) {
      const seconds = Math.min(elapsed, LONGEST_FRAME);
      clock += seconds;
      marks.clear();
      try {
        viewport.advance(seconds);
      } catch (error) {
        viewport.cancel();
        say(messageOf(error));
      }
      mounted.draw(clock, seconds);
      mounted.tools[toolIndex].draw?.(viewport.pointer());
      display.finish.setQuality(QUALITIES[strain]);
      display.render();
    },
    onKey(event) {
      if (dialogs.isUp()) return;
      const deselect = () => history.select(undefined);
      const action = actionFor(event, {
        view: mounted,
        viewport,
        orbit,
        run: (command) => attempt(() => run(command)),
        useTool,
        deselect,
      });
      if (!action) return;
      event.preventDefault();
      attempt(action);
    },
    onDrop(file) {
      root.querySelector('dialog')?.close();
      attempt(() => files.openFile(file));
    },
    isAtRisk: () => keeper.safety() !== 'saved' || shelf.holdsUnsaved(),
  };
}
