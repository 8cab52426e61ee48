/** What online play needs of a browser: the other side of `flatshade.web.online.link.Network`. */

import { siteUrl } from "../shell/site.js";
import { Address } from "./address.js";
import { readCode } from "./codes.js";
import { Peer } from "./peer.js";
import { Wire } from "./wire.js";

/** @typedef {import("./wire.js").Stage} Stage */
/** @typedef {import("./wire.js").Handler} Handler */

/** The build fills in a hash of its code and content. Pages that differ in it cannot play together. */
const BUILD = "unbuilt";

const PROBE_MILLIS = 5000;

/** @type {(stage: Stage, parameters: Record<string, string>) => Promise<void>} */
export async function equip(stage, { room, invite, "room-server": server = "" }) {
  const network = new Network(stage);
  stage.network = network;
  if (room) network.dialAhead(network.address.socket(server, room));
  const probe = hasRooms().then((has) => (network.siteHasRooms = has));
  // Only making a room depends on the answer.
  if (!room && !invite) await probe;
}

/** A static host has nothing at this address, or a page of its own for what it has not. */
async function hasRooms() {
  try {
    const response = await fetch(siteUrl("rooms"), {
      cache: "no-store",
      signal: AbortSignal.timeout(PROBE_MILLIS),
    });
    return (await response.json()).rooms === true;
  } catch (problem) {
    // A server that is only slow is given its chance, and its failure has words of its own.
    return problem instanceof DOMException && problem.name === "TimeoutError";
  }
}

/**
 * A key in the tab's storage. Two games on one page are two people.
 *
 * @type {(stage: Stage, name: string) => string}
 */
function keyIn(stage, name) {
  const { host } = /** @type {ShadowRoot} */ (stage.box.getRootNode());
  const games = [...document.querySelectorAll("flatshade-game")];
  return `flatshade:${games.findIndex((game) => game === host)}/${name}`;
}

export class Network {
  build = BUILD;
  siteHasRooms = true;
  /** Whether closing the page would end a room that others are in, so that it should ask first. */
  neededByOthers = false;
  readCode = readCode;

  #stage;
  /** @type {Worker | undefined} */
  #worker;
  #timer = 0;
  /** @type {Handler} */
  #beat = () => {};
  /** @type {Map<string, Wire>} sockets that were opened before they were asked for, by address */
  #dialled = new Map();

  /** @param {Stage} stage */
  constructor(stage) {
    this.#stage = stage;
    this.address = new Address(stage.canLeave(), keyIn(stage, "address"));
    addEventListener("beforeunload", (event) => this.neededByOthers && event.preventDefault(), {
      signal: stage.life,
    });
    stage.life.addEventListener("abort", () => {
      this.#worker?.terminate();
      clearInterval(this.#timer);
    });
  }

  get runtime() {
    return this.#stage.runtime;
  }

  get hidden() {
    return document.hidden;
  }

  millis() {
    return performance.now();
  }

  random() {
    return crypto.getRandomValues(new Int32Array(1))[0];
  }

  /**
   * Calls a handler every so often, even while the tab is hidden, in place of any other.
   *
   * @type {(millis: number, handler: Handler) => void}
   */
  every(millis, handler) {
    this.#beat = handler;
    const beat = () => this.#stage.call(this.#beat);
    // The page's own timer serves until the worker starts, and for good if it is refused one.
    clearInterval(this.#timer);
    this.#timer = setInterval(beat, millis);
    try {
      this.#worker ??= new Worker(new URL("./clock.js", import.meta.url));
      this.#worker.onmessage = () => {
        clearInterval(this.#timer);
        beat();
      };
      this.#worker.postMessage(millis);
    } catch {
      // The game's files are on another origin.
    }
  }

  /**
   * Opens a socket while the program is still on its way. If that takes so long that the server
   * hangs up, another is opened.
   *
   * @param {string} url empty if there is none that can be used
   */
  dialAhead(url) {
    if (url) this.#dialled.set(url, this.socket(url));
  }

  /** @param {string} url */
  socket(url) {
    const early = this.#dialled.get(url);
    this.#dialled.delete(url);
    if (early && !early.closed) return early;
    const wire = new Wire(this.#stage);
    try {
      return wire.use(new WebSocket(url));
    } catch {
      return wire.fail();
    }
  }

  /** @type {(stun: string, turn: string, username: string, credential: string) => Peer} */
  peer(stun, turn, username, credential) {
    /** @param {string} list */
    const urls = (list) => list.split(/[\s,]+/).filter(Boolean);
    const servers = [{ urls: urls(stun) }, { urls: urls(turn), username, credential }];
    return new Peer(
      this.#stage,
      servers.filter(({ urls }) => urls.length > 0),
    );
  }

  /**
   * What this tab has kept under a name through reloads, which is the fallback the first time.
   *
   * @type {(name: string, fallback: string) => string}
   */
  kept(name, fallback) {
    const key = keyIn(this.#stage, name);
    try {
      const value = sessionStorage.getItem(key) ?? fallback;
      sessionStorage.setItem(key, value);
      return value;
    } catch {
      return fallback;
    }
  }

  /** @type {(text: string, handler: Handler) => void} given nothing if it cannot be packed */
  packWorld(text, handler) {
    import("../shell/link.js")
      .then(({ makeLink }) => makeLink(text))
      .then(
        (link) => link.slice(link.indexOf("#")),
        () => "",
      )
      .then((fragment) => this.#stage.call(handler, fragment));
  }

  /** Opens this address again in the site's newest build. */
  update() {
    if (this.#stage.canLeave()) this.#stage.emit("outdated", "");
    else location.reload();
  }
}
