import { type Deed, isAmong } from '../input/deeds';
import { inForce, onNamesChange } from '../input/in-force';
import { keyName, keyNames } from '../input/key-names';
import { touchLayout } from '../input/touch-layout';
import type { Bindings, TappedAction } from '../sim/bindings';
import type { Briefing, Card } from '../view/presentation';
import type { Play } from './cabinet';
import { byId, element } from './dom';
import { type Outing, TOUR } from './outing';

export type State = 'title' | 'loading' | 'intro' | 'playing' | 'paused' | 'won' | 'lost' | 'workshop';

type Guide = readonly { actions: readonly Deed[]; does: string }[];

const SCREEN_OF: Record<State, string> = {
  title: 'title',
  loading: 'loading',
  intro: 'intro',
  playing: 'game',
  paused: 'pause',
  won: 'ending',
  lost: 'ending',
  workshop: 'workshop',
};

export const LOAD_FAILED = 'The game did not load. Check your connection, then reload this page.';

const BUTTON_LABELS: Partial<Record<TappedAction, string>> = {
  resume: 'Resume',
  newGame: 'New game',
  quit: 'Quit',
};
const ARCADE_GUIDE: Guide = [
  { actions: ['menu'], does: 'pause' },
  { actions: ['mute'], does: 'sound on or off' },
  { actions: ['cheats'], does: 'cheats' },
];

/** Names the keys on the screens afresh, for the game that they were last dressed for. */
let nameKeys = () => {};
onNamesChange(() => nameKeys());

export function currentState(): State {
  return document.body.dataset.state as State;
}

export function isSilent(state: State): boolean {
  return state === 'paused' || state === 'title';
}

/** Whether a dialog stands in front of the screen, and has the keyboard. */
export function isCovered(): boolean {
  return document.querySelector('dialog[open]') !== null;
}

/** The style sheet shows the screen that belongs to the state. */
export function showScreen(state: State): void {
  document.body.dataset.state = state;
  const screen = byId(SCREEN_OF[state]);
  const first = [...screen.querySelectorAll<HTMLElement>('.first')].find((candidate) =>
    candidate.checkVisibility(),
  );
  (first ?? screen).focus({ preventScroll: true });
}

/** A line is left out if the device in use has no control for it, or a button that already says what it does. */
function guideLines(bindings: Bindings, guide: Guide): HTMLElement[] {
  const labelled = inForce.device === 'touch' ? touchLayout(bindings).buttons : [];
  return guide.flatMap(({ actions, does }) => {
    if (isAmong(labelled, actions[0])) return [];
    const keys = keyNames(bindings, actions).map((key) => element('kbd', {}, key));
    return keys.length > 0 ? [element('li', {}, ...keys, ` ${does}`)] : [];
  });
}

/** A game's keys, in a list that keeps itself up to date. */
export function keyList({ bindings, keyGuide }: Card): HTMLElement {
  const list = element('ul', { className: 'keys' });
  const fill = () => list.replaceChildren(...guideLines(bindings, keyGuide));
  fill();
  onNamesChange(fill);
  return list;
}

function showKeys(card: Card, bindings: Bindings, guide: Guide): void {
  const others = ARCADE_GUIDE.filter(({ actions }) => actions[0] !== 'menu' || !keyName(bindings, 'pause'));
  for (const list of document.querySelectorAll('.game-keys'))
    list.replaceChildren(...guideLines(bindings, [...guide, ...others]));
  for (const key of document.querySelectorAll<HTMLElement>('button[data-does] > kbd.bound')) {
    const action = key.parentElement?.dataset.does as TappedAction;
    key.textContent =
      keyName(bindings, action === 'quit' ? leavingAction(bindings) : action) ||
      (action === 'resume' || action === 'pause' ? keyName(bindings, 'menu') : '');
    const label = key.nextElementSibling;
    if (label) label.textContent = card.buttons?.[action] ?? BUTTON_LABELS[action] ?? '';
  }
}

/** On the Tour the dog speaks first, and a challenge is set out first. */
function opening(own: Briefing, { tour, toBeat }: Outing): Briefing {
  if (tour)
    return {
      heading: TOUR.legs[tour.leg].heading,
      paragraphs: [...TOUR.legs[tour.leg].paragraphs, ...own.paragraphs],
    };
  if (toBeat === undefined) return own;
  return {
    ...own,
    paragraphs: [
      `A friend scored ${toBeat} on this very run, and thinks that you cannot.`,
      ...own.paragraphs,
    ],
  };
}

/** Puts a game's name, colour, story, keys and buttons on the screens that all games share, for the stage in play. */
export function dressScreens(card: Card, mode: string | undefined, play?: Play, outing?: Outing): void {
  const bindings = play?.bindings() ?? card.bindings;
  const guide = card.laterKeyGuides?.[play?.run.stage ?? 0] ?? card.keyGuide;
  document.documentElement.style.setProperty('--accent', card.accent);
  document.body.dataset.mouse = bindings.mouse;
  for (const name of document.querySelectorAll('.game-name')) name.textContent = card.title;
  const own = play?.view.briefing?.() ?? { heading: card.title, paragraphs: card.story(mode) };
  const { heading, paragraphs } = play?.run.stage === 0 && outing ? opening(own, outing) : own;
  byId('intro-heading').textContent = heading;
  byId('story').replaceChildren(...paragraphs.map((paragraph) => element('p', {}, paragraph)));
  byId('story').style.setProperty('--letters', String(byId('story').textContent?.length));

  const buttons = Object.entries(card.buttons ?? {}).map(([action, label]) => {
    const button = element(
      'button',
      { className: 'glass' },
      element('kbd', { className: 'bound' }),
      ` ${label}`,
    );
    button.dataset.does = action;
    return button;
  });
  byId('game-buttons').replaceChildren(...buttons);
  nameKeys = () => showKeys(card, bindings, guide);
  nameKeys();
}

/** A game either lets a run be left and resumed, or ends it for good. */
export function leavingAction({ tapped }: Bindings): 'quit' | 'terminate' {
  return tapped.terminate ? 'terminate' : 'quit';
}

export function showProgress(share: number, step: string): void {
  byId<HTMLProgressElement>('progress').value = share;
  byId('step').textContent = step;
}

export function showMessage(message: string): void {
  byId('message').textContent = message;
}
