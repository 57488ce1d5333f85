/** A point on a part's centre line, and the radius there, in units. */
type Knot = readonly [x: number, y: number, z: number, radius: number];

/** A smooth tube through some knots. A chamber is a short, fat one. */
export interface Part {
  /** One name, or one for each stretch between knots. */
  name: string | readonly string[];
  knots: readonly Knot[];
  /** The height of ridges on the wall, in units. */
  ridges?: number;
}

// +X is the patient's left, +Y is toward the head and +Z is anterior. The aorta forks at the origin.
// Vessels are far wider than life, and stand well apart so that coarse walls have room.

function mirrored(part: Part): Part[] {
  return [part, { ...part, knots: part.knots.map(([x, y, z, radius]) => [-x, y, z, radius]) }];
}

function stretches(...names: [name: string, count: number][]): string[] {
  return names.flatMap(([name, count]) => Array<string>(count).fill(name));
}

// biome-ignore format: one part to a row
export const BLOOD: readonly Part[] = [
  {
    name: stretches(['Aortic bifurcation', 1], ['Abdominal aorta', 4], ['Thoracic aorta', 4], ['Aortic arch', 3], ['Ascending aorta', 2], ['Aortic root', 1], ['Aortic valve', 2]),
    knots: [
      [0, 0, 0, 14.5], [3, 25, 3, 15.5], [12, 80, 10, 16], [-8, 155, 16, 17], [4, 235, 2, 17.5], [26, 310, -18, 18],
      [48, 390, -48, 18.5], [32, 470, -74, 19], [48, 550, -76, 19.5], [44, 610, -62, 20], [28, 655, -32, 20],
      [0, 668, 8, 20.5], [-26, 648, 42, 21], [-34, 610, 58, 20.5], [-24, 572, 62, 18], [-14, 552, 62, 14],
      [-6, 536, 62, 12.4], [2, 520, 63, 14],
    ],
  },
  ...mirrored({
    name: stretches(['Common iliac artery', 2], ['External iliac artery', 2], ['Femoral artery', 5]),
    knots: [
      [0, 4, 0, 12], [30, -42, -2, 12], [56, -96, -14, 11.5], [74, -165, 6, 10.5], [100, -230, 36, 10],
      [96, -300, 48, 9], [74, -370, 36, 8.4], [88, -435, 16, 8.2], [74, -495, 6, 8], [78, -545, -8, 8],
    ],
  }),
  ...mirrored({ name: 'Deep femoral artery', knots: [[96, -300, 48, 6.5], [120, -322, 22, 6], [132, -358, -4, 5.5], [134, -392, -14, 8]] }),
  ...mirrored({ name: 'Internal iliac artery', knots: [[56, -96, -14, 7], [50, -116, -48, 6.5], [44, -150, -72, 6], [46, -182, -80, 9]] }),
  { name: 'Inferior mesenteric artery', knots: [[12, 80, 10, 6], [26, 68, 44, 5.2], [46, 40, 66, 5], [58, 12, 72, 7]] },
  { name: 'Renal artery', knots: [[-6, 180, 13, 7], [36, 182, 6, 6.5], [72, 174, -12, 6], [104, 176, -22, 12]] },
  { name: 'Renal artery', knots: [[-7, 170, 15, 7], [-46, 168, 4, 6.5], [-80, 158, -14, 6], [-110, 160, -22, 12]] },
  { name: 'Superior mesenteric artery', knots: [[2, 226, 4, 7], [0, 218, 46, 6.8], [-8, 188, 78, 6], [-20, 146, 92, 9]] },
  { name: ['Coeliac trunk', 'Splenic artery', 'Splenic artery'], knots: [[16, 280, -10, 7], [18, 286, 42, 7], [52, 296, 60, 5.5], [92, 292, 58, 8.5]] },
  { name: 'Common hepatic artery', knots: [[18, 286, 42, 6], [-14, 294, 60, 5.2], [-52, 302, 62, 7]] },
  { name: 'Lumbar artery', knots: [[6, 50, 6, 5.5], [-28, 54, -8, 5], [-46, 52, -22, 6.5]] },
  { name: 'Lumbar artery', knots: [[2, 118, 13, 5.5], [36, 120, -4, 5], [52, 118, -18, 6.5]] },
  { name: 'Intercostal artery', knots: [[46, 380, -44, 5.5], [82, 384, -56, 5], [100, 382, -68, 6.5]] },
  { name: 'Intercostal artery', knots: [[33, 480, -75, 5.5], [-4, 486, -76, 5], [-26, 484, -80, 6.5]] },
  { name: 'Left subclavian artery', knots: [[32, 648, -38, 7], [50, 692, -48, 6.8], [78, 718, -50, 6], [112, 722, -44, 8]] },
  { name: 'Left common carotid artery', knots: [[6, 668, 0, 6.5], [14, 712, 0, 6], [22, 756, 8, 7.5]] },
  { name: 'Brachiocephalic trunk', knots: [[-20, 655, 35, 7.5], [-42, 696, 46, 7], [-70, 720, 42, 6.5], [-104, 726, 32, 8.5]] },
  { name: 'Sinus of Valsalva', knots: [[-8, 560, 60, 12], [-5, 559, 58, 13]] },
  { name: 'Sinus of Valsalva', knots: [[-18, 555, 70, 12], [-18, 553, 73, 13]] },
  { name: 'Sinus of Valsalva', knots: [[-22, 553, 57, 12], [-24, 550, 54, 13]] },
  { name: 'Left coronary artery', knots: [[-5, 559, 58, 5.5], [30, 576, 68, 4.8], [64, 560, 88, 4.6], [90, 530, 108, 6]] },
  { name: 'Right coronary artery', knots: [[-18, 553, 73, 5.5], [-42, 552, 98, 4.8], [-76, 540, 108, 4.6], [-102, 516, 108, 6]] },
  { name: 'Left ventricle', ridges: 2.6, knots: [[9, 507, 65, 20], [21, 488, 69, 37], [38, 462, 76, 47.5], [60, 432, 88, 40], [82, 402, 101, 20]] },
  { name: 'Mitral valve', knots: [[44, 545, 8, 16], [50, 516, 30, 13], [46, 484, 58, 19]] },
  { name: 'Left atrium', knots: [[24, 556, -2, 20], [44, 554, 0, 25], [64, 550, 2, 21]] },
  { name: 'Pulmonary vein', knots: [[68, 558, 0, 8], [100, 574, -6, 6.5], [118, 586, -8, 6.5]] },
  { name: 'Pulmonary vein', knots: [[68, 544, 0, 8], [100, 528, -8, 6.5], [118, 518, -12, 6.5]] },
  { name: 'Pulmonary vein', knots: [[20, 562, -4, 8], [-10, 580, -14, 6.5], [-28, 590, -18, 6.5]] },
  { name: 'Pulmonary vein', knots: [[20, 552, -8, 8], [-8, 548, -30, 6.5], [-26, 546, -42, 6.5]] },
  { name: 'Patent foramen ovale', knots: [[20, 548, 2, 9], [-16, 522, 8, 7], [-60, 504, 24, 10]] },
  { name: 'Right atrium', ridges: 1, knots: [[-78, 530, 24, 19], [-78, 500, 28, 28], [-76, 470, 26, 21]] },
  { name: 'Tricuspid valve', knots: [[-76, 492, 36, 16], [-68, 470, 74, 12], [-56, 450, 106, 16]] },
  { name: 'Right ventricle', ridges: 2, knots: [[-56, 448, 110, 23], [-34, 420, 132, 28], [6, 388, 146, 15]] },
  { name: 'Pulmonary trunk', knots: [[-40, 436, 128, 17], [-22, 486, 140, 11], [0, 536, 136, 12]] },
];

/** Muscle that stands out into the blood. */
// biome-ignore format: one part to a row
export const MUSCLE: readonly Part[] = [
  { name: 'Anterolateral papillary muscle', knots: [[104, 412, 84, 13], [92, 432, 78, 9], [86, 450, 72, 5.5]] },
  { name: 'Posteromedial papillary muscle', knots: [[56, 388, 76, 13], [48, 406, 68, 9], [42, 420, 56, 5.5]] },
];

/** As bright as the arteries, but not joined to them. */
// biome-ignore format: one part to a row
export const VEINS: readonly Part[] = [
  { name: 'Inferior vena cava', knots: [[-44, 10, 44, 10], [-52, 110, 46, 12], [-56, 240, 30, 13], [-66, 400, 10, 13]] },
];

const VERTEBRA_PITCH = 62;

export const BONES: readonly Part[] = Array.from({ length: 11 }, (_, index): Part => {
  const y = index * VERTEBRA_PITCH - 20;
  const z = Math.max(-112, -52 - 8 * index);
  return {
    name: 'Vertebra',
    knots: [
      [-8, y, z, 16],
      [-8, y + 20, z, 16],
    ],
  };
});
