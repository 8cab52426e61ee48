/** Asks the service worker to keep what this visit has used, and so only one runtime. */

export async function keepForOffline() {
  try {
    if (new URLSearchParams(location.search).has("watch")) return;
    await navigator.serviceWorker.register("service-worker.js");
    const { active } = await navigator.serviceWorker.ready;
    new PerformanceObserver((list) => {
      active?.postMessage(list.getEntries().map(({ name }) => name));
    }).observe({ type: "resource", buffered: true });
  } catch {
    // Without a service worker the site still plays, but only online.
  }
}
