import { byId } from './dom';
import type { Flow } from './flow';
import type { Opener } from './opening/opener';
import { LOAD_FAILED, showMessage } from './screens';

/** Takes files that are dropped anywhere or chosen. What reads them is fetched only when the first comes. */
export function acceptFiles(flow: Flow): void {
  const chooser = byId<HTMLInputElement>('files');
  const target = byId('drop');
  let opener: Promise<Opener> | undefined;
  let entered: EventTarget | null = null;

  function withOpener(use: (opener: Opener) => void): void {
    flow.pause();
    opener ??= import('./opening/opener').then(({ createOpener }) => createOpener(flow));
    opener.then(use, (error) => {
      console.error(error);
      opener = undefined;
      showMessage(LOAD_FAILED);
    });
  }

  function take(list: FileList | undefined | null): void {
    const files = [...(list ?? [])];
    if (files.length > 0) withOpener(({ open }) => open(files));
  }

  /** A part of the page that takes files itself says so by preventing the default first. */
  function onFiles(type: 'dragenter' | 'dragover' | 'dragleave' | 'drop', act: (event: DragEvent) => void) {
    addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      if (event.defaultPrevented) return target.hidePopover();
      event.preventDefault();
      act(event);
    });
  }
  onFiles('dragenter', (event) => {
    entered = event.target;
  });
  onFiles('dragover', () => target.showPopover());
  // Moving between two elements enters the second before it leaves the first.
  onFiles('dragleave', (event) => event.target === entered && target.hidePopover());
  onFiles('drop', ({ dataTransfer }) => {
    target.hidePopover();
    take(dataTransfer?.files);
  });

  chooser.addEventListener('change', () => {
    take(chooser.files);
    // Otherwise the same file could not be chosen twice running.
    chooser.value = '';
  });
  document.addEventListener('click', (event) => {
    const clicked = event.target as Element;
    if (clicked.closest('.choose-files')) chooser.click();
    else if (clicked.closest('.back-to-preview')) withOpener(({ reopen }) => reopen());
  });
}
