/** A wire straight to another browser: the other side of `flatshade.web.online.link.Peer`. */

import { candidatesIn, writeCode } from "./codes.js";
import { Wire } from "./wire.js";

/** @typedef {import("./codes.js").Code} Code */

/** With a STUN server that does not answer, or no network, the search for addresses never ends. */
const GATHERING_MILLIS = 4000;
/** A busy device may have found none by then, and is given so many such spells. */
const MOST_SPELLS = 10;
/** A connection that is closed at once drops its last message, which says why it was closed. */
const FAREWELL_MILLIS = 1000;
/** Firefox gives up for good on addresses that have not answered in about 11 seconds. */
const KNOCK_MILLIS = 4000;
/** Ten minutes' worth. */
const MOST_KNOCKS = 150;

export class Peer extends Wire {
  /** What to send to the other side, once it has been made. */
  code = "";
  /** Why there is no code, as the end of a message's id. */
  problem = "";
  /** Whether a server that the site names has not given the address that it is there to give. */
  unaided = false;

  #iceServers;
  /** @type {RTCPeerConnection | undefined} */
  #connection;

  /**
   * @param {import("./wire.js").Stage} stage
   * @param {RTCIceServer[]} iceServers
   */
  constructor(stage, iceServers) {
    super(stage);
    this.#iceServers = iceServers;
  }

  /** No route has been found so far. Chromium goes on looking, so this is no reason to close. */
  get failing() {
    return this.#connection?.connectionState === "failed";
  }

  /** @param {number} ticket */
  invite(ticket) {
    this.#makeCode(ticket, undefined);
  }

  /** @param {Code} invitation */
  reply({ ticket, sdp }) {
    this.#makeCode(ticket, sdp);
  }

  /** @param {Code} reply */
  accept({ sdp }) {
    this.#connection?.setRemoteDescription({ type: "answer", sdp }).catch(() => {
      this.problem = "damaged";
    });
  }

  /** @override */
  close() {
    super.close();
    setTimeout(() => this.#connection?.close(), FAREWELL_MILLIS);
  }

  /** @type {(ticket: number, offer: string | undefined) => Promise<void>} */
  async #makeCode(ticket, offer) {
    let blame = globalThis.RTCPeerConnection === undefined ? "unsupported" : "bad-servers";
    try {
      const connection = new RTCPeerConnection({ iceServers: this.#iceServers });
      this.#connection = connection;
      this.use(
        connection.createDataChannel("sure", { negotiated: true, id: 0 }),
        connection.createDataChannel("fast", {
          negotiated: true,
          id: 1,
          ordered: false,
          maxRetransmits: 0,
        }),
      );
      blame = "damaged";
      if (offer) await connection.setRemoteDescription({ type: "offer", sdp: offer });
      const sdp = await describe(connection);
      this.problem = candidatesIn(sdp).length > 0 ? "" : "no-address";
      this.unaided =
        this.#iceServers.length > 0 &&
        !candidatesIn(sdp).some(({ type }) => type === this.#farthestType());
      this.code = writeCode(offer !== undefined, ticket, sdp);
      if (offer) this.#keepKnocking(connection, offer);
    } catch (cause) {
      this.problem = blame;
      console.warn("Flatshade: a direct connection could not be prepared.", cause);
    }
  }

  #farthestType() {
    return this.#iceServers.some((server) => "credential" in server) ? "relay" : "srflx";
  }

  /**
   * A router lets nothing in until the host has pasted the reply, and by then a browser has stopped
   * trying. So it is told the host's addresses again and again, as if they were new.
   *
   * @type {(connection: RTCPeerConnection, offer: string) => Promise<void>}
   */
  async #keepKnocking(connection, offer) {
    const addresses = [...offer.matchAll(/^a=candidate:(.*)/gm)].map(([, address]) => address);
    for (let knock = 1; knock <= MOST_KNOCKS; knock++) {
      await pause(KNOCK_MILLIS);
      if (this.open || this.closed) return;
      for (const address of addresses) {
        const candidate = `candidate:${knock}x${address}`;
        connection.addIceCandidate({ candidate, sdpMid: "0" }).catch(() => {});
      }
    }
  }
}

/** @param {number} millis */
const pause = (millis) => new Promise((resolve) => setTimeout(resolve, millis));

/**
 * This side's description, with the addresses that could be found in time.
 *
 * @param {RTCPeerConnection} connection
 */
async function describe(connection) {
  const sdp = () => connection.localDescription?.sdp ?? "";
  const complete = new Promise((resolve) => {
    connection.onicecandidate = ({ candidate }) => candidate ?? resolve(null);
  });
  await connection.setLocalDescription();
  for (let spell = 0; spell < MOST_SPELLS; spell++) {
    await Promise.race([complete, pause(GATHERING_MILLIS)]);
    if (candidatesIn(sdp()).length > 0) break;
  }
  return sdp();
}
