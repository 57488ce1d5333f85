import * as v from 'valibot';
import { wholeWithin } from '../formats/json/checked-json';
import { ALL_BUTTONS, type Command, FULL_THRUST } from './command';
import { Refusal } from './refusal';
import { SetupSchema } from './setup';
import { quoted } from './text';
import { ticksIn } from './time';

const FORMAT = 'oddflight-recording';

/** Six hours of play. */
export const MOST_TICKS = ticksIn(6 * 60 * 60);
export const MOST_RECORDING_BYTES = 64_000_000;

const angle = wholeWithin(-(2 << 29), 2 << 29);
const thrust = wholeWithin(-FULL_THRUST, FULL_THRUST);
const buttons = wholeWithin(0, ALL_BUTTONS);
const cheat = wholeWithin(0, 255);

const HeaderSchema = v.object({ format: v.literal(FORMAT), build: v.string() });

const RecordingSchema = v.object({
  ...HeaderSchema.entries,
  setup: SetupSchema,
  /** Each row is how many ticks a command lasted, and then its fields. */
  commands: v.array(
    v.strictTuple([wholeWithin(1, MOST_TICKS), angle, angle, angle, thrust, thrust, thrust, buttons, cheat]),
  ),
  /** The last of these is from the final tick. */
  checks: v.pipe(
    v.array(v.strictObject({ tick: wholeWithin(0, MOST_TICKS), hash: v.string() })),
    v.nonEmpty(),
  ),
});

export type Recording = v.InferOutput<typeof RecordingSchema>;
type CommandRows = Recording['commands'];

export function appendCommand(rows: CommandRows, command: Command): void {
  const { yaw, pitch, roll, surge, sway, heave, buttons, cheat } = command;
  const row: CommandRows[number] = [1, yaw, pitch, roll, surge, sway, heave, buttons, cheat];
  const last = rows.at(-1);
  if (last?.every((field, index) => index === 0 || field === row[index])) last[0] += 1;
  else rows.push(row);
}

export function* commandsIn(rows: CommandRows): Generator<Command> {
  for (const [ticks, yaw, pitch, roll, surge, sway, heave, buttons, cheat] of rows) {
    for (let tick = 0; tick < ticks; tick++) yield { yaw, pitch, roll, surge, sway, heave, buttons, cheat };
  }
}

export function writeRecording(run: Omit<Recording, 'format'>): string {
  return `${JSON.stringify({ format: FORMAT, ...run } satisfies Recording)}\n`;
}

function parseJson(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    throw new Refusal('This is not a recording, or it is damaged: it is not complete JSON in UTF-8.');
  }
}

/** Checks a recording, and that `build` is the build that made it. */
export function readRecording(bytes: Uint8Array, build: string): Recording {
  const json = parseJson(bytes);
  if (!v.is(HeaderSchema, json)) throw new Refusal('This is not an Oddflight recording.');
  if (json.build !== build) {
    throw new Refusal(
      `This recording was made by build ${quoted(json.build)}, and this is build ${quoted(build)}.`,
    );
  }
  const result = v.safeParse(RecordingSchema, json, { abortEarly: true });
  if (!result.success) {
    throw new Refusal(`This recording is damaged at ${quoted(v.getDotPath(result.issues[0]) ?? '')}.`);
  }
  const { setup, commands, checks } = result.output;
  const firstTick = setup.carried?.tick ?? 0;
  const ticks = commands.reduce((sum, [count]) => sum + count, 0);
  const inOrder = checks.every(({ tick }, index) => index === 0 || tick > checks[index - 1].tick);
  if (!inOrder || firstTick + ticks !== checks[checks.length - 1].tick) {
    throw new Refusal(`This recording is damaged: its hashes do not match its ${ticks} ticks of commands.`);
  }
  return result.output;
}
