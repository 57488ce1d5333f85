import type { Game } from '../sim/game';
import type { Card, Presentation } from '../view/presentation';

/** Each game's rules, its card on the title screen and its view load apart, and only when they are wanted. */
interface Listing {
  rules(): Promise<{ game: Game }>;
  card(): Promise<{ card: Card }>;
  view(): Promise<{ presentation: Presentation }>;
}

const GAMES = {
  viral: {
    rules: () => import('./viral/game'),
    card: () => import('./viral/view/card'),
    view: () => import('./viral/view/presentation'),
  },
  asteroids: {
    rules: () => import('./asteroids/game'),
    card: () => import('./asteroids/view/card'),
    view: () => import('./asteroids/view/presentation'),
  },
  mallard: {
    rules: () => import('./mallard/game'),
    card: () => import('./mallard/view/card'),
    view: () => import('./mallard/view/presentation'),
  },
  mine: {
    rules: () => import('./mine/game'),
    card: () => import('./mine/view/card'),
    view: () => import('./mine/view/presentation'),
  },
  penguins: {
    rules: () => import('./penguins/game'),
    card: () => import('./penguins/view/card'),
    view: () => import('./penguins/view/presentation'),
  },
} satisfies Record<string, Listing>;

export type GameId = keyof typeof GAMES;
export const GAME_IDS = Object.keys(GAMES) as GameId[];

export async function loadGame(id: GameId): Promise<Game> {
  return (await GAMES[id].rules()).game;
}

export async function loadCard(id: GameId): Promise<Card> {
  return (await GAMES[id].card()).card;
}

export async function loadPresentation(id: GameId): Promise<Presentation> {
  return (await GAMES[id].view()).presentation;
}
