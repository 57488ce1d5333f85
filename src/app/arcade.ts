import { createSpeakers } from '../audio/speakers';
import { GAME_IDS, type GameId, loadCard } from '../games/list';
import { createControls } from '../input/controls';
import { learnLayout } from '../input/keys';
import { Refusal } from '../sim/refusal';
import { createEngine } from '../view/display';
import { createGovernor, QUALITIES } from '../view/quality';
import { type Address, readAddress } from './address';
import { createAids } from './aids/aids';
import { followPlayer } from './devices';
import { byId } from './dom';
import { acceptFiles } from './file-drop';
import { createFlow } from './flow';
import { listen } from './listeners';
import { holdEdition, keepOffline } from './offline/store';
import { dailyRun, freshSeed, newTour } from './outing';
import { openProfile, type PlayerProfile } from './profile';
import { createReplayDoor } from './replay/door';
import { currentState, isCovered, showMessage, showScreen } from './screens';
import { offerSettings } from './settings/door';
import { createLiveSettings } from './settings/live';
import type { Cards } from './title';
import { createWorkshopDoor } from './workshop-door';

const NO_WEBGL = 'Oddflight needs WebGL2. Turn on hardware acceleration in this browser, or try another one.';
const FIXED_STRAIN = { auto: undefined, high: 0, medium: 1, low: QUALITIES.length - 1 };

function addressOrMessage(cards: Cards): Address {
  try {
    return readAddress(location.search, (id) => ({
      modes: Object.keys(cards[id].modes),
      crowd: cards[id].crowd,
    }));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    showMessage(`There is a mistake in this address. ${error.message}`);
    return {};
  }
}

/** Asks the browser not to evict storage, once there is something in it to lose. */
function askToPersist(profile: PlayerProfile): void {
  let asked = false;
  profile.onChange(() => {
    if (asked) return;
    asked = true;
    navigator.storage?.persist();
  });
}

/** Puts the page together, and draws it for as long as it is open. */
export async function openArcade(): Promise<void> {
  if (!document.createElement('canvas').getContext('webgl2')) {
    showMessage(NO_WEBGL);
    showScreen('title');
    return;
  }
  holdEdition();
  const canvas = byId<HTMLCanvasElement>('game');
  const profile = openProfile(() => localStorage);
  addEventListener('storage', profile.announce);
  askToPersist(profile);
  followPlayer(profile);
  const engine = createEngine(canvas);
  const speakers = createSpeakers();
  const settings = createLiveSettings(profile);
  const hardware = {
    canvas,
    engine,
    speakers,
    aids: createAids(engine, speakers, settings),
    controls: createControls(settings.now),
    profile,
    settings,
  };
  const entry = async (id: GameId) => [id, await loadCard(id)] as const;
  const [entries] = await Promise.all([Promise.all(GAME_IDS.map(entry)), learnLayout()]);
  const cards = Object.fromEntries(entries) as Cards;
  const address = addressOrMessage(cards);
  const flow = createFlow(hardware, cards, address);
  const pollDevices = listen(flow, hardware);
  acceptFiles(flow);
  offerSettings({ ...hardware, cards, currentGame: () => flow.cabinet()?.id });
  const workshop = createWorkshopDoor(flow);
  const replay = createReplayDoor(flow, hardware);
  if (address.workshop) workshop.visit(address.workshop);
  else if (address.play === 'tour')
    flow.embark(newTour(address.seed ?? freshSeed(), address.difficulty ?? 'normal'));
  else if (address.play === 'daily') flow.embark(dailyRun(new Date()));
  else if (address.game)
    flow.embark({ bill: { id: address.game }, toBeat: address.beat, isApart: address.beat !== undefined });
  else flow.toTitle();

  const governor = createGovernor();
  let last: number | undefined;
  requestAnimationFrame(function frame(now) {
    requestAnimationFrame(frame);
    const seconds = (now - (last ?? now)) / 1000;
    last = now;
    pollDevices(seconds);
    const strain = FIXED_STRAIN[address.quality ?? hardware.settings.now.quality] ?? governor.strain;
    if (![replay, workshop, flow].some((part) => part.frame(seconds, strain))) {
      if (isCovered()) flow.cabinet()?.refresh(strain);
      return;
    }
    governor.noteFrame(seconds);
    if (currentState() !== 'loading') keepOffline();
  });
}
