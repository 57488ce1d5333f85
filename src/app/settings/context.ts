import type { GameId } from '../../games/list';
import type { PlayerProfile } from '../profile';
import type { Cards } from '../title';
import type { LiveSettings } from './live';

/** What each page of the settings is built from. */
export interface SettingsContext {
  profile: PlayerProfile;
  settings: LiveSettings;
  cards: Cards;
  /** The game in play, or the one last played. */
  currentGame(): GameId | undefined;
}
