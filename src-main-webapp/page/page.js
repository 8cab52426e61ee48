/** index.html: the landing page, or one game that fills the window if the address names one. */

import { FlatshadeGame } from "../flatshade.js";
import { FRAMED } from "../shell/attention.js";
import { acceptDrops } from "../shell/files.js";
import { canRunWasm } from "../shell/loader.js";
import { keepForOffline } from "./offline.js";

/** Parameters that a link may carry. No other becomes an attribute, since `onclick` would run. */
const PARAMETER = /^(?!on)(?!(id|class|hidden|slot|inert|popover|contenteditable)$)[a-z][a-z_-]*$/i;

/** Parameters that are enough to start a game. */
const STARTERS = ["game", "world", "arena", "mission", "replay"];

const landing = /** @type {HTMLElement} */ (document.getElementById("landing"));
const picker = /** @type {HTMLInputElement} */ (document.getElementById("file"));
const query = new URLSearchParams(location.search);
/** @type {FlatshadeGame | undefined} */
let game;

function createGame() {
  const element = new FlatshadeGame();
  for (const [name, value] of query) {
    if (PARAMETER.test(name) && !(name.toLowerCase() === "style" && value.includes(":")))
      element.setAttribute(name, value);
  }
  element.toggleAttribute("standalone");
  element.addEventListener("leave", () => location.assign(location.pathname));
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

if (query.has("watch")) {
  import("./watch.js").then(({ watch }) => watch(open));
} else if (STARTERS.some((name) => query.has(name))) {
  game = createGame();
  show(game);
} else {
  landing.hidden = false;
  import("./landing.js").then(({ wire, explainUnused }) => {
    wire(landing, picker);
    explainUnused(landing, [...query.keys()], STARTERS);
  });
  keepForOffline(query.get("runtime") !== "js" && canRunWasm() ? "wasm" : "js", true);
}
