import type { Editor } from './editor';

/** Each editor loads apart, and only when it is opened. */
export const EDITORS = {
  terrain: { title: 'Terrain', load: () => import('./terrain/editor') },
  mine: { title: 'Mine', load: () => import('./mine/editor') },
  model: { title: 'Model', load: () => import('./model/editor') },
} satisfies Record<string, { title: string; load(): Promise<{ editor: Editor }> }>;

export type EditorId = keyof typeof EDITORS;
export const EDITOR_IDS = Object.keys(EDITORS) as EditorId[];

/** Plays the work as it stands, and returns from the game. No game may bind it. */
export const PLAY_KEY = 't';
