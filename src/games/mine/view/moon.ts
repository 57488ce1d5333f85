import { type ReadonlyVec3, vec3 } from '../../../math/vector';
import type { Lighting } from '../../../view/lighting';
import { hangSky, SKY_VERTEX_SOURCE } from '../../../view/sky';
import moonSource from './shaders/moon.fragment.glsl';
import type { Walls } from './walls';
import { withHeavens } from './walls/passes';

/** See moon.fragment.glsl. */
interface MoonPose {
  toward: ReadonlyVec3;
  radius: number;
  wound: ReadonlyVec3;
  cracked: number;
  pole: ReadonlyVec3;
  secondsSinceBurst: number;
}

/** The moon that the mines are dug in, and the sky round it. With no pose, it is hidden. */
export type Moon = (pose?: MoonPose) => void;

export async function loadMoon(lighting: Lighting, { textures }: Walls): Promise<Moon> {
  const { nebula, colours, reliefs } = textures;
  const uniforms = { moon: [0, 0, 1, 0], wound: [0, 0, 1, 0], blast: [0, 1, 0, 0] };
  const material = lighting.material('moon', SKY_VERTEX_SOURCE, withHeavens(moonSource), {
    attributes: ['position'],
  });
  material.setTexture('nebula', nebula).setTexture('colours', colours).setTexture('reliefs', reliefs);
  for (const [name, values] of Object.entries(uniforms)) material.setArray4(name, values);
  const mesh = await hangSky(material);
  mesh.isVisible = false;

  return (pose) => {
    mesh.isVisible = pose !== undefined;
    if (!pose) return;
    vec3.copy(uniforms.moon, pose.toward)[3] = pose.radius;
    vec3.copy(uniforms.wound, pose.wound)[3] = pose.cracked;
    vec3.copy(uniforms.blast, pose.pole)[3] = pose.secondsSinceBurst;
  };
}
