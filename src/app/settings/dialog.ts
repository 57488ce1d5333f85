import { element } from '../dom';
import { accessPage } from './access-page';
import type { SettingsContext } from './context';
import { controlsPage } from './controls-page';
import { picturePage } from './picture-page';
import { profilePage } from './profile-page';
import { soundPage } from './sound-page';

const PAGES: Record<string, (context: SettingsContext) => HTMLElement[]> = {
  Picture: picturePage,
  Sound: soundPage,
  Controls: controlsPage,
  Access: accessPage,
  Profile: profilePage,
};

/** Builds the settings, which show one page at a time. */
export function createSettingsDialog(context: SettingsContext): HTMLDialogElement {
  const pages = Object.entries(PAGES).map(([name, build], index) => ({
    name,
    input: element('input', {
      type: 'radio',
      name: 'settings-page',
      checked: index === 0,
      onchange: turnPage,
    }),
    section: element('section', { ariaLabel: name, hidden: index > 0 }, ...build(context)),
  }));

  function turnPage(): void {
    for (const { input, section } of pages) section.hidden = !input.checked;
  }

  const tabs = pages.map(({ name, input }) => element('label', {}, input, name));
  const dialog = element(
    'dialog',
    { id: 'settings', className: 'glass', ariaLabel: 'Settings' },
    element('h2', {}, 'Settings'),
    element('fieldset', { className: 'switch' }, element('legend', { className: 'unseen' }, 'Page'), ...tabs),
    ...pages.map(({ section }) => section),
    element('button', { className: 'main', onclick: () => dialog.close() }, 'Done'),
  );
  return document.body.appendChild(dialog);
}
