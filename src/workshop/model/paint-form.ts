import { download } from '../../app/dom';
import { pngIn } from '../../formats/model/open';
import { SHIPPED_TEXTURES } from '../../formats/texture/shipped';
import type { Field } from '../shell/fields';
import { slider } from '../shell/slider';
import type { Desk } from './desk';
import { layOut, type Placed } from './layout';
import { labelOf } from './number-fields';
import { editMaterial, type MaterialFile, ownMaterial, paintPart, wearImage } from './paint-edits';
import { importPicture } from './pictures';

const NONE = '(none)';
const SLIDERS = {
  gloss: [0, 1, 0.01],
  metal: [0, 1, 0.01],
  glow: [0, 5, 0.05],
  opacity: [0, 1, 0.01],
  wobble: [0, 0.2, 0.005],
};

/** The materials of a part: those that it blends through, and then any that its shape names. */
export function materialsOf({ part: { material = [], shape } }: Placed): string[] {
  const items =
    shape && 'bonds' in shape ? [...('elements' in shape ? shape.elements : []), shape.bonds] : [];
  const named = (shape?.kind === 'mesh' ? shape.faces : items).flatMap((item) => item.material ?? []);
  return [...material, ...new Set(named)];
}

/** What a material wears, if anything. */
export function textureOf({ work, skin }: Desk, material: string): string | undefined {
  const { texture } = work.doc.materials[material];
  return texture && (skin() ?? texture);
}

export function textureFields(desk: Desk, material: string): Field[] {
  const { doc } = desk.work;
  const worn = textureOf(desk, material);
  async function load(file: File): Promise<void> {
    const address = await importPicture(file);
    // A colour would tint the picture.
    const white = editMaterial(desk.work.doc, material, { colour: '#ffffff' });
    desk.change(wearImage(white, material, address, desk.skin()));
  }
  return [
    {
      kind: 'choice',
      label: 'Texture',
      options: [NONE, ...new Set(doc.skins ?? [...Object.keys(doc.images ?? {}), ...SHIPPED_TEXTURES])],
      value: worn ?? NONE,
      set(to) {
        desk.showSkin(to);
        if (to === NONE || !doc.skins || !worn)
          desk.change(editMaterial(doc, material, { texture: to === NONE ? undefined : to }));
      },
    },
    { kind: 'file', label: 'Load image…', accept: 'image/*', run: load },
    {
      kind: 'button',
      label: 'Save image',
      disabled: !worn,
      run: () => worn && download(`${worn}.png`, pngIn(doc, worn) as BlobPart, 'image/png'),
    },
  ];
}

/** Gives the form of a part's materials, one at a time. */
export function paintFields(desk: Desk): (placed: Placed) => Field[] {
  let wanted = 0;
  return (placed) => {
    const { doc } = desk.work;
    const { path, part } = placed;
    const names = materialsOf(placed);
    if (names.length === 0) return [{ kind: 'note', label: 'A group has no paint of its own.' }];
    const slot = wanted < names.length ? wanted : 0;
    const name = names[slot];
    const material = layOut(doc).model.materials[name];
    const set = (fields: Partial<MaterialFile>) => desk.change(editMaterial(doc, name, fields));
    const others = desk
      .level()
      .filter((other) => other !== placed && materialsOf(other).includes(name)).length;
    const slots = names.map((each, index) => `${index + 1} ${each}`);
    const fields: Field[] = [];
    if (names.length > 1)
      fields.push({
        kind: 'choice',
        label: 'Coat',
        options: slots,
        value: slots[slot],
        set: (to) => (wanted = slots.indexOf(to)),
      });
    if (slot < (part.material?.length ?? 0)) {
      fields.push({
        kind: 'choice',
        label: 'Material',
        options: Object.keys(doc.materials),
        value: name,
        set: (to) => desk.change(paintPart(doc, path, slot, to)),
      });
      if (others > 0)
        fields.push({
          kind: 'button',
          label: `Shared with ${others} more: give it its own`,
          run: () => desk.change(ownMaterial(doc, path, slot, part)),
        });
    }
    return [
      ...fields,
      {
        kind: 'colour',
        label: 'Colour',
        value: material.colour.toLowerCase(),
        set: (colour) => set({ colour }),
      },
      ...textureFields(desk, name),
      ...Object.entries(SLIDERS).map(([key, range]) =>
        slider(labelOf(key), range, material[key as keyof typeof SLIDERS], (to) => set({ [key]: to })),
      ),
      { kind: 'toggle', label: 'Two sides', value: material.twoSided, set: (twoSided) => set({ twoSided }) },
    ];
  };
}
