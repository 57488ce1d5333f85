import type { SettingsContext } from './context';
import { createSettingsDialog } from './dialog';
import './settings.css';

/** Wires each Settings button. The dialog is built when it is first wanted. */
export function offerSettings(context: SettingsContext): void {
  let dialog: HTMLDialogElement | undefined;
  for (const button of document.querySelectorAll<HTMLElement>('.open-settings')) {
    button.onclick = () => {
      dialog ??= createSettingsDialog(context);
      dialog.showModal();
    };
  }
}
