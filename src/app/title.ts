import { GAME_IDS, type GameId } from '../games/list';
import type { Difficulty, Setup } from '../sim/setup';
import type { Card } from '../view/presentation';
import type { Address } from './address';
import { byId, element } from './dom';
import type { BestScores } from './profile';
import { keyGuide } from './screens';

export type Cards = Record<GameId, Card>;

export interface Title {
  /** The mode and difficulty now chosen for a game. */
  choicesFor(id: GameId): Pick<Setup, 'game' | 'mode' | 'difficulty'>;
  /** Brings the best scores up to date, and puts the game last played first in line for the keyboard. */
  refresh(last?: { id: GameId; resumable: boolean }): void;
}

interface Handlers {
  onPlay(id: GameId): void;
  onResume(byClick: boolean): void;
}

function modeSwitch(id: GameId, { modes }: Card, wanted: string | undefined): HTMLElement[] {
  const names = Object.keys(modes);
  const chosen = names.find((name) => name === wanted) ?? names[0];
  const labels = names.map((value) =>
    element(
      'label',
      {},
      element('input', { type: 'radio', name: id, value, checked: value === chosen }),
      modes[value],
    ),
  );
  return labels.length > 0
    ? [
        element(
          'fieldset',
          { className: 'switch' },
          element('legend', { className: 'unseen' }, 'Mode'),
          ...labels,
        ),
      ]
    : [];
}

function addCard(id: GameId, card: Card, mode: string | undefined, { onPlay, onResume }: Handlers) {
  const resume = element(
    'button',
    { className: 'first main', onclick: ({ detail }) => onResume(detail > 0) },
    'Resume',
  );
  const play = element('button', { ariaLabel: `Play ${card.title}`, onclick: () => onPlay(id) });
  const best = element('p', { className: 'best' });
  const article = element(
    'article',
    { className: 'card glass', ariaLabel: card.title },
    element('img', { src: card.picture, alt: '', width: 640, height: 280, onclick: () => onPlay(id) }),
    element('h2', {}, card.title),
    element('p', {}, card.tagline),
    element('ul', { className: 'keys' }, ...keyGuide(card)),
    ...modeSwitch(id, card, mode),
    best,
    element('div', { className: 'buttons' }, resume, play),
  );
  article.style.setProperty('--accent', card.accent);
  byId('cards').append(article);
  return { id, resume, play, best };
}

export function buildTitle(cards: Cards, address: Address, scores: BestScores, handlers: Handlers): Title {
  const screen = byId('title');
  const chosen = (name: string) => screen.querySelector<HTMLInputElement>(`[name="${name}"]:checked`)?.value;
  screen.querySelector<HTMLInputElement>(`[value="${address.difficulty}"]`)?.click();
  const shown = GAME_IDS.map((id) => addCard(id, cards[id], address.mode, handlers));

  const choicesFor = (id: GameId) => ({
    game: id,
    mode: chosen(id),
    difficulty: chosen('difficulty') as Difficulty,
  });

  function showScores(): void {
    for (const { id, best } of shown)
      best.textContent = `Best score: ${scores.best(choicesFor(id)) ?? 'none yet'}`;
  }
  screen.addEventListener('change', showScores);

  return {
    choicesFor,
    refresh(last) {
      showScores();
      for (const { id, resume, play } of shown) {
        resume.hidden = !(id === last?.id && last.resumable);
        play.classList.toggle('main', resume.hidden);
        play.classList.toggle('first', id === (last?.id ?? GAME_IDS[0]));
        play.textContent = resume.hidden ? 'Play' : 'Play afresh';
      }
    },
  };
}
