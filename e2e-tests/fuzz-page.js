// Damages what the page reads in JavaScript: node fuzz-page.js INPUTS FIRST_SEED
import assert from "node:assert/strict";
import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [inputs, firstSeed] = process.argv.slice(2).map(Number);
const LETTERS = "ABeJxz019-_=.%&#+/ \né";

// Node takes a file for a module only under a package that says so.
const copy = mkdtempSync(join(tmpdir(), "flatshade-fuzz-"));
for (const folder of ["shell", "online"]) {
  cpSync(new URL(`../src-main-webapp/${folder}`, import.meta.url), join(copy, folder), {
    recursive: true,
  });
}
writeFileSync(join(copy, "package.json"), '{"type": "module"}');
const { makeLink, readLink } = await import(pathToFileURL(join(copy, "shell/link.js")));
const { readCode, writeCode } = await import(pathToFileURL(join(copy, "online/codes.js")));
rmSync(copy, { recursive: true });

function damage(sample, seed) {
  let state = seed;
  const below = (bound) => {
    state = (Math.imul(state ^ (state >>> 15), 0x21f0aaad) + 0x9e3779b9) | 0;
    return (state >>> 8) % bound;
  };
  let text = sample;
  for (let edits = 1 + below(3); edits > 0 && text; edits--) {
    const at = below(text.length);
    const put = below(3) ? LETTERS[below(LETTERS.length)] : "";
    text = text.slice(0, at) + put + (below(8) ? text.slice(at + below(2)) : "");
  }
  return text;
}

/** The reader says whether it took its input. */
async function fuzz(kind, sample, read) {
  assert(await read(sample), `${kind}: the sample is refused`);
  let loaded = 0;
  for (let seed = firstSeed; seed < firstSeed + inputs; seed++) {
    const text = damage(sample, seed);
    loaded += await read(text).catch((cause) => {
      throw new Error(`${kind}, seed ${seed}\n${text}`, { cause });
    });
  }
  console.log(`${kind}: ${inputs} inputs, ${Math.round((100 * loaded) / inputs)}% loaded`);
}

const world = 'flatshade 1\ntitle "Café"\nrules plain\narea a { box at 0 0 0 size 9 1 9 }\n';
await fuzz("links in the page", (await makeLink(world)).replace(/^[^#]*/, ""), async (link) => {
  const { problem, bytes } = await readLink(link);
  assert(problem ? problem.length > 15 : new TextDecoder().decode(bytes) === world);
  return !problem;
});

const offer = [
  "a=ice-ufrag:Ab+c",
  "a=ice-pwd:0123456789abcdefghijklmn",
  `a=fingerprint:sha-256 ${Array(32).fill("5A").join(":")}`,
  "a=candidate:1 1 udp 9 01234567-89ab-cdef-0123-456789abcdef.local 50000 typ host",
  "a=candidate:2 1 udp 8 192.0.2.7 50001 typ srflx",
].join("\r\n");
// The checksum is 16 bits, so now and then damage passes it. It must then add no line of its own.
await fuzz("invitations", writeCode(false, 0xabcdef, offer), async (code) => {
  const { problem, sdp } = readCode(code);
  assert(["", "damaged", "other-version"].includes(problem));
  assert.match(sdp, problem ? /^$/ : /^([a-z]=[\w .:+/-]+\r\n)+$/);
  return !problem;
});
