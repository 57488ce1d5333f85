import type { GameId } from '../games/list';
import type { Difficulty } from '../sim/setup';
import type { Card } from '../view/presentation';
import { byId, element } from './dom';
import { keyGuide } from './screens';

export interface Title {
  difficulty(): Difficulty;
  /** Offers to resume a game's run, or none. */
  offerResume(id: GameId | undefined): void;
}

export function buildTitle(
  cards: ReadonlyMap<GameId, Card>,
  difficulty: Difficulty,
  { onPlay, onResume }: { onPlay(id: GameId): void; onResume(event: MouseEvent): void },
): Title {
  const choices = byId<HTMLFormElement>('choices').elements.namedItem('difficulty') as RadioNodeList;
  choices.value = difficulty;
  const resumes = new Map<GameId, HTMLButtonElement>();

  for (const [id, card] of cards) {
    const resume = element('button', { className: 'first main', hidden: true, onclick: onResume }, 'Resume');
    const play = element('button', { className: 'first main', onclick: () => onPlay(id) }, 'Play');
    play.ariaLabel = `Play ${card.title}`;
    resumes.set(id, resume);
    const article = element(
      'article',
      { className: 'card glass', id: `card-${id}` },
      element('h2', {}, card.title),
      element('p', {}, card.tagline),
      element('ul', { className: 'keys' }, ...keyGuide(card)),
      element('div', { className: 'buttons' }, resume, play),
    );
    article.style.setProperty('--accent', card.accent);
    byId('cards').append(article);
  }

  return {
    difficulty: () => choices.value as Difficulty,
    offerResume(offered) {
      for (const [id, button] of resumes) button.hidden = id !== offered;
    },
  };
}
