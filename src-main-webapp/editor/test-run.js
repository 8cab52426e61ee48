/** The game that tests are played in: the other side of `flatshade.web.editor.page.TestRun`. */

import { part } from "./pane.js";
import { RUNTIME } from "./program.js";

/** @typedef {import("../flatshade.js").FlatshadeGame} Game */

const SAMPLE_MILLIS = 100;

export class TestRun {
  #box = part("test");
  #program;
  /** @type {Game | undefined} kept between runs, so that the next starts at once */
  #element;
  #running = false;
  #sampler = 0;

  /** @param {import("./program.js").Program} program */
  constructor(program) {
    this.#program = program;
    part("back").onclick = () => this.#stop();
    addEventListener("keydown", this.#keyPressed, { capture: true });
  }

  /** @type {(game: string, text: string) => Promise<void>} loads a game out of sight */
  async prepare(game, text) {
    if (this.#element?.getAttribute("game") !== game) await this.#open(game, text, {});
  }

  /** @type {(game: string, text: string, parameters: Record<string, string>) => Promise<void>} */
  async start(game, text, parameters) {
    this.#show(true);
    const element = await this.#open(game, text, parameters);
    if (!this.#running) return;
    element.focus();
    clearInterval(this.#sampler);
    this.#sampler = setInterval(() => {
      const { tick, player } = element.state();
      if (tick > 0) this.#program.signal("test-step", player);
    }, SAMPLE_MILLIS);
  }

  /** @type {(game: string, text: string, trial: Record<string, string>) => Promise<Game>} */
  async #open(game, text, trial) {
    const { FlatshadeGame } = await import("../flatshade.js");
    if (this.#element?.getAttribute("game") !== game) {
      this.#element?.remove();
      this.#element = new FlatshadeGame();
      this.#element.setAttribute("game", game);
      this.#element.setAttribute("runtime", RUNTIME);
      this.#element.toggleAttribute("data-in-editor");
    }
    const element = this.#element;
    // @ts-expect-error: `trial` is not among the published options.
    await element.open(new File([text], "world"), { trial });
    if (element === this.#element && !element.isConnected) this.#box.append(element);
    return element;
  }

  #stop() {
    clearInterval(this.#sampler);
    document.exitPointerLock?.();
    this.#element?.pause();
    this.#show(false);
    this.#program.signal("test-end");
  }

  /** @param {boolean} running */
  #show(running) {
    this.#running = part("desk").inert = running;
    this.#box.inert = !running;
  }

  /** @param {KeyboardEvent} event */
  #keyPressed = (event) => {
    if (!this.#running) return;
    // The original keys of the classic style look up with P.
    const again =
      event.key === "p" && Reflect.get(this.#element?.state() ?? {}, "style") !== "classic";
    if (event.key !== "Escape" && !again) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    if (!event.repeat) this.#stop();
  };
}
