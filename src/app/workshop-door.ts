import { EDITOR_IDS, EDITORS, type EditorId, PLAY_KEY } from '../workshop/list';
import type { Workshop } from '../workshop/workshop';
import type { Bill } from './build-level';
import { byId, element } from './dom';
import type { Flow } from './flow';
import { keepWorkshopOffline } from './offline/store';
import { currentState, showMessage, showProgress } from './screens';

const LOAD_FAILED = 'The Workshop did not load. Check your connection, then reload this page.';

export interface WorkshopDoor {
  visit(id: EditorId): Promise<void>;
  /** Tells whether the Workshop is on the screen. */
  frame(seconds: number, strain: number): boolean;
}

/** So that a reload comes back to the same place. */
function noteInAddress(id?: EditorId): void {
  const address = new URL(location.href);
  if (id) address.searchParams.set('workshop', id);
  else address.searchParams.delete('workshop');
  history.replaceState(null, '', address);
}

/** The ways into the Workshop and out of it. None of it is fetched until the first visit. */
export function createWorkshopDoor(flow: Flow): WorkshopDoor {
  const back = byId('to-workshop');
  let loading: Promise<Workshop> | undefined;
  let workshop: Workshop | undefined;

  async function visit(id: EditorId): Promise<void> {
    showMessage('');
    showProgress(0.5, 'Opening the Workshop');
    flow.standBy('loading');
    try {
      loading ??= import('../workshop/workshop').then(({ openWorkshop }) =>
        openWorkshop({ play, visit, leave }),
      );
      workshop = await loading;
      await workshop.show(id);
      if (currentState() !== 'loading') return;
      noteInAddress(id);
      keepWorkshopOffline();
      comeBack();
    } catch (error) {
      console.error(error);
      showMessage(LOAD_FAILED);
      leave();
    }
  }

  async function play({ id, level }: Bill): Promise<void> {
    back.hidden = false;
    await flow.open(id, level);
    if (currentState() === 'intro') flow.proceed();
  }

  function comeBack(): void {
    back.hidden = true;
    flow.standBy('workshop');
  }

  function leave(): void {
    noteInAddress();
    flow.toTitle();
  }

  byId('editors').append(
    ...EDITOR_IDS.map((id) => element('button', { onclick: () => visit(id) }, `${EDITORS[id].title} editor`)),
  );
  back.firstElementChild?.append(PLAY_KEY.toUpperCase());
  back.onclick = comeBack;
  addEventListener(
    'keydown',
    (event) => {
      if (
        back.hidden ||
        event.repeat ||
        event.ctrlKey ||
        event.metaKey ||
        event.key.toLowerCase() !== PLAY_KEY
      )
        return;
      event.stopPropagation();
      comeBack();
    },
    { capture: true },
  );

  return {
    visit,
    frame(seconds, strain) {
      const state = currentState();
      if (state === 'title' && !back.hidden) {
        back.hidden = true;
        noteInAddress();
      }
      if (state === 'workshop') workshop?.frame(seconds, strain);
      return state === 'workshop';
    },
  };
}
