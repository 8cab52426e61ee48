import { newerBuild } from "../shell/loader.js";

/** Marks a tab that has seen the landing page, which it may leave before the worker is ready. */
const WANTS_EVERYTHING = "flatshade:keep-everything";

/**
 * Asks the service worker to keep files for offline play, in one runtime alone.
 *
 * @param {string} runtime
 * @param {boolean} everything whether to keep both games, or only what this page has loaded
 */
export async function keepForOffline(runtime, everything) {
  try {
    if (everything) sessionStorage.setItem(WANTS_EVERYTHING, "1");
    const { serviceWorker } = navigator;
    serviceWorker.onmessage = () => document.documentElement.toggleAttribute("data-kept", true);
    await serviceWorker.register("service-worker.js");
    const { active } = await serviceWorker.ready;
    const loaded = performance.getEntriesByType("resource").map(({ name }) => name);
    const used = [...loaded, new URL("fonts/lilita-one.woff2", location.href).href];
    active?.postMessage({
      runtime,
      used,
      everything: Boolean(sessionStorage.getItem(WANTS_EVERYTHING)),
    });
  } catch {
    // Without a service worker the site still plays, but only online.
  }
}

/** Has the newest build take over now, whatever other tabs are playing, and opens this address in it. */
export async function updateSite() {
  const next = await newerBuild();
  next?.postMessage("take over");
  if (next) await new Promise((resolve) => (next.onstatechange = resolve));
  location.reload();
}
