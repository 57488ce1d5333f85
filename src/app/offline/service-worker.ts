// It only answers requests. Pages fill and empty the caches, so this never changes from one edition to the next.

interface FetchEvent extends Event {
  request: Request;
  respondWith(response: Promise<Response>): void;
}
declare const clients: { claim(): Promise<void> };

const FRONT_PAGE = new URL('./', location.href).href;

/** The newest edition comes last, and has its front page only once it is whole. */
async function newestCopy(url: string): Promise<Response> {
  for (const cacheName of (await caches.keys()).reverse()) {
    const copy = await caches.match(url, { cacheName });
    if (copy) return copy;
  }
  return Response.error();
}

/** An edition's files never change. Those outside its folder do, so they come from the network when it is there. */
async function answer(request: Request): Promise<Response> {
  const path = request.url.slice(FRONT_PAGE.length).replace(/[?#].*/, '');
  if (path.includes('/')) return (await caches.match(request.url)) ?? fetch(request);
  return fetch(request, { cache: 'no-cache' }).catch(() =>
    newestCopy(FRONT_PAGE + path.replace(/^index\.html$/, '')),
  );
}

addEventListener('activate', () => clients.claim());
addEventListener('fetch', (event) => {
  const { request } = event as FetchEvent;
  if (request.method === 'GET' && request.url.startsWith(FRONT_PAGE))
    (event as FetchEvent).respondWith(answer(request));
});

export {};
