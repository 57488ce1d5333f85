import { vectorColumn } from '../../../../components/columns';
import { between, randomDirection } from '../../../math/random';
import { forwardOf, fromAxisAngle, rotation } from '../../../math/rotation';
import { smoothstep } from '../../../math/scalar';
import { vec3, vector } from '../../../math/vector';
import { centreOf } from '../../../space/cells';
import type { Viewpoint } from '../../../view/eye';
import type { Colour } from '../../../view/lighting';
import type { Painter } from '../../../view/painter';
import { easing } from '../../../view/poses';
import type { Frame } from '../../../view/presentation';
import { flowSpeed } from '../rules/heartbeat';
import type { ViralWorld } from '../state';
import type { Model } from './looks';

const MOST_DRIFTERS = 800;
/** Drifters for each cell of the level within reach, so that a narrow vessel is no more crowded than a wide one. */
const CROWDING = 17;
/** Units from the eye. */
const REACH = 105;
const PLATELET_EVERY = 23;
const MOTE_EVERY = 5;
const MOTE: Colour = [2.2, 0.9, 0.7];
/** Units from the eye between which a cell shrinks away, so that none ever blocks the view. */
const CLEAR_OF_EYE = [3, 9] as const;
/** Sizes of itself from the eye beyond which a red cell is drawn with fewer triangles. */
const COARSE_BEYOND = 45;
/** They outrun the current that carries the player, which makes each surge plain to see. */
const HASTE = 1.7;
/** Each finds its place in the level on one frame in so many. */
const FRAMES_BETWEEN_FIXES = 8;
const TRIES_TO_BE_SEEN = 3;

/** Red cells, platelets and motes tumbling in the flow round the eye. They are scenery, and touch nothing. */
export function createBlood({ models, sprites, random }: Painter<Model>, world: ViralWorld, eye: Viewpoint) {
  const { cells, chart } = world.level;
  const { graph } = cells;
  const positions = vectorColumn(MOST_DRIFTERS);
  const flows = vectorColumn(MOST_DRIFTERS);
  const axes = vectorColumn(MOST_DRIFTERS);
  const homes = new Uint32Array(MOST_DRIFTERS);
  const ages = new Float32Array(MOST_DRIFTERS);
  const lifetimes = new Float32Array(MOST_DRIFTERS);
  const nearby = new Uint32Array(graph.clearances.length);
  const point = vector();
  const ahead = vector();
  const surveyedFrom = vector(Infinity);
  const tumble = rotation();
  let nearbyCount = 0;
  let eyeCell = -1;
  let frames = 0;

  const isAhead = (place: typeof point) => vec3.dot(place, ahead) > vec3.dot(eye.position, ahead);

  function scatter(index: number, age: number): void {
    let cell = eyeCell;
    for (let tries = 0; tries < TRIES_TO_BE_SEEN; tries++) {
      cell = nearby[Math.floor(between(random, 0, nearbyCount))];
      if (isAhead(centreOf(point, graph, cell))) break;
    }
    // Keeping toward the walls leaves the middle, where the fighting is, clear to see.
    const distance = (graph.clearances[cell] - 1) * between(random, 0.7, 1);
    vec3.scaleAndAdd(positions[index], point, randomDirection(axes[index], random), distance);
    randomDirection(axes[index], random);
    vec3.copy(flows[index], chart.flow[cell]);
    homes[index] = cell;
    lifetimes[index] = between(random, 3, 7);
    ages[index] = age * lifetimes[index];
  }

  function survey(): void {
    const cell = cells.cellAt(eye.position);
    if (cell === eyeCell) return;
    eyeCell = cell;
    nearbyCount = 0;
    for (let other = 0; other < nearby.length; other++) {
      const alongVessel = Math.abs(chart.toHeart[other] - chart.toHeart[cell]);
      const isNear =
        alongVessel < REACH && vec3.distance(centreOf(point, graph, other), eye.position) < REACH;
      if (isNear || other === cell) nearby[nearbyCount++] = other;
    }
    const jumped = vec3.distance(surveyedFrom, eye.position) > REACH;
    vec3.copy(surveyedFrom, eye.position);
    if (!jumped) return;
    lifetimes.fill(0);
    for (let index = 0; index < crowd(); index++) scatter(index, between(random, 0, 1));
  }

  const crowd = () => Math.min(MOST_DRIFTERS, nearbyCount * CROWDING);

  /** Steps to the nearest neighbour. Asking the level is slow for one that has drifted into a wall. */
  function rehome(index: number): void {
    const home = homes[index];
    let least = vec3.squaredDistance(centreOf(point, graph, home), positions[index]);
    for (let link = graph.firstLink[home]; link < graph.firstLink[home + 1]; link++) {
      const gap = vec3.squaredDistance(centreOf(point, graph, graph.links[link]), positions[index]);
      if (gap >= least) continue;
      least = gap;
      homes[index] = graph.links[link];
    }
  }

  function drawOne(index: number, clock: number): void {
    const position = positions[index];
    const range = vec3.distance(position, eye.position);
    const presence = smoothstep(0, 0.7, Math.min(ages[index], lifetimes[index] - ages[index]));
    if (index % MOTE_EVERY === 0) {
      sprites.add('glow', position, 0.14 + 0.003 * range, MOTE, 0.7 * presence);
      return;
    }
    const size = presence * smoothstep(CLEAR_OF_EYE[0], CLEAR_OF_EYE[1], range) * (0.55 + (index % 3) * 0.12);
    fromAxisAngle(tumble, axes[index], clock * (0.6 + (index % 7) * 0.25) + index);
    if (index % PLATELET_EVERY === 0) models.platelet.add(position, tumble, size / 2);
    else models[range > COARSE_BEYOND * size ? 'farRedCell' : 'redCell'].add(position, tumble, size);
  }

  return (beatPhase: number, { seconds, clock, strain }: Frame): void => {
    forwardOf(ahead, eye.facing);
    survey();
    const wanted = crowd() / (1 + strain / 3);
    const step = flowSpeed(beatPhase) * HASTE * seconds;
    const steering = easing(3, seconds);
    frames += 1;

    for (let index = 0; index < MOST_DRIFTERS; index++) {
      ages[index] += seconds;
      if (ages[index] >= lifetimes[index] && index < wanted) scatter(index, 0);
      if (ages[index] >= lifetimes[index]) continue;
      if ((index + frames) % FRAMES_BETWEEN_FIXES === 0) rehome(index);
      vec3.lerp(flows[index], flows[index], chart.flow[homes[index]], steering);
      vec3.scaleAndAdd(positions[index], positions[index], flows[index], step * (0.8 + (index % 4) * 0.13));
      if (isAhead(positions[index])) drawOne(index, clock);
    }
  };
}
