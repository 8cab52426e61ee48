/** The page's address, as far as rooms go: the other side of `flatshade.web.online.link.Address`. */

import { roomIn } from "../shell/loader.js";
import { siteUrl } from "../shell/site.js";

/** Parameters that a friend needs too, and those that are this visitor's own. */
const SHARED = /^(room-server|stun|turn.*)$/;
const OWN = /^(runtime|quality|lang)$/;

export class Address {
  /** Whether the game is the whole page, and so may change its address. */
  #whole;
  #key;

  /**
   * @param {boolean} whole
   * @param {string} key where in the tab's storage to keep what someone else's address cannot hold
   */
  constructor(whole, key) {
    this.#whole = whole;
    this.#key = `${key}${location.pathname}`;
  }

  /** The fragment that was last shown, if the address could not be given it. */
  get remembered() {
    try {
      return this.#whole ? "" : (sessionStorage.getItem(this.#key) ?? "");
    } catch {
      return "";
    }
  }

  /**
   * Where a room's socket is, or nothing if the server's address cannot be used.
   *
   * @type {(server: string, room: string) => string}
   */
  socket(server, room) {
    try {
      const site = new URL(server || siteUrl(""), location.href);
      const url = new URL(
        `${site.pathname.replace(/\/?$/, "/")}rooms/${encodeURIComponent(room)}`,
        site,
      );
      url.protocol = url.protocol.replace("http", "ws");
      const allowed = location.protocol === "https:" ? /^wss:/ : /^wss?:/;
      return allowed.test(url.protocol) ? url.href : "";
    } catch {
      return "";
    }
  }

  /**
   * A link to this page that ends in a fragment.
   *
   * @param {string} site where others can reach the page's server, if that is not where it is here
   * @param {string} fragment
   */
  link(site, fragment) {
    const url = this.#keeping(SHARED);
    const moved = site && isLoopback(url) && url.origin === new URL(siteUrl("")).origin;
    return `${moved ? new URL(url.pathname + url.search, site) : url}#${fragment}`;
  }

  /** @param {string} link */
  roomIn(link) {
    return roomIn(link)?.room ?? "";
  }

  /** @param {string} link */
  reachesOthers(link) {
    return !isLoopback(new URL(link));
  }

  /** @param {string} fragment what a reload is to open; empty for the title menu */
  show(fragment) {
    const url = this.#keeping(SHARED, OWN);
    url.hash = fragment;
    if (this.#whole && !fragment) url.search += `${url.search && "&"}game=stackmates&menu=main`;
    try {
      if (this.#whole || /^#(room|invite)=/.test(location.hash))
        history.replaceState(history.state, "", url);
      if (!this.#whole) sessionStorage.setItem(this.#key, fragment);
    } catch {
      // A sandboxed frame keeps its address.
    }
  }

  /** @param {RegExp[]} kinds of parameter. Those of someone else's page are all kept. */
  #keeping(...kinds) {
    const url = new URL(location.href);
    url.hash = "";
    for (const name of this.#whole ? [...url.searchParams.keys()] : []) {
      if (!kinds.some((kind) => kind.test(name))) url.searchParams.delete(name);
    }
    return url;
  }
}

/** @param {URL} url */
const isLoopback = ({ hostname }) => /^(localhost|127\.[\d.]+|\[::1\])$/.test(hostname);
