/** index.html: the landing page, or one game that fills the window if the address names one. */

import { FlatshadeGame } from "../flatshade.js";
import { FRAMED } from "../shell/attention.js";
import { acceptDrops, isLink } from "../shell/files.js";
import { loadLanguage } from "../shell/language.js";
import { canRunWasm, roomIn } from "../shell/loader.js";
import { keepForOffline, updateSite } from "./offline.js";
import { inLanguage, translatePage } from "./translated.js";

/** Parameters that a link may carry. No other becomes an attribute, since `onclick` would run. */
const PARAMETER =
  /^(?!on(?!line$))(?!(id|class|hidden|slot|inert|popover|contenteditable)$)[a-z][a-z_-]*$/i;

/** Parameters that are enough to start a game. */
const STARTERS = ["game", "world", "arena", "mission", "daily", "replay", "online", "room"];

const landing = /** @type {HTMLElement} */ (document.getElementById("landing"));
const picker = /** @type {HTMLInputElement} */ (document.getElementById("file"));
const query = new URLSearchParams(location.search);
/** @type {FlatshadeGame | undefined} */
let game;

// A link's fragment may carry parameters too. Going to another one loads no new page by itself.
if (isLink(location.hash)) {
  for (const [name, value] of new URLSearchParams(location.hash.slice(1))) query.set(name, value);
  query.set("world", location.hash);
}
addEventListener("hashchange", ({ oldURL, newURL }) => {
  if (isLink(newURL) || (isLink(oldURL) && !location.hash)) location.reload();
});

function createGame() {
  const element = new FlatshadeGame();
  // Whoever hosts the site may name its servers on <body>, as data-room-server and so on.
  const preset = [...document.body.attributes].filter(({ name }) => name.startsWith("data-"));
  for (const { name, value } of preset) element.setAttribute(name.slice("data-".length), value);
  for (const [name, value] of query) {
    if (PARAMETER.test(name) && !(name.toLowerCase() === "style" && value.includes(":")))
      element.setAttribute(name, value);
  }
  element.toggleAttribute("standalone");
  element.addEventListener("leave", () =>
    location.assign(inLanguage(location.pathname, query.get("lang"))),
  );
  element.addEventListener("outdated", updateSite);
  if (!query.has("watch")) {
    element.addEventListener("ready", ({ detail }) =>
      keepForOffline(detail.runtime ?? "js", false),
    );
  }
  return element;
}

/** @param {FlatshadeGame} element */
function show(element) {
  landing.hidden = true;
  if (!element.isConnected)
    document.body.appendChild(document.createElement("main")).append(element);
}

/** @type {(files: File | File[], edit?: boolean) => Promise<void>} */
async function open(files, edit = false) {
  game ??= createGame();
  await game.open(files, { edit });
  show(game);
}

document.documentElement.classList.toggle("framed", FRAMED);
acceptDrops(document.documentElement, open);
picker.addEventListener("change", () => picker.files?.[0] && open(picker.files[0]));

addEventListener("hashchange", () => roomIn(location.hash) && show((game ??= createGame())));

if (query.has("watch")) {
  import("./watch.js").then(({ watch }) => watch(open));
} else if (roomIn(location.hash) || STARTERS.some((name) => query.has(name))) {
  game = createGame();
  show(game);
} else {
  const spoken = loadLanguage(query.get("lang")).then(({ code }) => {
    translatePage(code, query.get("lang"));
    landing.hidden = Boolean(game);
  });
  Promise.all([import("./landing.js"), spoken]).then(([{ wire, explainUnused }]) => {
    wire(landing, picker);
    explainUnused(landing, [...query.keys()], STARTERS);
  });
  spoken.then(() =>
    keepForOffline(query.get("runtime") !== "js" && canRunWasm() ? "wasm" : "js", true),
  );
}
