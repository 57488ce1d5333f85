import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { toJsonSchema } from '@valibot/to-json-schema';
import * as v from 'valibot';
import { BundleSchema, CampaignSchema } from '../src/formats/mine/campaign';
import { MineSchema } from '../src/formats/mine/schema';
import { ModelFile } from '../src/formats/model/schema';
import { TerrainFile } from '../src/formats/terrain/schema';

/** By the id of the editor that writes such files. */
const SCHEMAS = {
  terrain: TerrainFile,
  model: ModelFile,
  mine: v.union([MineSchema, BundleSchema, CampaignSchema]),
};

/** Checks that JSON Schema cannot express are left to the readers. */
export function writeSchemas(folder: string): void {
  mkdirSync(folder, { recursive: true });
  for (const [kind, schema] of Object.entries(SCHEMAS)) {
    const json = toJsonSchema(schema, { typeMode: 'input', errorMode: 'ignore' });
    const text = JSON.stringify({ title: `Oddflight ${kind}`, ...json }, null, 2);
    writeFileSync(join(folder, `${kind}.schema.json`), `${text}\n`);
  }
}
