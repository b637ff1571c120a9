// The static form of the page: a folder of files on any host, with the solver in WebAssembly.

const settings = globalThis.document?.querySelector<HTMLElement>("meta[name=inlay-release]")?.dataset;

/** The folder of this release's files, beside index.html. The served page has none. */
export const folder = settings?.folder;

/** The size of the solver's file. */
export const solverBytes = Number(settings?.solverBytes);

/** The name of a release's cache, and of the lock by which each tab that shows the release keeps it. */
export function cacheName(site: string, releaseFolder: string): string {
  return `inlay ${site} ${releaseFolder}`;
}
