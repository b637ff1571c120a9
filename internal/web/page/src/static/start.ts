import { dispatch } from "./pool";
import { program } from "./program";
import { cacheName, folder } from "./release";

/** In the static form, loads the solver and then stores the release for use offline. */
export function startStaticForm() {
  if (!folder) return;
  dispatch();
  if (!navigator.serviceWorker) return; // as on a host without HTTPS
  navigator.locks.request(cacheName(new URL(".", location.href).href, folder), { mode: "shared" }, () => new Promise(() => {}));
  // By then the browser has the solver's file, and need not fetch it twice.
  const unsubscribe = program.subscribe(() => {
    if (program.loadedAt === undefined) return;
    unsubscribe();
    navigator.serviceWorker.register("offline.js").catch(() => {}); // the page works without it
  });
}
