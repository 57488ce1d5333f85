import { formatTime } from '../hud/model';
import { keyName } from '../input/key-names';
import type { Card } from '../view/presentation';
import type { Play } from './cabinet';
import { byId, element, fillList } from './dom';

export type State = 'title' | 'loading' | 'intro' | 'playing' | 'paused' | 'won' | 'lost';

const SCREEN_OF: Record<State, string> = {
  title: 'title',
  loading: 'loading',
  intro: 'intro',
  playing: 'game',
  paused: 'pause',
  won: 'ending',
  lost: 'ending',
};

const ARCADE_KEYS = { Esc: 'pause', M: 'mute', '*': 'cheats' };

export function currentState(): State {
  return document.body.dataset.state as State;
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

export function keyGuide({ bindings, keyGuide }: Card, others: Record<string, string> = {}): HTMLElement[] {
  const rows = [
    ...keyGuide.map(({ actions, does }) => ({
      keys: actions.map((action) => keyName(bindings, action)),
      does,
    })),
    ...Object.entries(others).map(([key, does]) => ({ keys: [key], does })),
  ];
  return rows.map(({ keys, does }) =>
    element('li', {}, ...keys.map((key) => element('kbd', {}, key)), ` ${does}`),
  );
}

/** Puts a game's name, colour, story and keys on the screens that all games share. */
export function dressScreens(card: Card): void {
  document.documentElement.style.setProperty('--accent', card.accent);
  for (const name of document.querySelectorAll('.game-name')) name.textContent = card.title;
  for (const list of document.querySelectorAll('.game-keys'))
    list.replaceChildren(...keyGuide(card, ARCADE_KEYS));
  for (const key of document.querySelectorAll<HTMLElement>('kbd[data-action]')) {
    key.textContent = keyName(card.bindings, key.dataset.action as 'newGame' | 'quit');
  }
  byId('story').replaceChildren(...card.story.map((paragraph) => element('p', {}, paragraph)));
}

export function showProgress(share: number, step: string): void {
  byId<HTMLProgressElement>('progress').value = share;
  byId('step').textContent = step;
}

export function showMessage(message: string): void {
  byId('message').textContent = message;
}

export function fillEnding({ run, view }: Play): void {
  const { heading, text } = view.ending();
  byId('ending-heading').textContent = heading;
  byId('ending-text').textContent = text;
  fillList(byId('ending-figures'), {
    Score: `${run.world.score}${run.world.cheats.used ? ' (with cheats)' : ''}`,
    Time: formatTime(run.world.tick),
    Difficulty: run.setup.difficulty,
    Seed: String(run.setup.seed),
  });
}
