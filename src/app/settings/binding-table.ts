import { type Deed, isHeld, labelOf } from '../../input/deeds';
import { inForce, schemeFor } from '../../input/in-force';
import { type Input, type InputKind, kindOf } from '../../input/inputs';
import { inputName } from '../../input/key-names';
import type { Keyed } from '../../input/keys';
import { rivalsFor } from '../../input/scheme';
import { element } from '../dom';
import { askInput } from './ask-input';

const COLUMNS: Record<InputKind, string> = { key: 'Keyboard', mouse: 'Mouse', pad: 'Gamepad' };

export interface BindingTable {
  table: HTMLElement;
  /** Shows the bindings in force, without moving the focus. */
  refresh(): void;
}

/** A row for each thing that can be bound in one game, and a button for each device. */
export function bindingTable(
  { bindings, cheats }: Keyed,
  rebind: (deed: Deed, inputs: Input[]) => void,
): BindingTable {
  const scheme = () => schemeFor(bindings, cheats);
  const label = (deed: Deed) => labelOf(bindings, deed, cheats);

  function cell(deed: Deed, kind: InputKind) {
    const inputs = (wanted: boolean) =>
      (scheme().get(deed) ?? []).filter((input) => (kindOf(input) === kind) === wanted);
    const button = element('button', {});
    const warning = element('small', {});
    button.onclick = async () => {
      const chosen = await askInput(label(deed), kind, isHeld(bindings, deed));
      if (chosen) rebind(deed, [...chosen, ...inputs(false)]);
    };
    function refresh(): void {
      const names = inputs(true).map(inputName).join(', ');
      const rivals = inputs(true).flatMap((input) => rivalsFor(scheme(), deed, input, inForce.layout));
      button.textContent = names;
      button.ariaLabel = `${label(deed)}, ${COLUMNS[kind].toLowerCase()}: ${names || 'none'}`;
      warning.textContent = rivals.length > 0 ? `Clashes with ${rivals.map(label).join(', ')}` : '';
      button.ariaDescription = warning.textContent;
    }
    return { made: element('td', {}, button, warning), refresh };
  }

  const kinds = Object.keys(COLUMNS) as InputKind[];
  const rows = [...scheme().keys()].map((deed) => ({ deed, cells: kinds.map((kind) => cell(deed, kind)) }));
  const headings = ['Action', ...Object.values(COLUMNS)].map((name) => element('th', { scope: 'col' }, name));
  const lines = rows.map(({ deed, cells }) =>
    element('tr', {}, element('th', { scope: 'row' }, label(deed)), ...cells.map(({ made }) => made)),
  );
  return {
    table: element('table', { className: 'bindings' }, element('tr', {}, ...headings), ...lines),
    refresh() {
      for (const { refresh } of rows.flatMap(({ cells }) => cells)) refresh();
    },
  };
}
