import { byId } from '../dom';

/** An edition's `files.json`. */
export interface FileLists {
  arcade: string[];
  workshop: string[];
}

const BESIDE_THE_PAGE = ['manifest.json', 'icon.svg', 'icon.png', 'third-party-notices.txt'];
/** Milliseconds for which a game has the network to itself. */
const GRACE = 4000;

/** The address of this edition's folder, which also names its cache and its lock. */
const edition = document.baseURI;
const frontPage = new URL('../', edition).href;
/** An empty entry, in the cache of each edition whose Workshop has been wanted. */
const WORKSHOP_MARK = `${frontPage}workshop-wanted`;

let begun = false;

/** Browsers give these only to pages on https or localhost. */
const isPossible = () => WORKS_OFFLINE && 'serviceWorker' in navigator;

async function add(cache: Cache, urls: string[]): Promise<void> {
  const held = new Set((await cache.keys()).map(({ url }) => url));
  await cache.addAll(urls.filter((url) => !held.has(url)));
}

/** Drops each other edition of this site that no open page is using. */
async function dropUnused(): Promise<void> {
  for (const name of await caches.keys()) {
    if (name === edition || !URL.canParse(name) || new URL('../', name).href !== frontPage) continue;
    await navigator.locks.request(name, { ifAvailable: true }, (lock) => lock && caches.delete(name));
  }
}

async function fill(): Promise<void> {
  const cache = await caches.open(edition);
  await add(cache, [`${edition}files.json`]);
  const lists: FileLists = await (await cache.match(`${edition}files.json`))?.json();
  const withWorkshop = (await caches.match(WORKSHOP_MARK)) !== undefined;
  if (withWorkshop) await cache.put(WORKSHOP_MARK, new Response());
  const own = [...lists.arcade, ...(withWorkshop ? lists.workshop : [])].map((name) => edition + name);
  await add(cache, [...own, ...BESIDE_THE_PAGE.map((name) => frontPage + name)]);

  // The page goes in last, and only if the site has not moved on to another edition meanwhile.
  const page = await fetch(frontPage);
  if (!(await page.clone().text()).includes(`<base href="${edition.slice(frontPage.length)}"`)) return;
  await cache.put(frontPage, page);
  await navigator.serviceWorker.ready;
  await dropUnused();
  byId('offline').textContent = withWorkshop
    ? 'The games and the Workshop now work offline.'
    : 'All five games now work offline.';
}

/** With no network or no room it fails quietly, and the next visit tries again. */
const tryToFill = () => fill().catch(() => {});

/** Keeps this edition's cache from being dropped while the page is open. */
export function holdEdition(): void {
  if (isPossible()) navigator.locks.request(edition, { mode: 'shared' }, () => new Promise(() => {}));
}

/** Call it whenever the title or a game is running. The first call stores the arcade for playing offline. */
export function keepOffline(): void {
  if (begun || !isPossible()) return;
  begun = true;
  setTimeout(
    () => navigator.serviceWorker.register(`${frontPage}service-worker.js`).then(tryToFill, () => {}),
    GRACE,
  );
}

export async function keepWorkshopOffline(): Promise<void> {
  if (!isPossible()) return;
  await caches
    .open(edition)
    .then((cache) => cache.put(WORKSHOP_MARK, new Response()))
    .catch(() => {});
  if (begun) await tryToFill();
  else keepOffline();
}
