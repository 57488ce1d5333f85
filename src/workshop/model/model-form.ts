import { download } from '../../app/dom';
import { countTriangles } from '../../formats/model/merge';
import { drawCallProblems } from '../../formats/model/open';
import { checkModel } from '../../formats/model/schema';
import type { Problem } from '../editor';
import type { Field } from '../shell/fields';
import { fileNameOf } from '../shell/files';
import type { Desk } from './desk';
import type { Doc, Selection } from './document';
import { layOut } from './layout';
import { drawKeyOf } from './weave';

export function findProblems(doc: Doc): Problem<Selection>[] {
  const calls = layOut(doc).levels[0].flatMap(({ body }) => body?.primitives.map(drawKeyOf) ?? []);
  return drawCallProblems(new Set(calls).size).map((message) => ({ message }));
}

async function exportGlb({ work: { doc, name }, skin }: Desk): Promise<void> {
  const { exportModel } = await import('../../formats/model/export');
  const glb = await exportModel(checkModel(doc, name), name, skin());
  download(fileNameOf(name, 'model').replace(/model\.json$/, 'glb'), glb as BlobPart, 'model/gltf-binary');
}

export function modelFields(desk: Desk): Field[] {
  const { doc } = desk.work;
  const triangles = desk
    .level()
    .reduce((sum, { body, copies }) => sum + copies.length * countTriangles(body?.primitives ?? []), 0);
  const fields: Field[] = [
    { kind: 'heading', label: 'Model' },
    {
      kind: 'note',
      label: `${triangles.toLocaleString('en')} triangles. Play makes it the duck in Mallard Massacre.`,
    },
    { kind: 'button', label: 'Export GLB', run: () => exportGlb(desk) },
  ];
  if (doc.skins)
    fields.push({
      kind: 'choice',
      label: 'Skin',
      options: doc.skins,
      value: desk.skin() ?? '',
      set: desk.showSkin,
    });
  if (!doc.simpler?.length) return fields;
  return [
    ...fields,
    {
      kind: 'note',
      label: 'Far off, the game draws the simpler levels in the list, which do not follow your edits.',
    },
    {
      kind: 'button',
      label: 'Let the game make them instead',
      run: () => desk.change({ ...doc, simpler: undefined }, undefined),
    },
  ];
}
