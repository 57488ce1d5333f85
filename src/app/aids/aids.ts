import type { Engine } from '@babylonjs/core/Engines/engine';
import type { Speakers } from '../../audio/speakers';
import { createNews } from '../../hud/news';
import type { Frame } from '../../view/presentation';
import { byId } from '../dom';
import type { LiveSettings } from '../settings/live';
import './aids.css';
import { announce } from './announce';
import { createCaptionList } from './caption-list';
import { offerFullscreen } from './fullscreen';
import { createPerformanceOverlay, type FrameCost } from './performance-overlay';

/** What the page adds to every game: announcements, captions and the performance overlay. */
export interface Aids {
  /** Call it once a frame has been drawn, with the messages on its HUD. */
  show(frame: Frame, messages: readonly string[], cost: FrameCost): void;
}

export function createAids(engine: Engine, speakers: Speakers, settings: LiveSettings): Aids {
  const newsIn = createNews();
  const showCaptions = createCaptionList();
  const showCost = createPerformanceOverlay(engine);
  offerFullscreen();
  settings.follow(({ musicVolume, effectsVolume, captions, performanceOverlay, hudScale }) => {
    speakers.setVolumes({ music: musicVolume, effects: effectsVolume });
    byId('captions').hidden = !captions;
    byId('performance').hidden = !performanceOverlay;
    document.body.style.setProperty('--hud-scale', `${hudScale}`);
  });

  return {
    show({ seconds }, messages, cost) {
      for (const message of newsIn(messages, seconds)) announce(message);
      showCaptions(speakers.captions.after(seconds));
      showCost(cost);
    },
  };
}
