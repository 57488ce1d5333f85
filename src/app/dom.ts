/** An element that index.html is known to hold. */
export function byId<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}`);
  return found as Kind;
}

/** Makes an element. Strings among its children are always text, never markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** Fills a description list, touching only what has changed so that a screen reader keeps its place. */
export function fillList(list: HTMLElement, rows: Record<string, string>): void {
  const texts = Object.entries(rows).flat();
  while (list.children.length > texts.length) list.lastElementChild?.remove();
  texts.forEach((text, index) => {
    const child = list.children[index] ?? list.appendChild(element(index % 2 === 0 ? 'dt' : 'dd', {}));
    if (child.textContent !== text) child.textContent = text;
  });
}

/** For a part of the page that is fetched only when it is wanted. */
export function loadStyleSheet(href: string): Promise<unknown> {
  return new Promise((onload, onerror) => {
    document.head.append(element('link', { rel: 'stylesheet', href, onload, onerror }));
  });
}

export function download(name: string, content: BlobPart, type = 'application/json'): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  element('a', { href, download: name }).click();
  URL.revokeObjectURL(href);
}
