import { Refusal } from '../../sim/refusal';
import { download, element } from '../dom';
import { MOST_PROFILE_BYTES, mergeInto, parseProfile } from '../profile-format';
import type { SettingsContext } from './context';

const WHERE = {
  saved:
    'Your settings, scores, medals and checkpoints are kept in this browser. Export them to keep a copy, or to move them.',
  unsaved:
    'This browser is not storing your profile, so changes last only until you close the page. Export it to keep them.',
};

export function profilePage({ profile, settings }: SettingsContext): HTMLElement[] {
  const where = element('p', {});
  const result = element('p', { role: 'status' });
  const chooser = element('input', { type: 'file', hidden: true });
  settings.follow(() => {
    where.textContent = profile.isSaved() ? WHERE.saved : WHERE.unsaved;
  });

  async function take(file: File): Promise<string> {
    if (file.size > MOST_PROFILE_BYTES)
      throw new Refusal(`This is not a profile: it is over ${MOST_PROFILE_BYTES / 1e6} MB.`);
    const other = parseProfile(await file.text());
    profile.update((own) => mergeInto(own, other));
    return 'Imported. Where both had a score or a medal, the better one was kept.';
  }

  chooser.onchange = async () => {
    const [file] = chooser.files ?? [];
    if (file)
      result.textContent = await take(file).catch((error: Error) => `${error.message} Nothing was changed.`);
    chooser.value = '';
  };
  const save = () => download('oddflight.profile.json', `${JSON.stringify(profile.read(), null, 2)}\n`);
  const buttons = [
    element('button', { onclick: save }, 'Export profile'),
    element('button', { onclick: () => chooser.click() }, 'Import profile'),
  ];
  return [where, element('div', { className: 'buttons' }, ...buttons), chooser, result];
}
