import { element } from '../../app/dom';
import type { Desk } from './desk';
import { isSame, type Path } from './document';
import { reparent } from './hierarchy';
import { layOut, type Placed } from './layout';

export function nameOf({ path, part }: Placed): string {
  if (path.length > 1) return part.name;
  return path[0] === 0 ? 'Model' : `Simpler ${path[0]}`;
}

/** The list of parts. Dragging one onto another puts it inside that one. */
export function createTree(desk: Desk): { node: HTMLElement; show(): void } {
  const { work, attempt } = desk;
  const node = element('div', { className: 'part-tree glass', role: 'tree', ariaLabel: 'Parts' });
  let rows: Placed[] = [];
  let dragged: Path | undefined;
  let scrolledTo: Element | undefined;

  function addRow(index: number): HTMLElement {
    const row = element('button', {
      role: 'treeitem',
      onclick: () => work.select({ path: rows[index].path }),
    });
    row.ondragstart = (event) => {
      dragged = rows[index].path;
      event.dataTransfer?.setData('text/plain', nameOf(rows[index]));
    };
    row.ondragend = () => (dragged = undefined);
    row.ondragover = (event) => dragged && event.preventDefault();
    row.ondrop = (event) => {
      event.preventDefault();
      attempt(() => dragged && desk.change(...reparent(work.doc, dragged, rows[index].path)));
    };
    return node.appendChild(row);
  }

  return {
    node,
    show() {
      // Only the level that is shown lists its parts.
      rows = layOut(work.doc).levels.flatMap((level) => (level === desk.level() ? level : level[0]));
      while (node.children.length > rows.length) node.lastElementChild?.remove();
      for (const [index, placed] of rows.entries()) {
        const { path, copies } = placed;
        const row = (node.children[index] as HTMLElement) ?? addRow(index);
        const isChosen = isSame(path, work.selection?.path ?? [0]);
        const text = nameOf(placed) + (copies.length > 1 ? ` ×${copies.length}` : '');
        if (row.textContent !== text) row.textContent = text;
        Object.assign(row, {
          ariaLevel: String(path.length),
          ariaSelected: String(isChosen),
          draggable: path.length > 1,
        });
        row.style.setProperty('--depth', String(path.length - 1));
        if (!isChosen || row === scrolledTo) continue;
        scrolledTo = row;
        row.scrollIntoView({ block: 'nearest' });
      }
    },
  };
}
