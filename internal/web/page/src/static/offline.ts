// The service worker, by which the static form works offline. The release puts `release` before this script.
//
// A release's files are in a folder named for their contents, and its index.html is part of this script. So a tab
// never mixes two releases, and a new one can take over at once while older tabs go on with their own files.

import { cacheName } from "./release";

// TypeScript's own types for a worker clash with those for a page.
interface WorkerEvent {
  readonly request: Request;
  waitUntil(task: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
declare const self: {
  readonly registration: ServiceWorkerRegistration;
  readonly clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};
declare const release: { readonly folder: string; readonly index: string; readonly files: readonly string[] };

const site = self.registration.scope;
const ownCache = cacheName(site, release.folder);

/** Stores every file, or none. */
async function store() {
  const cache = await caches.open(ownCache);
  await cache.addAll(release.files.map((file) => new Request(file, { cache: "no-cache" })));
}

/** Deletes this site's earlier releases, but for those that a tab still shows. */
async function sweep() {
  const { held = [] } = await navigator.locks.query();
  const names = await caches.keys(); // from the oldest
  for (const name of names.slice(0, Math.max(names.indexOf(ownCache), 0))) {
    if (name.startsWith(cacheName(site, "")) && !held.some((lock) => lock.name === name)) await caches.delete(name);
  }
}

async function page(event: WorkerEvent): Promise<Response> {
  if (await caches.match(`${release.folder}page.js`, { cacheName: ownCache })) {
    event.waitUntil(sweep());
    return new Response(release.index, { headers: { "Content-Type": "text/html; charset=utf-8" } });
  }
  event.waitUntil(store()); // another site on this origin has emptied the cache
  return fetch(event.request);
}

async function stored(request: Request, folder: string): Promise<Response> {
  return (await caches.match(request, { cacheName: cacheName(site, folder), ignoreVary: true })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(store().then(() => self.skipWaiting())));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

// Other sites may lie beneath this one, so any other request is left alone.
self.addEventListener("fetch", (event) => {
  const { url, method } = event.request;
  if (method !== "GET" || !url.startsWith(site)) return;
  const path = url.slice(site.length).replace(/[?#].*/, "");
  const folder = /^release-\w+\//.exec(path)?.[0];
  if (path === "" || path === "index.html") event.respondWith(page(event));
  else if (folder || release.files.includes(path)) event.respondWith(stored(event.request, folder ?? release.folder));
});
