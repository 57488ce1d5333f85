import { formatTime } from '../hud/model';
import { outcomeOf } from '../sim/run';
import { announce } from './aids/announce';
import type { Play } from './cabinet';
import { byId, fillList } from './dom';
import { challengeLink, type Outing, TOUR } from './outing';
import type { Result } from './records';

const TERMINATED = { heading: 'Terminated', text: 'You stopped while you were still in one piece.' };

function onwardLabel({ tour, from }: Outing): string {
  return from || !tour ? 'Try this stage again' : `On to ${TOUR.legs[tour.leg].heading.toLowerCase()}`;
}

function offerChallenge(link: string | undefined): void {
  const field = byId<HTMLInputElement>('challenge-link');
  const button = byId('challenge');
  field.hidden = true;
  button.hidden = link === undefined;
  button.textContent = 'Challenge a friend';
  button.onclick = async () => {
    Object.assign(field, { hidden: false, value: link });
    field.select();
    // The clipboard is missing on plain http, and may be refused anywhere.
    const copied = await navigator.clipboard?.writeText(field.value).then(
      () => true,
      () => false,
    );
    button.textContent = copied ? 'Link copied' : 'Copy this link';
  };
}

export function fillEnding(
  { run, view }: Play,
  { toBeat }: Outing,
  { best, medal, total, onward, endsTour }: Result,
): void {
  const { world, setup } = run;
  const terminated = outcomeOf(run) === 'running';
  const { heading, text } = endsTour ? TOUR.ending : terminated ? TERMINATED : view.ending();
  byId('ending').classList.toggle('lingering', !terminated);
  byId('ending-heading').textContent = heading;
  byId('ending-text').textContent = text;
  // The heading is read out as the screen takes the focus.
  announce(`${text} Score: ${world.score}.`);
  fillList(byId('ending-figures'), {
    Score: `${world.score}${world.cheats.used ? ' (with cheats)' : ''}`,
    ...(total !== undefined && { 'Tour total': String(total) }),
    ...(toBeat !== undefined && { 'Your friend': `${toBeat}${world.score > toBeat ? ', beaten!' : ''}` }),
    Best: best ? `${best.score}${best.isNew ? ', new!' : ''}` : 'none yet',
    ...(medal && { Medal: medal }),
    Time: formatTime(world.tick),
    Difficulty: setup.difficulty,
    Seed: String(setup.seed),
  });
  byId('onward').hidden = !onward;
  byId('onward-label').textContent = onward ? onwardLabel(onward) : '';
  byId('again').classList.toggle('main', !onward);
  offerChallenge(
    setup.level || world.cheats.used ? undefined : challengeLink(location.href, setup, world.score),
  );
}
