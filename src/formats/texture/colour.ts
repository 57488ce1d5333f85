import * as v from 'valibot';

export const HexColour = v.pipe(
  v.string(),
  v.regex(/^#[0-9a-f]{6}$/i, 'Expected a colour such as "#ff8800"'),
);

/** Red, green and blue, from 0 to 255, in sRGB. */
export function channelsOf(hex: string): number[] {
  return [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));
}

/** Red, green and blue as shares of light. A cubic stands in for sRGB's power, which is not portable. */
export function linearChannelsOf(hex: string): number[] {
  return channelsOf(hex).map((channel) => {
    const share = channel / 255;
    return share * (share * (share * 0.305306 + 0.682171) + 0.012523);
  });
}
