/**
 * Keeps the site for offline play. Each build has a cache of its own and takes only files whose
 * hashes it knows, so a page never runs a mix of two builds.
 */

/**
 * Every file of this build, with its SHA-256. The build fills in this and the version.
 *
 * @type {Record<string, string>}
 */
const FILES = {};
const VERSION = "unbuilt";

/** How long opening a page waits for a newer build before it plays the one that is kept. */
const UPDATE_MILLIS = 3000;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const FAMILY = `flatshade ${scope} `;
const CACHE = FAMILY + VERSION;

/** @param {string} url */
function pathOf(url) {
  const path = url.startsWith(scope)
    ? url.slice(scope.length).split(/[?#]/)[0] || "index.html"
    : "";
  return Object.hasOwn(FILES, path) ? path : "";
}

/** @param {string} path */
function download(path) {
  // Hosts such as itch.io add to HTML as they serve it, so that alone cannot be checked.
  if (path.endsWith(".html")) return fetch(path, { cache: "no-cache" });
  const integrity = `sha256-${FILES[path]}`;
  return fetch(path, { integrity, cache: "force-cache" }).catch(() =>
    fetch(path, { integrity, cache: "reload" }),
  );
}

/**
 * A game is kept with all of its content, whichever of that has been played.
 *
 * @param {string} path
 */
function withContent(path) {
  const game = /^games\/(\w+)\./.exec(path)?.[1];
  return [
    path,
    ...Object.keys(FILES).filter((file) => game && file.startsWith(`content/${game}/`)),
  ];
}

/** @param {string[]} paths */
async function keep(paths) {
  const cache = await caches.open(CACHE);
  await Promise.all(
    [...new Set(paths.flatMap(withContent))].map(async (path) => {
      if (!path || (await cache.match(path))) return;
      const response = await download(path);
      if (!response.ok) throw new Error(`${path}: ${response.status}`);
      // A copy forgets any redirect, which a browser would refuse as the answer to a navigation.
      await cache.put(path, new Response(response.body, response));
    }),
  );
}

/** @param {string} path */
function runtimeOf(path) {
  if (/^games\/(.*\.wasm|wasm-runtime\.js)$/.test(path)) return "wasm";
  return /^games\/.*\.js$/.test(path) ? "js" : "";
}

async function olderCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
}

/** A build takes over only once it holds its own copy of all that the last one held. */
async function install() {
  const paths = Object.keys(FILES).filter((path) =>
    /^(index\.html|flatshade\.js|shell\/|page\/.*\.(js|css)$)/.test(path),
  );
  for (const name of await olderCaches()) {
    const kept = await (await caches.open(name)).keys();
    paths.push(...kept.map(({ url }) => pathOf(url)));
  }
  await keep(paths);
}

/**
 * The editor, the networking and the languages are kept only once they have been used.
 *
 * @param {string} path
 */
const isForPlayers = (path) => !/^(games\/)?(editor|online|languages)[./]/.test(path);

/** @param {{runtime: string, used: string[], everything: boolean}} wish everything is both games */
async function keepForRuntime({ runtime, used, everything }) {
  /** @param {string} path */
  const fits = (path) => [runtime, ""].includes(runtimeOf(path));
  // The editor plays both games, and fetches parts of itself as they are wanted.
  const editing = used.some((url) => pathOf(url).startsWith("games/editor."));
  const unused = Object.keys(FILES).filter((path) =>
    isForPlayers(path) ? everything || editing : editing && /^editor[./]/.test(path),
  );
  await keep([...used.map(pathOf), ...unused].filter(fits));
  const cache = await caches.open(CACHE);
  const others = (await cache.keys()).filter(({ url }) => !fits(pathOf(url)));
  // A game that was kept in the other runtime stays playable.
  const games = others.map(({ url }) => pathOf(url).replace(/\.\w+$/, `.${runtime}`));
  await keep(games.filter((path) => Object.hasOwn(FILES, path) && fits(path)));
  await Promise.all(others.map((request) => cache.delete(request)));
}

/** The newer build that is ready to take over, if there is one. */
async function successor() {
  const { installing } = await worker.registration.update();
  if (installing) await new Promise((resolve) => (installing.onstatechange = resolve));
  return worker.registration.waiting;
}

/** @type {(path: string, navigating: boolean) => Promise<Response>} */
async function answer(path, navigating) {
  // The page that is being left still counts as a client. Any other is playing this build.
  if (navigating && (await worker.clients.matchAll()).length <= 1) {
    const timeout = new Promise((resolve) => setTimeout(resolve, UPDATE_MILLIS));
    const next = await Promise.race([successor().catch(() => null), timeout]);
    if (next) {
      next.postMessage("take over");
      return new Response("", { headers: { "Content-Type": "text/html", Refresh: "0" } });
    }
  }
  return (await caches.match(path, { cacheName: CACHE })) ?? download(path);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));

worker.addEventListener("activate", (event) => {
  event.waitUntil(
    olderCaches().then((names) => Promise.all(names.map((name) => caches.delete(name)))),
  );
});

worker.addEventListener("message", (event) => {
  if (event.data === "take over") worker.skipWaiting();
  else event.waitUntil(keepForRuntime(event.data).then(() => event.source?.postMessage("kept")));
});

worker.addEventListener("fetch", (event) => {
  const path = pathOf(event.request.url);
  if (path) event.respondWith(answer(path, event.request.mode === "navigate"));
});
