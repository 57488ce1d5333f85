import { type Doc, editPart, freshName, namesIn, type Path } from './document';

export type MaterialFile = Doc['materials'][string];

export function editMaterial(doc: Doc, name: string, fields: Partial<MaterialFile>): Doc {
  return { ...doc, materials: { ...doc.materials, [name]: { ...doc.materials[name], ...fields } } };
}

/** Gives the document, and the name that the material got. */
export function addMaterial(doc: Doc, wanted: string, material: MaterialFile): [Doc, string] {
  // The reader leaves out any key that every object has.
  const taken = [...Object.keys(doc.materials), ...Object.getOwnPropertyNames(Object.prototype), 'prototype'];
  const name = freshName(wanted, taken);
  return [{ ...doc, materials: { ...doc.materials, [name]: material } }, name];
}

/** `slot` is a place in the list of materials that a part blends through. */
export function paintPart(doc: Doc, path: Path, slot: number, name: string): Doc {
  return editPart(doc, path, (part) => ({
    ...part,
    material: Array.isArray(part.material) ? part.material.with(slot, name) : name,
  }));
}

/** Gives a part a copy of its material, which can then change without changing other parts. */
export function ownMaterial(
  doc: Doc,
  path: Path,
  slot: number,
  { name, material }: { name: string; material?: string | string[] },
): Doc {
  const [added, fresh] = addMaterial(doc, name, doc.materials[namesIn(material)[slot]]);
  return paintPart(added, path, slot, fresh);
}

/**
 * Puts a picture on a material, and drops any that are no longer used. In a model with skins it takes the
 * place of the one given, since that is what a textured material wears.
 */
export function wearImage(doc: Doc, material: string, address: string, skin?: string): Doc {
  const { texture } = doc.materials[material];
  const own = Object.keys(doc.images ?? {});
  const name = skin ?? freshName('picture', own);
  const worn = editMaterial(doc, material, { texture: skin ? (texture ?? skin) : name });
  const used = [...Object.values(worn.materials).map((each) => each.texture), ...(doc.skins ?? [])];
  const kept = Object.entries(doc.images ?? {}).filter(([key]) => used.includes(key));
  return { ...worn, images: { ...Object.fromEntries(kept), [name]: address } };
}
