import * as v from 'valibot';
import { describeJsonFault } from './json-fault';

export const within = (least: number, most: number) =>
  v.pipe(v.number(), v.minValue(least), v.maxValue(most));

export const wholeWithin = (least: number, most: number) => v.pipe(within(least, most), v.integer());

export const Seed = v.optional(wholeWithin(0, 1e9), 0);

/** Some Windows editors save text as UTF-16, with a mark at the start that gives its byte order. */
export function decodeText(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder('utf-16le').decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder('utf-16be').decode(bytes);
  return new TextDecoder().decode(bytes);
}

export function parseJson(text: string, file: string): unknown {
  const bare = text.replace(/^\uFEFF/, '');
  try {
    return JSON.parse(bare);
  } catch (cause) {
    throw new Error(`${file}: ${describeJsonFault(bare)}`, { cause });
  }
}

/** Reads JSON that must fit a schema. An error names the file, the place in it and the cause. */
export function readCheckedJson<Output>(
  schema: v.GenericSchema<unknown, Output>,
  text: string,
  file: string,
): Output {
  return checked(schema, parseJson(text, file), file);
}

/** Valibot's own words for a missing or a stray field speak of `undefined` and `never`. */
function causeOf({ type, expected, received, message }: v.BaseIssue<unknown>): string {
  if (type !== 'strict_object' || !message.startsWith('Invalid key')) return message;
  if (expected === 'never') return 'There is no such field';
  return received === 'undefined' ? 'This field is missing' : message;
}

/** As `readCheckedJson`, for JSON that is already parsed. */
export function checked<Output>(
  schema: v.GenericSchema<unknown, Output>,
  json: unknown,
  file: string,
): Output {
  const result = v.safeParse(schema, json, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new Error(`${file}: ${v.getDotPath(issue) ?? 'top level'}: ${causeOf(issue)}`);
}
