/** editor.html: fetches the editor's code, and hands it the page. */

import { fetchFile } from "../shell/files.js";
import { fetchContent, loadContent, loadGame, siteUrl } from "../shell/loader.js";
import { Pane } from "./pane.js";

/** @typedef {import("./pane.js").Handler} Handler */

const query = new URLSearchParams(location.search);
const [code, content] = await Promise.all([
  loadGame("editor", query.get("runtime") ?? undefined),
  loadContent("stackmates"),
]);
/** @type {Record<string, Handler>} */
const handlers = {};
code.start({
  content,
  openPane: () => new Pane(() => {}),
  /** @type {(name: string, handler: Handler) => unknown} */
  on: (name, handler) => (handlers[name] = handler),
  /** @type {(target: EventTarget, type: string, handler: Handler) => void} */
  listen: (target, type, handler) => target.addEventListener(type, handler),
  /** @type {(path: string, handler: Handler) => unknown} */
  fetchContent: (path, handler) => fetchContent(path, null).then(handler),
});
const folder = query.has("mission") ? "stackmates/missions" : "stackmates/arenas";
const path = query.has("world")
  ? `freescape/${query.get("world")}`
  : `${folder}/${query.get("mission") ?? query.get("arena") ?? "harbour"}`;
handlers.file(await fetchFile(siteUrl(`content/${path}.world`), null));
addEventListener("keydown", (event) => {
  if (event.ctrlKey && event.code === "KeyZ") handlers[event.shiftKey ? "redo" : "undo"](null);
});
requestAnimationFrame(function frame() {
  requestAnimationFrame(frame);
  handlers.frame(1 / 60);
});
