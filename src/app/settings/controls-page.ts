import { GAME_IDS, type GameId, loadGame } from '../../games/list';
import type { Deed } from '../../input/deeds';
import { inForce, onNamesChange } from '../../input/in-force';
import type { Input } from '../../input/inputs';
import { PRESETS, type Preset } from '../../input/presets';
import { isInverted, ownerOf } from '../../input/scheme';
import type { Bindings } from '../../sim/bindings';
import { element } from '../dom';
import { LOAD_FAILED } from '../screens';
import { type BindingTable, bindingTable } from './binding-table';
import type { SettingsContext } from './context';
import { checkbox, choice, row, slider } from './fields';
import './controls.css';

const PRESET_LABELS: Record<Preset, string> = {
  own: "Each game's own keys",
  common: 'WASD and mouse for all',
};

export function controlsPage({ profile, settings, cards, currentGame }: SettingsContext): HTMLElement[] {
  const options = GAME_IDS.map((value) => element('option', { value }, cards[value].title));
  const games = element('select', { onchange: showGame }, ...options);
  const chosen = () => games.value as GameId;
  const inverted = element('input', {
    type: 'checkbox',
    onchange: () => profile.setInverted(chosen(), inverted.checked),
  });
  const inversion = row("Invert this game's mouse", inverted);
  const presets = PRESETS.map((preset) =>
    element(
      'button',
      { onclick: () => profile.update((next) => Object.assign(next, { bindings: { preset } })) },
      PRESET_LABELS[preset],
    ),
  );
  const holder = element('div', {});
  let tables: BindingTable[] = [];

  function rebind(bindings: Bindings, deed: Deed, inputs: Input[]): void {
    const owner = ownerOf(bindings, deed);
    profile.update((next) => {
      const changed = next.bindings?.changed;
      next.bindings = {
        ...next.bindings,
        changed: { ...changed, [owner]: { ...changed?.[owner], [deed]: inputs } },
      };
    });
  }

  function refresh(): void {
    const { preset = 'own', changed } = inForce.choices;
    const { bindings } = cards[chosen()];
    for (const [index, button] of presets.entries())
      button.ariaPressed = String(PRESETS[index] === preset && !changed);
    inverted.checked = isInverted(bindings, inForce.choices, profile.inverted(chosen()));
    inverted.disabled = bindings.mouse === 'points';
    for (const table of tables) table.refresh();
  }

  /** The cheats and the later stages come with a game's rules. */
  async function showGame(): Promise<void> {
    const id = chosen();
    const game = await loadGame(id).catch(() => undefined);
    if (id !== chosen()) return;
    if (!game) return holder.replaceChildren(element('p', { className: 'warning' }, LOAD_FAILED));
    const all = [...new Set(game.stages.map((stage) => stage.bindings ?? game.bindings))];
    tables = all.map((bindings) => {
      const made = bindingTable({ bindings, cheats: game.cheats }, (deed, inputs) =>
        rebind(bindings, deed, inputs),
      );
      if (bindings.title) made.table.prepend(element('caption', {}, bindings.title));
      return made;
    });
    holder.replaceChildren(...tables.map(({ table }) => table));
    refresh();
  }

  let followed: GameId | undefined;
  /** Each time that the page comes into view, it turns to the game in play if that has changed. */
  new ResizeObserver(() => {
    const id = currentGame() ?? GAME_IDS[0];
    if (id === followed || !holder.checkVisibility()) return;
    followed = games.value = id;
    showGame();
  }).observe(inversion);
  onNamesChange(refresh);

  return [
    element('div', { className: 'buttons presets' }, ...presets),
    slider(settings, 'sensitivity', 'Sensitivity', 0.1),
    slider(settings, 'deadZone', 'Dead zone of sticks', 0.02),
    checkbox(settings, 'invertStick', "Invert the gamepad's up and down"),
    choice(settings, 'fire', 'Fire', { hold: 'While held', toggle: 'Press on, press off' }),
    row('Game', games),
    inversion,
    holder,
  ];
}
