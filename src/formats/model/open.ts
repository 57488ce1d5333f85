import { decodeText, parseJson } from '../json/checked-json';
import { SHIPPED_TEXTURES, shippedPng } from '../texture/shipped';
import { assemble } from './assemble';
import { checkImages, ownPng } from './images';
import { jointsOf } from './joints';
import { checkSize, MOST_DEPTH, MOST_MODEL_BYTES, MOST_PRIMITIVES } from './limits';
import { countTriangles, merge, type Primitive } from './merge';
import { checkModel, type Model, type ModelFile, type Part } from './schema';

/** The schema's check calls itself for each part within a part, so it must not meet an endless chain of them. */
function isTooDeep(json: unknown, room = 2 * MOST_DEPTH + 8): boolean {
  if (typeof json !== 'object' || json === null) return false;
  return room === 0 || Object.values(json).some((item) => isTooDeep(item, room - 1));
}

/** The model's own picture of this name, or else the games'. */
export const pngIn = (model: Pick<Model, 'images'>, name: string) => ownPng(model, name) ?? shippedPng(name);

function checkTextureNames({ materials, skins = [], images = {} }: Model, file: string): void {
  const uses = [
    ...Object.entries(materials).map(([name, { texture }]) => [`materials.${name}.texture`, texture]),
    ...skins.map((skin, index) => [`skins.${index}`, skin]),
  ];
  for (const [place, name] of uses) {
    if (name && !Object.hasOwn(images, name) && !SHIPPED_TEXTURES.includes(name))
      throw new Error(`${file}: ${place}: there is no texture or image named "${name}"`);
  }
}

/** Reads a model that anyone may have written. What it gives can be drawn, exported and played. */
export function openModel(bytes: Uint8Array, file: string): { model: Model; json: ModelFile } {
  if (bytes.length > MOST_MODEL_BYTES)
    throw new Error(`${file}: a model may be ${MOST_MODEL_BYTES / 1e6} MB at most`);
  const json = parseJson(decodeText(bytes), file);
  if (isTooDeep(json)) throw new Error(`${file}: parts: they may be ${MOST_DEPTH} deep at most`);
  const model = checkModel(json, file);
  const levels = [model.parts, ...model.simpler];
  checkSize(levels.flat(), `${file}: parts`);
  checkTextureNames(model, file);
  checkImages(model, file);
  jointsOf(model, file);
  for (const level of levels.keys()) {
    if (assemble(model, file, level).length === 0)
      throw new Error(`${file}: ${level === 0 ? 'parts' : `simpler.${level - 1}`}: no part has a shape`);
  }
  return { model, json: json as ModelFile };
}

export function drawCallProblems(drawCalls: number): string[] {
  const cause = 'each mix of texture, opacity and two sides is one';
  return drawCalls > MOST_PRIMITIVES
    ? [`It needs ${drawCalls} draw calls, and the games' models keep to ${MOST_PRIMITIVES}: ${cause}.`]
    : [];
}

function sizeAlong(axis: number, primitives: Primitive[]): number {
  let [least, most] = [Infinity, -Infinity];
  for (const { positions } of primitives) {
    for (let at = axis; at < positions.length; at += 3) {
      least = Math.min(least, positions[at]);
      most = Math.max(most, positions[at]);
    }
  }
  return Math.round(100 * (most - least)) / 100;
}

const countParts = (parts: Part[]): number =>
  parts.reduce((sum, part) => sum + 1 + countParts(part.parts), 0);

export function describeModel(model: Model, file: string) {
  const levels = [model.parts, ...model.simpler].map((_, level) => merge(assemble(model, file, level)));
  const [finest] = levels;
  return {
    kind: 'model',
    parts: countParts(model.parts),
    joints: model.joints.length,
    /** For each level. */
    triangles: levels.map(countTriangles),
    drawCalls: finest.length,
    size: [0, 1, 2].map((axis) => sizeAlong(axis, finest)),
    textures: model.skins ?? [...new Set(finest.flatMap(({ texture }) => texture ?? []))],
    problems: drawCallProblems(finest.length),
  };
}
