import { GAME_IDS, type GameId } from '../games/list';
import type { Crowd } from '../sim/game';
import type { Difficulty, Setup } from '../sim/setup';
import type { Card } from '../view/presentation';
import type { Address } from './address';
import { byId, element } from './dom';
import { dailyRun, freshSeed, newTour, type Outing, TOUR } from './outing';
import type { PlayerProfile } from './profile';
import { type Records, THE_TOUR } from './records';
import { keyList } from './screens';

export type Cards = Record<GameId, Card>;

export interface Title {
  /** The mode and difficulty now chosen for a game. */
  choicesFor(id: GameId): Pick<Setup, 'game' | 'mode' | 'ducks' | 'difficulty'>;
  /** Brings the best scores up to date, and puts the game last played first in line for the keyboard. */
  refresh(last?: { id: GameId; resumable: boolean }): void;
}

interface Handlers {
  onPlay(outing: Outing): void;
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

/** The slider runs by powers of ten, so that small flocks are as easy to choose as huge ones. */
function crowdSlider(id: GameId, { usual, most }: Crowd, wanted = usual) {
  const input = element('input', { type: 'range', name: `${id}-ducks`, min: '1', step: '0.1' });
  input.max = String(Math.ceil(10 * Math.log10(most)) / 10);
  const output = element('output', {});
  const slider = { label: element('label', { className: 'slider' }, 'Ducks', input, output), ducks: wanted };
  const show = () => {
    output.value = slider.ducks.toLocaleString('en');
    input.ariaValueText = output.value;
  };
  input.valueAsNumber = Math.log10(wanted);
  input.oninput = () => {
    slider.ducks = Math.min(most, Number((10 ** input.valueAsNumber).toPrecision(2)));
    show();
  };
  show();
  return slider;
}

function addCard(id: GameId, card: Card, { mode, ducks }: Address, { onPlay, onResume }: Handlers) {
  const resume = element(
    'button',
    { className: 'first main', onclick: ({ detail }) => onResume(detail > 0) },
    'Resume',
  );
  const start = () => onPlay({ bill: { id } });
  const play = element('button', { ariaLabel: `Play ${card.title}`, onclick: start });
  const goOn = element('button', { ariaLabel: `Continue ${card.title}` }, 'Continue');
  const best = element('p', { className: 'best' });
  const slider = card.crowd && crowdSlider(id, card.crowd, ducks);
  const article = element(
    'article',
    { className: 'card glass', ariaLabel: card.title },
    element('img', { loading: 'lazy', src: card.picture, alt: '', width: 640, height: 280, onclick: start }),
    element('h2', {}, card.title),
    element('p', {}, card.tagline),
    keyList(card),
    ...modeSwitch(id, card, mode),
    ...(slider ? [slider.label] : []),
    best,
    element('div', { className: 'buttons' }, resume, goOn, play),
  );
  article.style.setProperty('--accent', card.accent);
  byId('cards').append(article);
  return { id, resume, goOn, play, best, slider };
}

export function buildTitle(
  cards: Cards,
  address: Address,
  profile: PlayerProfile,
  records: Records,
  handlers: Handlers,
): Title {
  const screen = byId('title');
  const chosen = (name: string) => screen.querySelector<HTMLInputElement>(`[name="${name}"]:checked`)?.value;
  screen.querySelector<HTMLInputElement>(`[value="${address.difficulty}"]`)?.click();
  const shown = GAME_IDS.map((id) => addCard(id, cards[id], address, handlers));

  const difficulty = () => chosen('difficulty') as Difficulty;
  const isCrowdMode = (id: GameId) => cards[id].crowd !== undefined && cards[id].crowd.mode === chosen(id);
  const choicesFor = (id: GameId) => ({
    game: id,
    mode: chosen(id),
    ducks: isCrowdMode(id) ? shown.find((card) => card.id === id)?.slider?.ducks : undefined,
    difficulty: difficulty(),
  });

  function showScores(): void {
    for (const { id, best, slider } of shown) {
      const medal = profile.medal(choicesFor(id));
      const badge = medal ? [element('span', { className: `medal ${medal}` }, medal)] : [];
      best.replaceChildren(`Best score: ${profile.best(choicesFor(id)) ?? 'none yet'} `, ...badge);
      if (slider) slider.label.hidden = !isCrowdMode(id);
    }
    const best = profile.best({ game: THE_TOUR, difficulty: difficulty() });
    byId('tour-note').textContent = best === undefined ? 'all five, as one story' : `best: ${best}`;
  }
  screen.addEventListener('input', showScores);
  profile.onChange(showScores);
  byId('tour').onclick = () => handlers.onPlay(newTour(address.seed ?? freshSeed(), difficulty()));
  byId('daily').onclick = () => handlers.onPlay(dailyRun(new Date()));

  /** Shows a button only while there is a checkpoint for it to go on from. */
  function offer(button: HTMLElement, outing: Outing | undefined): void {
    button.hidden = !outing;
    button.onclick = () => outing && handlers.onPlay(outing);
  }

  return {
    choicesFor,
    refresh(last) {
      showScores();
      const tour = records.toContinue(THE_TOUR);
      offer(byId('continue-tour'), tour);
      byId('continue-tour-note').textContent = TOUR.legs[tour?.tour?.leg ?? 0].heading.toLowerCase();
      byId('daily-note').textContent = cards[dailyRun(new Date()).bill.id].title;
      for (const { id, resume, goOn, play } of shown) {
        resume.hidden = !(id === last?.id && last.resumable);
        offer(goOn, resume.hidden ? records.toContinue(id) : undefined);
        play.classList.toggle('main', resume.hidden);
        play.classList.toggle('first', id === (last?.id ?? GAME_IDS[0]));
        play.textContent = resume.hidden && goOn.hidden ? 'Play' : 'New';
      }
    },
  };
}
