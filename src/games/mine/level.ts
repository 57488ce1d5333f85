import { createCubeFinder } from '../../formats/mine/cube-finder';
import { type Survey, surveyMine } from '../../formats/mine/graph';
import type { LightMap } from '../../formats/mine/light-map';
import type { Mine, Side } from '../../formats/mine/mine';
import { meshOf, solidSides } from '../../formats/mine/triangles';
import { type IndexedMesh, indexMesh, meshSpace } from '../../space/mesh-space';
import { type Essentials, findEssentials } from './essentials';

/** One level, ready to be played any number of times. */
export interface Works {
  mine: Mine;
  briefing: readonly string[];
  rockSides: Side[];
  rock: IndexedMesh;
  survey: Survey;
  essentials: Essentials;
  /** Only where it is to be drawn. */
  light?: LightMap;
}

export function buildWorks(mine: Mine, briefing: readonly string[] = []): Works {
  const rockSides = solidSides(mine);
  const rock = indexMesh(meshOf(mine, rockSides));
  const survey = surveyMine(mine, meshSpace(rock));
  return {
    mine,
    briefing,
    rockSides,
    rock,
    survey,
    essentials: findEssentials(mine, createCubeFinder(mine)),
  };
}
