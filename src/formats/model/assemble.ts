import { smoothstep } from '../../math/scalar';
import { ORIGIN, vec3, vector } from '../../math/vector';
import { seededNoise } from '../texture/patterns';
import { jointNamed } from './joints';
import { meshSurfaces } from './mesh';
import { ballAt, cage, chain, molecule } from './molecules';
import { copiesOf, place, placementOf } from './placement';
import type { Material, Model, Part, Sculpt, Shape } from './schema';
import { polyhedron, unitBall } from './solids';
import { mapInto, reverseWinding, type Surface, shadeFaceted, shadeSmooth, type Vertex } from './surface';
import { box, globe, lathe, sheet, torus, tube } from './sweeps';

/** The share of a pull's reach that moves as one, which keeps its tip blunt. */
const PULL_PLATEAU = 0.15;

export interface PaintedSurface {
  surface: Surface;
  materials: Material[];
  /** The joints that carry it, from its start to its end, as places in the model's list. */
  joints: number[];
}

function surfacesOf(shape: Shape): Surface[] {
  switch (shape.kind) {
    case 'ball':
      return [ballAt(unitBall(shape.detail), { at: ORIGIN, radius: shape.radius })];
    case 'globe':
      return [globe(shape)];
    case 'lathe':
      return [lathe(shape)];
    case 'box':
      return [box(shape)];
    case 'torus':
      return [torus(shape)];
    case 'tube':
      return [tube(shape)];
    case 'sheet':
      return [sheet(shape)];
    case 'polyhedron':
      return [polyhedron(shape)];
    case 'cage':
      return cage(shape);
    case 'chain':
      return chain(shape);
    case 'molecule':
      return molecule(shape);
    case 'mesh':
      return meshSurfaces(shape);
  }
}

/** Moves a vertex by an amount that depends on where it was before any sculpting. */
type Stroke = (sculpted: Vertex, original: Vertex) => Vertex;

function strokeOf(sculpt: Sculpt): Stroke {
  if (sculpt.kind === 'pull') {
    return (vertex, { position }) => {
      const grip = smoothstep(sculpt.reach, PULL_PLATEAU * sculpt.reach, vec3.distance(position, sculpt.at));
      const offset = vec3.scaleAndAdd(
        vector(),
        sculpt.by,
        vec3.subtract(vector(), position, sculpt.at),
        sculpt.swell,
      );
      return { ...vertex, position: vec3.scaleAndAdd(offset, vertex.position, offset, grip) };
    };
  }
  const noise = seededNoise(sculpt.seed);
  return (vertex, { position, normal }) => {
    const [x, y, z] = vec3.scale(vector(), position, sculpt.frequency);
    return {
      ...vertex,
      position: vec3.scaleAndAdd(vector(), vertex.position, normal, sculpt.height * noise(x, y, z)),
    };
  };
}

function finish(raw: Surface, part: Part): Surface {
  let surface = part.insideOut ? reverseWinding(raw) : raw;
  if (part.sculpt.length > 0) {
    const strokes = part.sculpt.map(strokeOf);
    const vertices = shadeSmooth(raw).vertices.map((original) =>
      strokes.reduce((vertex, stroke) => stroke(vertex, original), original),
    );
    surface = { ...surface, vertices };
  }
  if (part.uvArea) surface = mapInto(surface, part.uvArea);
  return part.faceted ? shadeFaceted(surface) : shadeSmooth(surface);
}

/** A part's own shape, sculpted and shaded, in its own axes. */
export function finishedSurfaces(part: Part): Surface[] {
  return (part.shape ? surfacesOf(part.shape) : []).map((surface) => finish(surface, part));
}

/** As `finishedSurfaces`, with the materials and joints that they name. */
export function paintedSurfaces(model: Model, part: Part, path: string): PaintedSurface[] {
  const materialNamed = (name: string): Material => {
    if (Object.hasOwn(model.materials, name)) return model.materials[name];
    throw new Error(`${path}: there is no material named "${name}"`);
  };
  return finishedSurfaces(part).map((surface) => {
    const names = surface.material ? [surface.material] : part.material;
    if (!names) throw new Error(`${path}: a shape needs a material`);
    if (surface.triangles.length === 0) throw new Error(`${path}: the shape has no area`);
    const joints = (part.joint ?? []).map((name) => jointNamed(model.joints, name, path));
    return { surface, materials: names.map(materialNamed), joints };
  });
}

function assemblePart(model: Model, part: Part, parentPath: string): PaintedSurface[] {
  const path = `${parentPath}/${part.name}`;
  const own = paintedSurfaces(model, part, path);
  const placement = placementOf(part);
  const placed = [...own, ...part.parts.flatMap((child) => assemblePart(model, child, path))].map(
    (painted) => ({ ...painted, surface: place(painted.surface, placement) }),
  );
  if (!part.repeat) return placed;
  const copies = copiesOf(part.repeat);
  return placed.flatMap((painted) =>
    copies.map((copy) => ({ ...painted, surface: place(painted.surface, copy) })),
  );
}

/** Every surface of a model, in the model's own axes. Levels above 0 are its simpler forms. */
export function assemble(model: Model, file: string, level = 0): PaintedSurface[] {
  const [parts, field] =
    level === 0 ? [model.parts, 'parts'] : [model.simpler[level - 1], `simpler.${level - 1}`];
  return parts.flatMap((part) => assemblePart(model, part, `${file}: ${field}`));
}
