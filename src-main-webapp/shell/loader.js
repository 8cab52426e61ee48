/** Fetches a game's code: as WebAssembly where that works, and as JavaScript everywhere else. */

/** @typedef {{runtime: "js" | "wasm", start: (stage: object) => void}} GameCode */

/** @type {Record<string, {icons: boolean}>} */
export const GAMES = { stackmates: { icons: true }, freescape: { icons: false } };

/** The smallest module that declares a struct type, which only WebAssembly GC accepts. */
const GC_PROBE = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 3, 1, 95, 0);

/** @param {string} path from the site's root */
export const siteUrl = (path) => new URL(`../${path}`, import.meta.url).href;

/**
 * @param {string} game
 * @param {string | undefined} wanted
 * @returns {Promise<GameCode>}
 */
export async function loadGame(game, wanted) {
  if (wanted && wanted !== "js" && wanted !== "wasm") {
    throw new Error(`There is no runtime "${wanted}". Try: js, wasm.`);
  }
  if (wanted !== "js" && canRunWasm()) {
    try {
      const [teavm, bytes] = await Promise.all([
        import(siteUrl("games/wasm-runtime.js")),
        fetch(siteUrl(`games/${game}.wasm`)).then((response) => response.arrayBuffer()),
      ]);
      return { runtime: "wasm", start: (await teavm.load(bytes)).exports.start };
    } catch (problem) {
      console.warn("Flatshade: WebAssembly did not load, so JavaScript takes over.", problem);
    }
  }
  try {
    return { runtime: "js", start: (await import(siteUrl(`games/${game}.js`))).start };
  } catch (cause) {
    throw new Error("The game could not be downloaded. Check your connection, then reload.", {
      cause,
    });
  }
}

export function canRunWasm() {
  try {
    // TeaVM's WebAssembly glue builds functions from text, which a strict policy forbids.
    return WebAssembly.validate(GC_PROBE) && new Function("return true")();
  } catch {
    return false;
  }
}
