/**
 * Invitations and replies, short enough to carry by hand. A session description is about 600
 * characters, of which only the credentials, the fingerprint and the addresses ever differ.
 *
 * A code is `1.` and then, in base64url, fields that each begin with their length: kind and
 * ticket, user, password, fingerprint, a field for each address, and a checksum.
 */

/** @typedef {{type: string, address: string, port: number}} Candidate */
/**
 * @typedef {object} Code
 * @property {string} problem why it cannot be read, as the end of a message's id; empty if it can
 * @property {boolean} reply
 * @property {number} ticket names an invitation, and is repeated in the reply to it
 * @property {string} sdp
 */

const VERSION = "1";
const TYPES = ["host", "srflx", "relay"];
const MOST_OF_A_TYPE = 3;
const HIDDEN_NAME = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}\.local$/;
/** Added to a candidate's type when its address is such a name, packed into 16 bytes. */
const PACKED = 8;

/** @param {string} text */
const ascii = (text) => [...text].map((letter) => letter.charCodeAt(0));
/** @param {string} text */
const fromHex = (text) => (text.match(/[\da-f]{2}/gi) ?? []).map((pair) => parseInt(pair, 16));
/** @param {number[]} bytes */
const toHex = (bytes) => bytes.map((byte) => byte.toString(16).padStart(2, "0"));
/** @param {number[]} bytes */
const toText = (bytes) => String.fromCharCode(...bytes);

/** @param {number[]} bytes */
function checksum(bytes) {
  const sum = bytes.reduce((total, byte) => (total * 263 + byte + 1) % 65521, 0);
  return [sum >> 8, sum & 255];
}

/** @type {(sdp: string) => Candidate[]} */
export function candidatesIn(sdp) {
  const found = [...sdp.matchAll(/^a=candidate:\S+ 1 udp \d+ (\S+) (\d+) typ (\w+)/gim)].map(
    ([, address, port, type]) => ({ type, address, port: Number(port) }),
  );
  return TYPES.flatMap((type) => found.filter((one) => one.type === type).slice(0, MOST_OF_A_TYPE));
}

/** @type {(reply: boolean, ticket: number, sdp: string) => string} */
export function writeCode(reply, ticket, sdp) {
  /** @param {string} name */
  const value = (name) => new RegExp(`^a=${name}(\\S+)`, "m").exec(sdp)?.[1] ?? "";
  const fields = [
    [Number(reply), ticket >> 16, (ticket >> 8) & 255, ticket & 255],
    ascii(value("ice-ufrag:")),
    ascii(value("ice-pwd:")),
    fromHex(value("fingerprint:sha-256 ")),
    ...candidatesIn(sdp).map(packCandidate),
  ];
  const bytes = fields.flatMap((field) => [field.length, ...field]);
  const base64 = btoa(toText([...bytes, ...checksum(bytes)]));
  return `${VERSION}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** @param {Candidate} candidate */
function packCandidate({ type, address, port }) {
  const packed = HIDDEN_NAME.test(address);
  const name = packed ? fromHex(address.replace(".local", "")) : ascii(address);
  return [TYPES.indexOf(type) + (packed ? PACKED : 0), port >> 8, port & 255, ...name];
}

/**
 * Reads a code, or a link that ends in one. A chat may have broken it over lines, or added a full stop.
 *
 * @type {(text: string) => Code}
 */
export function readCode(text) {
  const refusal = { problem: "damaged", reply: false, ticket: 0, sdp: "" };
  const [, version, base64] =
    /(?:^|=)(\d+)\.([\w-]{1,2000})[^\w-]{0,9}$/.exec(text.replace(/\s/g, "")) ?? [];
  if (version !== VERSION) return version ? { ...refusal, problem: "other-version" } : refusal;
  if (base64.length % 4 === 1) return refusal;
  const bytes = ascii(atob(base64.replaceAll("-", "+").replaceAll("_", "/")));
  if (String(bytes.splice(-2)) !== String(checksum(bytes))) return refusal;
  const fields = [];
  while (bytes.length > 0) fields.push(bytes.splice(0, bytes[0] + 1).slice(1));
  const [head = [], user = [], password = [], fingerprint = [], ...addresses] = fields;
  const candidates = addresses.map(unpackCandidate);
  const sound =
    head.length === 4 &&
    fingerprint.length === 32 &&
    [user, password].every((field) => /^[\w+/]{4,}$/.test(toText(field))) &&
    candidates.every(({ type, address }) => type && /^[\w.:-]+$/.test(address));
  if (!sound) return refusal;
  const reply = head[0] === 1;
  const sdp = describe(reply, toText(user), toText(password), fingerprint, candidates);
  return { problem: "", reply, ticket: (head[1] << 16) | (head[2] << 8) | head[3], sdp };
}

/** @type {(field: number[]) => Candidate} */
function unpackCandidate([kind, high, low, ...name]) {
  const uuid = toHex(name)
    .join("")
    .replace(/(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
  const address = kind >= PACKED ? `${uuid}.local` : toText(name);
  return { type: TYPES[kind % PACKED], address, port: (high << 8) | low };
}

/** @type {(reply: boolean, user: string, password: string, fingerprint: number[], candidates: Candidate[]) => string} */
function describe(reply, user, password, fingerprint, candidates) {
  return [
    "v=0",
    "o=- 1 1 IN IP4 0.0.0.0",
    "s=-",
    "t=0 0",
    "a=group:BUNDLE 0",
    "m=application 9 UDP/DTLS/SCTP webrtc-datachannel",
    "c=IN IP4 0.0.0.0",
    "a=mid:0",
    "a=sctp-port:5000",
    "a=max-message-size:262144",
    `a=setup:${reply ? "active" : "actpass"}`,
    `a=ice-ufrag:${user}`,
    `a=ice-pwd:${password}`,
    `a=fingerprint:sha-256 ${toHex(fingerprint).join(":").toUpperCase()}`,
    // They come best first, so their order gives their priority.
    ...candidates.map(({ type, address, port }, index) => {
      const origin = type === "host" ? "" : " raddr 0.0.0.0 rport 0";
      return `a=candidate:${index} 1 udp ${(100 - index) << 24} ${address} ${port} typ ${type}${origin}`;
    }),
    "",
  ].join("\r\n");
}
