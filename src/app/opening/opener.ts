import { proxy } from 'comlink';
import type { GameId } from '../../games/list';
import type { BroughtLevel } from '../brought-level';
import { buildLevel } from '../build-level';
import { element, loadStyleSheet } from '../dom';
import type { Flow } from '../flow';
import type { Choice } from '../scan-preview/study';
import { startThread } from '../thread';
import { button, type Dialog, showFailure, showNotice, whileBusy } from './dialog';
import type { FileWorker, Found } from './file-worker';
import { showProblems } from './level-problems';

export interface Opener {
  open(files: File[]): void;
  /** Shows the scan last played, as it was chosen. */
  reopen(): void;
}

/** Leads from a player's files to a game. The game in progress is replaced only once the new level is built. */
export async function createOpener(flow: Flow): Promise<Opener> {
  await loadStyleSheet('opening.css');
  /** Half of a pair, waiting for the other. */
  let half: File | undefined;
  let preview: Dialog | undefined;
  let played: { files: File[]; choice: Choice } | undefined;

  async function play(id: GameId, level: BroughtLevel): Promise<boolean> {
    try {
      const ready = await whileBusy('Building the level', (signal, report) =>
        buildLevel({ id, level }, 0, report, signal),
      );
      preview?.close();
      flow.open(id, level, ready);
      return true;
    } catch (error) {
      showFailure('That cannot be played', error);
      return false;
    }
  }

  async function playScan(files: File[], choice: Choice): Promise<void> {
    if (!(await play('viral', { files, ...choice }))) return;
    played = { files, choice };
    for (const way of document.querySelectorAll<HTMLElement>('.back-to-preview')) way.hidden = false;
  }

  function askForOtherHalf(file: File, message: string): void {
    half = file;
    const words = element('p', { role: 'alert' }, message);
    showNotice('One more file', [words], [button('Choose it', null, 'main choose-files')], 'Close');
  }

  async function open(given: File[], choice?: Choice): Promise<void> {
    const reader = new AbortController();
    try {
      const ask = startThread<FileWorker>('file-worker.js', reader.signal);
      const [found, { showPreview }] = await whileBusy('Opening', (_, report) =>
        Promise.all([
          ask<Found>((api) => api.examine(given, half, proxy(report))),
          import('../scan-preview/preview'),
        ]),
      );
      half = undefined;
      if (found.kind === 'scan') {
        preview?.close();
        preview = showPreview(ask, found, choice, (chosen) => playScan(found.files, chosen));
        preview.signal.addEventListener('abort', () => reader.abort());
        return;
      }
      if (found.kind === 'half') askForOtherHalf(found.file, found.message);
      else showProblems(found.levels, () => play(found.game, { files: [found.file] }));
    } catch (error) {
      showFailure('That did not open', error, [button('Choose another file', null, 'choose-files')]);
    }
    reader.abort();
  }

  return { open, reopen: () => played && open(played.files, played.choice) };
}
