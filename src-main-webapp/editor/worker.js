/** Checks worlds and plays bots away from the page, which may end this worker at any moment. */

import { loadProgram, Program } from "./program.js";

const started = loadProgram().then(({ code, content }) => {
  const program = new Program(content, true);
  program.call(code.start);
  return program;
});

addEventListener("message", ({ data }) =>
  started.then((program) => program.signal("job", data), reportError),
);
