import adit from '../../../assets/mine/adit.mine.json';
import core from '../../../assets/mine/core.mine.json';
import listing from '../../../assets/mine/deep-mine.campaign.json';
import smelter from '../../../assets/mine/smelter.mine.json';
import { isHog } from '../../formats/descent/hog';
import { isDescent, openDescent } from '../../formats/descent/open';
import { isBundle, isCampaign, parseBundle, parseCampaign } from '../../formats/mine/campaign';
import { parseMineFile } from '../../formats/mine/mine';
import { readJson } from '../../formats/mine/read';
import { MOST_NAME_LENGTH } from '../../formats/mine/schema';
import { writeCampaign, writeMine } from '../../formats/mine/write';
import { type Draft, draftOf, withLevels } from './draft';

const OWN_MINES: Record<string, unknown> = {
  'adit.mine.json': adit,
  'smelter.mine.json': smelter,
  'core.mine.json': core,
};
const OWN_LISTING = parseCampaign(listing, 'deep-mine.campaign.json');
let own: Draft | undefined;

/** The game's campaign. Until it is changed it is saved as it ships, as a list of the game's own files. */
export function ownCampaign(): Draft {
  const { levels, ...campaign } = OWN_LISTING;
  own ??= {
    campaign,
    levels: levels.map(({ file, briefing }) => ({ briefing, mine: parseMineFile(OWN_MINES[file], file) })),
  };
  return own;
}

function readDescent(bytes: Uint8Array, file: string): Draft {
  const drafts = openDescent(bytes, file).map(({ toMine }) => {
    const { joins: _, wallIn: __, ...mine } = toMine();
    return draftOf(mine);
  });
  if (!isHog(bytes)) return drafts[0];
  const name = file.replace(/\.\w+$/, '').slice(0, MOST_NAME_LENGTH) || 'Untitled';
  const levels = drafts.flatMap((draft) => draft.levels);
  return withLevels({ campaign: { version: 1, name }, levels }, levels);
}

/** A mine, a campaign, or a Descent level or archive, with whatever problems it has. */
export function readDraft(bytes: Uint8Array, file: string): Draft {
  if (isDescent(bytes)) return readDescent(bytes, file);
  const json = readJson(bytes, file);
  if (!isCampaign(json)) return draftOf(parseMineFile(json, file));
  if (isBundle(json)) {
    const { levels, ...campaign } = parseBundle(json, file);
    return { campaign, levels };
  }
  if (writeCampaign(parseCampaign(json, file)) === writeCampaign(OWN_LISTING)) return ownCampaign();
  throw new Error(
    `${file}: this campaign only lists mines: open the first, then use “Add a file…” for the rest`,
  );
}

/** By its look alone, since a stored work that will not open can still be downloaded. */
export const kindOfText = (text: string) => (/^ {2}"levels":/m.test(text) ? 'campaign' : undefined);

export function writeDraft(draft: Draft, name: string): string {
  const { campaign, levels } = draft;
  if (draft === own && name === OWN_LISTING.name) return writeCampaign(OWN_LISTING);
  return campaign ? writeCampaign({ ...campaign, name, levels }) : writeMine({ ...levels[0].mine, name });
}
