import { createStore, get, set } from 'idb-keyval';
import type { GameId } from '../games/list';
import { controllerUnder } from './thread';

const levels = createStore('oddflight-levels', 'first-stages');

/**
 * A game's own first stage is the same on every visit, so the browser keeps it until the next build.
 * Building starts all the same, so that storage that is slow, full or refused holds nothing up.
 */
export async function cachedOrBuilt<Built>(
  id: GameId,
  signal: AbortSignal,
  build: (signal: AbortSignal) => Promise<Built>,
): Promise<Built> {
  const found = controllerUnder(signal);
  const building = build(found.signal);
  const cached = read<Built>(id).catch(() => undefined);
  const built = await Promise.race([building, cached.then((stage) => stage ?? building)]);
  found.abort();
  cached.then((stage) => (stage ? undefined : write(id, built))).catch(() => {});
  return built;
}

function write(id: GameId, stage: unknown): Promise<void> {
  return set(id, { build: BUILD_ID, stage }, levels);
}

async function read<Built>(id: GameId): Promise<Built | undefined> {
  const record = await get<{ build: string; stage: Built }>(id, levels);
  return record?.build === BUILD_ID ? record.stage : undefined;
}
