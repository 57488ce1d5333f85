/** A list of whole numbers that grows. A plain array takes twice the room, and ends the program at 100 million. */
export interface NumberList {
  items: Uint32Array;
  length: number;
}

export function emptyList(room = 1024): NumberList {
  return { items: new Uint32Array(room), length: 0 };
}

export function append(list: NumberList, item: number): void {
  if (list.length === list.items.length) grow(list);
  list.items[list.length++] = item;
}

function grow(list: NumberList): void {
  const items = new Uint32Array(2 * list.length + 1);
  items.set(list.items);
  list.items = items;
}

export function itemsOf({ items, length }: NumberList): Uint32Array {
  return items.subarray(0, length);
}
