import { type Vec3, vec3, vector } from '../../math/vector';
import type { CellGraph } from '../../space/cells';
import { createHit, type Space } from '../../space/space';
import { isEnclosed } from './cube-finder';
import { Hulls } from './hulls';
import { cubeOf, type Mine, NONE, type Side } from './mine';
import { middleOf, pointAcross, spotsIn, spotsOn } from './spots';

/** Every way through a mine, as if all its walls were open. It is plain data, so that a worker can send it. */
export interface Survey extends CellGraph {
  /** For each link, the place in `mine.walls` of the wall that it leads through, or `NONE`. */
  wallOfLink: Int32Array;
  /** For each link, the radius of a sphere that can follow it. It is measured no further than `ROOMY`. */
  widthOfLink: Float32Array;
}

/** Units from the nearest wall. A point with this much room need not move to find more. */
const ROOMY = 4;
const FARTHEST_WALL = 1000;
/** The units of room that a point must gain for each unit that it strays from the middle. */
const STRAYING = 0.1;
/** A link takes a detour if it is narrower than this share of the room at its ends. */
const PINCHED = 0.8;
const WIDTH_HALVINGS = 6;
/** A link is tested for this share of its length and of its room, since it may end on a side. */
const NEARLY_ALL = 0.999;

const hit = createHit();
const move = vector();

interface Site {
  mine: Mine;
  hulls: Hulls;
  space: Space;
}

function greatest(spots: Vec3[], score: (spot: Vec3) => number): Vec3 {
  const scores = spots.map(score);
  return spots[scores.indexOf(Math.max(...scores))];
}

function roomiest({ space }: Site, spots: Vec3[], middle: Vec3): Vec3 {
  return greatest(spots, (spot) => space.clearance(spot, ROOMY) - STRAYING * vec3.distance(spot, middle));
}

function placeInCube(site: Site, cube: number): Vec3 {
  const { mine, hulls, space } = site;
  const middle = pointAcross(mine, cube);
  const isFree = (spot: Vec3) => !mine.rough || isEnclosed(hulls, spot);
  if (hulls.holds(cube, middle) && space.clearance(middle, ROOMY) >= ROOMY && isFree(middle)) return middle;
  return roomiest(site, spotsIn(mine, hulls, cube).filter(isFree), middle) ?? middle;
}

function placeInOpening(site: Site, side: Side): Vec3 {
  const { mine, hulls, space } = site;
  const middle = middleOf(mine, hulls, side);
  return space.clearance(middle, ROOMY) >= ROOMY
    ? middle
    : roomiest(site, spotsOn(mine, hulls, side), middle);
}

function roomAtEnds({ space }: Site, from: Vec3, to: Vec3): number {
  return NEARLY_ALL * space.clearance(to, space.clearance(from, ROOMY));
}

/** The radius that fits along a line, or 0 if the line leaves the cube and so might cross another wall. */
function widthOf(site: Site, cube: number, from: Vec3, to: Vec3): number {
  vec3.subtract(move, to, from);
  if (site.hulls.crossing(cube, from, move) < NEARLY_ALL) return 0;
  let tooWide = roomAtEnds(site, from, to);
  if (!site.space.sweep(from, move, tooWide, hit)) return tooWide;
  let fits = 0;
  for (let halving = 0; halving < WIDTH_HALVINGS; halving++) {
    const radius = (fits + tooWide) / 2;
    if (site.space.sweep(from, move, radius, hit)) tooWide = radius;
    else fits = radius;
  }
  return fits;
}

/** A point to go by, where the straight way from a cube's centre to one of its openings is pinched. */
function findDetour(site: Site, cube: number, from: Vec3, to: Vec3): Vec3 | undefined {
  const enough = PINCHED * roomAtEnds(site, from, to);
  let widest = widthOf(site, cube, from, to);
  if (widest >= enough) return undefined;
  let detour: Vec3 | undefined;
  for (const spot of spotsIn(site.mine, site.hulls, cube)) {
    if (site.space.clearance(spot, ROOMY) <= widest) continue;
    const width = Math.min(widthOf(site, cube, from, spot), widthOf(site, cube, spot, to));
    if (width > widest) [widest, detour] = [width, spot];
  }
  return detour;
}

/**
 * Cell `c` is cube `c`. Each opening has a further cell, and so has each bend in the way to one.
 * `space` holds the solid sides alone, with no doors.
 */
export function surveyMine(mine: Mine, space: Space): Survey {
  const site = { mine, hulls: new Hulls(mine), space };
  const centres = mine.cubes.map((_, cube) => placeInCube(site, cube));
  const linksOf: { cell: number; wall: number; width: number }[][] = centres.map(() => []);

  function addCell(centre: Vec3): number {
    linksOf.push([]);
    return centres.push(centre) - 1;
  }

  function link(side: Side, from: number, to: number): void {
    const way = { wall: mine.wallIn[side], width: widthOf(site, cubeOf(side), centres[from], centres[to]) };
    linksOf[from].push({ cell: to, ...way });
    linksOf[to].push({ cell: from, ...way });
  }

  for (const [near, far] of mine.joins.entries()) {
    if (far < near) continue;
    const opening = addCell(placeInOpening(site, near));
    for (const side of [near, far]) {
      const cube = cubeOf(side);
      const detour = findDetour(site, cube, centres[cube], centres[opening]);
      const last = detour ? addCell(detour) : cube;
      if (detour) link(side, cube, last);
      link(side, last, opening);
    }
  }

  const links = linksOf.flat();
  const firstLink = new Uint32Array(centres.length + 1);
  for (const [cell, { length }] of linksOf.entries()) firstLink[cell + 1] = firstLink[cell] + length;
  return {
    centres: Float32Array.from(centres.flatMap((centre) => [...centre])),
    clearances: Float32Array.from(centres, (centre) =>
      mine.rough && !isEnclosed(site.hulls, centre) ? 0 : space.clearance(centre, FARTHEST_WALL),
    ),
    firstLink,
    links: Uint32Array.from(links, ({ cell }) => cell),
    wallOfLink: Int32Array.from(links, ({ wall }) => wall),
    widthOfLink: Float32Array.from(links, ({ width }) => width),
  };
}

/** The ways that are open now, leaving out any too narrow for a sphere of some radius. */
export function graphOf(survey: Survey, isBlocked: (wall: number) => boolean, radius = 0): CellGraph {
  const { centres, clearances, wallOfLink, widthOfLink } = survey;
  const firstLink = new Uint32Array(survey.firstLink.length);
  const links = new Uint32Array(survey.links.length);
  let count = 0;
  for (let cell = 0; cell < clearances.length; cell++) {
    for (let link = survey.firstLink[cell]; link < survey.firstLink[cell + 1]; link++) {
      const isOpen = wallOfLink[link] === NONE || !isBlocked(wallOfLink[link]);
      if (isOpen && widthOfLink[link] >= radius) links[count++] = survey.links[link];
    }
    firstLink[cell + 1] = count;
  }
  return { centres, clearances, firstLink, links: links.subarray(0, count) };
}
