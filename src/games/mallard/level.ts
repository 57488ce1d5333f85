import delta from '../../../assets/mallard/delta.terrain.json';
import loch from '../../../assets/mallard/loch.terrain.json';
import marsh from '../../../assets/mallard/marsh.terrain.json';
import { parseTerrain, type Terrain } from '../../formats/terrain/schema';

export async function loadLandscapes(): Promise<Terrain[]> {
  return [marsh, loch, delta].map((json) => parseTerrain(json));
}
