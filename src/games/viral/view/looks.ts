import aciclovir from '../../../../assets/models/viral/aciclovir.model.json?glb';
import antibody from '../../../../assets/models/viral/antibody.model.json?glb';
import bossEye from '../../../../assets/models/viral/boss-eye.model.json?glb';
import bossLink from '../../../../assets/models/viral/boss-link.model.json?glb';
import bossTalon from '../../../../assets/models/viral/boss-talon.model.json?glb';
import bubble from '../../../../assets/models/viral/bubble.model.json?glb';
import coat from '../../../../assets/models/viral/coat.model.json?glb';
import doughnut from '../../../../assets/models/viral/doughnut.model.json?glb';
import farRedCell from '../../../../assets/models/viral/far-red-cell.model.json?glb';
import gem from '../../../../assets/models/viral/gem.model.json?glb';
import guardAtom from '../../../../assets/models/viral/guard-atom.model.json?glb';
import interferon from '../../../../assets/models/viral/interferon.model.json?glb';
import leaflet from '../../../../assets/models/viral/leaflet.model.json?glb';
import macrophage from '../../../../assets/models/viral/macrophage.model.json?glb';
import net from '../../../../assets/models/viral/net.model.json?glb';
import neutrophil from '../../../../assets/models/viral/neutrophil.model.json?glb';
import platelet from '../../../../assets/models/viral/platelet.model.json?glb';
import redCell from '../../../../assets/models/viral/red-cell.model.json?glb';
import tCell from '../../../../assets/models/viral/t-cell.model.json?glb';
import virus from '../../../../assets/models/viral/virus.model.json?glb';
import type { Look } from '../../../view/cast';
import type { Colour } from '../../../view/lighting';

export const MODELS = {
  aciclovir,
  antibody,
  bossEye,
  bossLink,
  bossTalon,
  bubble,
  coat,
  doughnut,
  farRedCell,
  gem,
  guardAtom,
  interferon,
  leaflet,
  macrophage,
  net,
  neutrophil,
  platelet,
  redCell,
  tCell,
  virus,
};
export type Model = keyof typeof MODELS;

export const ACID: Colour = [1.1, 3, 0.25];
export const ICE: Colour = [0.35, 1.6, 3];
export const AMBER: Colour = [3, 1.4, 0.25];

const halo = (size: number, opacity: number) => ({ shape: 'glow', size, opacity }) as const;

/** By the name of the archetype. The player and the boss's attacks are drawn apart. */
export const LOOKS: Record<string, Look<Model>> = {
  antibody: {
    model: 'antibody',
    colour: [0.4, 1.1, 3],
    scale: 1.4,
    spin: [0, 0, 2.2],
    sprite: halo(3, 0.1),
  },
  aciclovir: {
    model: 'aciclovir',
    colour: [1.2, 2.2, 3],
    scale: 1.35,
    spin: [0, 0, 0.9],
    sprite: halo(3, 0.1),
  },
  macrophage: { model: 'macrophage', colour: [0.9, 0.6, 3], spin: [0, 0, 0.4], flash: 0.35 },
  neutrophil: { model: 'neutrophil', colour: [1, 2.6, 2.4], scale: 1.1, spin: [0, 0, -0.5], flash: 0.45 },
  't-cell': { model: 'tCell', colour: [0.2, 2.2, 3], scale: 1.2, spin: [0.5, 0.8, 0.3] },
  net: { model: 'net', colour: [1, 2.6, 2.4], spin: [0.3, 0.4, 0.2] },
  interferon: { model: 'interferon', colour: [0.35, 0.9, 2.6], spin: [0, 0, 0.1], lightReach: 4.5 },
  'guard-atom': { model: 'guardAtom', colour: AMBER, spin: [1, 1.6, 0.4], sprite: halo(2.4, 0.1) },
  gem: {
    model: 'gem',
    colour: [0.2, 2.6, 0.6],
    scale: 0.55,
    spin: [0, 2, 0.3],
    sprite: halo(2, 0.35),
    lightReach: 6,
  },
  doughnut: {
    model: 'doughnut',
    colour: [1.7, 0.4, 3],
    scale: 0.6,
    spin: [1.1, 1.7, 0],
    sprite: halo(2, 0.3),
    lightReach: 6,
  },
  injection: {
    colour: [1.3, 4, 0.4],
    sprite: { shape: 'glow', size: 1, opacity: 1, streakSeconds: 0.025 },
    lightReach: 12,
  },
  dose: { colour: ICE, sprite: { shape: 'orb', size: 2, opacity: 1 }, lightReach: 16 },
  cytokine: { colour: ICE, sprite: { shape: 'orb', size: 1.7, opacity: 1 } },
};
