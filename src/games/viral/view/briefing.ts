import words from '../../../../assets/viral/words.json';
import type { Briefing } from '../../../view/presentation';
import type { Body } from '../level';
import { card } from './card';

/** A real scan has its own way in and its own goal, in place of the story's second and third paragraphs. */
export function briefingFor({ scan }: Body): Briefing {
  if (!scan) return { heading: card.title, paragraphs: words.story };
  const [greeting, , , ...advice] = words.story;
  const { arrival, chamber, hollow } = words.scan;
  return {
    heading: card.title,
    paragraphs: [greeting, arrival, scan.hollowed ? hollow : chamber, ...advice],
  };
}
