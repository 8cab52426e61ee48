/** The `<flatshade-game>` element. Importing this module defines it, and does nothing else. */

import { gameFor, gameOfReplay, readFile, refusal } from "./shell/files.js";
import { GAMES, loadGame } from "./shell/loader.js";
import { Stage } from "./shell/stage.js";

/** Attributes that are the host page's and no game's. So is `style`, if it holds CSS. */
const HOST_ATTRIBUTE = /^(id|class|title|hidden|slot|autofocus|standalone|aria-.*|data-.*)$/;

export class FlatshadeGame extends HTMLElement {
  static observedAttributes = ["game", "arena", "mode", "mission", "teams", "seed", "world"];

  #shadow = this.attachShadow({ mode: "open" });
  /** @type {Stage | undefined} */
  #stage;
  /** @type {import("./shell/files.js").Upload | null} */
  #firstFile = null;
  /** The game that an opened file belongs to, which overrides the attribute. */
  #fileGame = "";
  /** @type {Stage | undefined} the other game, kept until a file has proved playable in this one */
  #standby;
  #restartQueued = false;

  connectedCallback() {
    this.#restart();
  }

  disconnectedCallback() {
    this.#stop();
  }

  attributeChangedCallback() {
    if (!this.#stage || this.#restartQueued) return;
    this.#restartQueued = true;
    this.#fileGame = "";
    queueMicrotask(() => this.#restartQueued && this.isConnected && this.#restart());
  }

  pause() {
    this.#stage?.pause(true);
  }

  resume() {
    this.#stage?.pause(false);
  }

  state() {
    const state = {
      game: this.#game(),
      runtime: this.#stage?.runtime ?? null,
      tick: 0,
      hash: "",
      paused: false,
      ended: false,
      player: { x: 0, y: 0, z: 0, yaw: 0 },
    };
    this.#stage?.signal("state", state);
    return state;
  }

  /** @override */
  focus() {
    this.#stage?.root.focus({ preventScroll: true });
  }

  /**
   * Plays a game file, world or arena, in whichever game it belongs to.
   *
   * @param {File} file
   * @param {{edit?: boolean}} [options] `edit` keeps the player's place
   */
  async open(file, { edit = false } = {}) {
    const upload = { ...(await readFile(file)), edit };
    const running = this.#stage?.started;
    // The inspector shows any world, arenas too, and is part of the Freescape player.
    const inspecting = this.hasAttribute("inspect") || Reflect.get(this.state(), "inspecting");
    const game = inspecting ? "freescape" : upload.problem ? this.#game() : gameFor(upload.bytes);
    // A slip in the line that names the game should not end the game that is being edited.
    if (running && (edit || game === this.#game())) {
      this.#stage?.signal("file", upload);
      return;
    }
    this.#firstFile = upload;
    this.#fileGame = game;
    if (this.isConnected) this.#restart(running);
  }

  #game() {
    if (this.#fileGame) return this.#fileGame;
    const implied = this.hasAttribute("world") ? "freescape" : "stackmates";
    return this.getAttribute("game")?.trim().toLowerCase() || implied;
  }

  #stop() {
    this.#stage?.remove();
    this.#standby?.remove();
    this.#stage = this.#standby = undefined;
  }

  /** @type {(stage: Stage, standby: Stage) => void} */
  #fallBack(stage, standby) {
    this.#standby = standby;
    standby.box.hidden = true;
    stage.onReady = () => {
      standby.remove();
      this.#standby = stage.onFailure = undefined;
    };
    stage.onFailure = (problem) => {
      const focused = stage.focused;
      stage.remove();
      this.#stage = standby;
      this.#standby = undefined;
      this.#fileGame = standby.game;
      standby.box.hidden = false;
      if (focused) this.focus();
      standby.signal("file", refusal("", problem));
    };
  }

  async #restart(keepCurrent = false) {
    const focused = this.#stage?.focused || this.matches("[autofocus], [standalone]");
    const game = this.#game();
    const parameters = [...this.attributes]
      .filter(({ name }) => !HOST_ATTRIBUTE.test(name))
      .filter(({ name, value }) => name !== "style" || !value.includes(":"))
      .flatMap(({ name, value }) => [name, value]);
    this.#restartQueued = false;
    const standby = keepCurrent ? this.#stage : undefined;
    if (standby) this.#stage = undefined;
    this.#stop();
    const stage = new Stage(this, this.#shadow, game, parameters, this.#firstFile);
    if (standby) this.#fallBack(stage, standby);
    this.#stage = stage;
    this.#firstFile = null;
    stage.onRetry = () => this.#restart();
    if (focused) this.focus();
    await stage.wanted;
    if (!Object.hasOwn(GAMES, game)) {
      stage.fail(`There is no game "${game}". Try: ${Object.keys(GAMES).join(", ")}.`);
      return;
    }
    try {
      const recorded = await gameOfReplay(
        this.hasAttribute("game") ? null : this.getAttribute("replay"),
      );
      if (recorded && recorded !== game && stage === this.#stage && !stage.firstFile) {
        this.setAttribute("game", recorded);
        return;
      }
      const wanted = this.getAttribute("runtime")?.trim().toLowerCase();
      const [code] = await Promise.all([loadGame(game, wanted), stage.dress()]);
      stage.start(code);
    } catch (problem) {
      stage.fail(problem instanceof Error ? problem.message : String(problem));
    }
  }
}

if (!customElements.get("flatshade-game")) customElements.define("flatshade-game", FlatshadeGame);
