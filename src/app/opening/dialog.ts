import type { ReportProgress } from '../../sim/game';
import { Refusal } from '../../sim/refusal';
import { element } from '../dom';

export interface Dialog {
  box: HTMLDialogElement;
  /** Is aborted as the dialog closes. */
  signal: AbortSignal;
  close(): void;
}

const FAULT = 'Part of the page did not load, or went wrong. Check your connection, then try again.';

/** Whatever is being done or said in front of the preview or the game. There is only one at a time. */
let notice: Dialog | undefined;

export function showDialog(className: string, label: string): Dialog {
  const box = element('dialog', { className, ariaLabel: label });
  const closing = new AbortController();
  function close(): void {
    box.close();
    box.remove();
    closing.abort();
  }
  box.oncancel = close;
  document.body.append(box);
  box.showModal();
  return { box, signal: closing.signal, close };
}

export function button(label: string, onclick: (() => void) | null, className = ''): HTMLButtonElement {
  return element('button', { type: 'button', className, onclick }, label);
}

/** Shows a few words and some buttons, of which the last closes it. The first has the focus. */
export function showNotice(
  heading: string,
  body: Node[],
  buttons: HTMLElement[],
  closeLabel: string,
): Dialog {
  notice?.close();
  const dialog = showDialog('notice dialog glass', heading);
  const row = element('div', { className: 'buttons' }, ...buttons, button(closeLabel, dialog.close));
  dialog.box.append(element('h2', {}, heading), ...body, row);
  row.querySelector('button')?.focus();
  notice = dialog;
  return dialog;
}

/** Shows a job's progress, with a Cancel button that aborts its signal and rejects at once. */
export async function whileBusy<Result>(
  heading: string,
  job: (signal: AbortSignal, report: ReportProgress) => Promise<Result>,
): Promise<Result> {
  const bar = element('progress', { ariaLabel: heading });
  const step = element('p', { role: 'status' }, 'Starting');
  const { box, signal, close } = showNotice(heading, [bar, step], [], 'Cancel');
  box.classList.add('busy');
  try {
    return await new Promise((resolve, reject) => {
      signal.onabort = () => reject(signal.reason);
      job(signal, (share, doing) => {
        bar.value = share;
        step.textContent = doing;
      }).then(resolve, reject);
    });
  } finally {
    close();
  }
}

/** Says why something failed, unless it was only cancelled. */
export function showFailure(heading: string, error: unknown, buttons: HTMLElement[] = []): void {
  if (error instanceof DOMException && error.name === 'AbortError') return;
  if (!(error instanceof Refusal)) console.error(error);
  const reason = error instanceof Refusal ? error.message : FAULT;
  showNotice(heading, [element('p', { className: 'warning', role: 'alert' }, reason)], buttons, 'Close');
}
