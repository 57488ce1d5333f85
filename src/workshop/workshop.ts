import type { Bill } from '../app/build-level';
import { byId, loadStyleSheet } from '../app/dom';
import { currentState } from '../app/screens';
import { loadFont } from '../hud/style';
import { EDITORS, type EditorId } from './list';
import { type OpenBench, openBench } from './shell/bench';

/** What the Workshop asks of the page. */
export interface Host {
  play(bill: Bill): void;
  visit(id: EditorId): void;
  leave(): void;
}

export interface Workshop {
  /** Loads an editor if need be, and puts it in front. */
  show(id: EditorId): Promise<void>;
  frame(seconds: number, strain: number): void;
}

export async function openWorkshop(host: Host): Promise<Workshop> {
  await Promise.all([loadStyleSheet('workshop.css'), loadFont()]);
  const screen = byId('workshop');
  const loading = new Map<EditorId, Promise<OpenBench>>();
  const benches: OpenBench[] = [];
  let front: OpenBench | undefined;

  async function load(id: EditorId): Promise<OpenBench> {
    const bench = await openBench(id, (await EDITORS[id].load()).editor, host);
    benches.push(bench);
    screen.append(bench.root);
    return bench;
  }

  addEventListener('keydown', (event) => currentState() === 'workshop' && front?.onKey(event));
  addEventListener(
    'beforeunload',
    (event) => benches.some((bench) => bench.isAtRisk()) && event.preventDefault(),
  );
  for (const type of ['dragenter', 'dragover', 'drop'] as const) {
    screen.addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      const [file] = event.dataTransfer.files;
      if (type === 'drop' && file) front?.onDrop(file);
    });
  }

  return {
    async show(id) {
      const bench = loading.get(id) ?? load(id);
      loading.set(id, bench);
      front = await bench;
      for (const each of benches) each.root.hidden = each !== front;
    },
    frame: (seconds, strain) => front?.frame(seconds, strain),
  };
}
