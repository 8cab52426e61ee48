/** Fetches a game's code: as WebAssembly where that works, and as JavaScript everywhere else. */

import { fetchFile } from "./files.js";
import { siteUrl } from "./site.js";
import { requireChoice } from "./spelling.js";
import { say } from "./words.js";

/** @typedef {import("./files.js").Upload} Upload */
/** @typedef {{runtime: "js" | "wasm", start: (stage: object) => void}} GameCode */

/**
 * `content` is the worlds that a game always needs, which are fetched alongside its code. It asks
 * for any other when it comes to it.
 *
 * @type {Record<string, {icons: boolean, map?: string, content: string[]}>}
 */
export const GAMES = {
  stackmates: {
    icons: true,
    map: "games/stackmates-map.svg",
    content: ["stackmates/catalogue.world", "stackmates/gear.world"],
  },
  freescape: { icons: false, content: [] },
};

/** The last is the arena behind a lobby. */
const ONLINE_CONTENT = [...GAMES.stackmates.content, "stackmates/arenas/harbour.world"];

/** A module with a struct type and a `try_table`. Browsers gained the second long after the first. */
const PROBE = Uint8Array.of(
  ...[0, 97, 115, 109, 1, 0, 0, 0],
  ...[1, 6, 2, 0x5f, 0, 0x60, 0, 0],
  ...[3, 2, 1, 1],
  ...[10, 8, 1, 6, 0, 0x1f, 0x40, 0, 0x0b, 0x0b],
);

/** @type {(path: string, signal: AbortSignal | null) => Promise<Upload>} named by its path */
export const fetchContent = async (path, signal) => ({
  ...(await fetchFile(siteUrl(`content/${path}`), signal)),
  name: path,
});

/**
 * The room or invitation that a link names, as a parameter. It passes over any punctuation that a
 * sentence has left on its end.
 *
 * @type {(link: string) => Record<string, string> | undefined}
 */
export function roomIn(link) {
  const [, name, value] = /#(room|invite)=((?:.*[\w-])?)/s.exec(link) ?? [];
  return name ? { [name]: value || "?" } : undefined;
}

/** What the program `online` needs beside its code. Nobody who plays alone fetches any of it. */
export async function loadNetwork() {
  try {
    // The others are those that it imports, which would otherwise be asked for a round trip later.
    const [network] = await Promise.all([
      import("../online/network.js"),
      import("../online/address.js"),
      import("../online/wire.js"),
      import("../online/peer.js"),
      import("../online/codes.js"),
    ]);
    return network;
  } catch (cause) {
    throw new Error(say("failure.download"), { cause });
  }
}

/** @param {string} program a game, or `online` */
export async function loadContent(program) {
  const paths = program === "online" ? ONLINE_CONTENT : GAMES[program].content;
  const files = await Promise.all(paths.map((path) => fetchContent(path, null)));
  if (files.some(({ problem }) => problem)) throw new Error(say("failure.download"));
  return files;
}

/** The service worker of a newer build than this page's, once it is ready to take over. */
export async function newerBuild() {
  try {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration?.update();
    const installing = registration?.installing;
    if (installing)
      await new Promise((resolve) => installing.addEventListener("statechange", resolve));
    return registration?.waiting;
  } catch {
    // There is no service worker, or no connection.
    return undefined;
  }
}

/**
 * @param {string} game
 * @param {string | undefined} wanted
 * @returns {Promise<GameCode>}
 */
export async function loadGame(game, wanted) {
  if (wanted) requireChoice("runtime", wanted, ["js", "wasm"]);
  if (wanted !== "js" && canRunWasm()) {
    try {
      const [teavm, bytes] = await Promise.all([
        importFromSite("games/wasm-runtime.js"),
        fetch(siteUrl(`games/${game}.wasm`)).then((response) => response.arrayBuffer()),
      ]);
      return { runtime: "wasm", start: (await teavm.load(bytes)).exports.start };
    } catch (problem) {
      console.warn("Flatshade: WebAssembly did not load, so JavaScript takes over.", problem);
    }
  }
  try {
    return { runtime: "js", start: (await importFromSite(`games/${game}.js`)).start };
  } catch (cause) {
    throw new Error(say("failure.download"), { cause });
  }
}

/** @type {(path: string) => Promise<any>} a module that a bundler must leave as it is */
const importFromSite = (path) => import(/* @vite-ignore */ /* webpackIgnore: true */ siteUrl(path));

export function canRunWasm() {
  try {
    // TeaVM's WebAssembly glue builds functions from text, which a strict policy forbids.
    return WebAssembly.validate(PROBE) && new Function("return true")();
  } catch {
    return false;
  }
}

/** Container queries are the latest thing needed: Safari 16, Chrome 105 and Firefox 110. */
export const isModernBrowser = () => CSS.supports("container-type", "size");
