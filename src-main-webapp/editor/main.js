/** editor.html: fetches the editor's code, and hands it the page. */

import { keepForOffline } from "../page/offline.js";
import { add, addFont } from "../shell/parts.js";
import { Page } from "./page.js";
import { part } from "./pane.js";
import { loadProgram } from "./program.js";

addFont();
try {
  const { code, content } = await loadProgram();
  new Page(content).call(code.start);
  part("desk").classList.remove("loading");
  keepForOffline(code.runtime, false);
} catch (problem) {
  const textContent = problem instanceof Error ? problem.message : String(problem);
  add(part("over"), "p", { className: "banner", role: "alert", textContent });
}
