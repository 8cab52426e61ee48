/** The `<flatshade-game>` element. Importing this module defines it, and does nothing else. */

import { mayTakeFocus } from "./shell/attention.js";
import { fetchFile, gameFor, gameOfReplay, isLink, readFiles, refusal } from "./shell/files.js";
import { loadLanguage } from "./shell/language.js";
import {
  GAMES,
  isModernBrowser,
  loadContent,
  loadGame,
  loadNetwork,
  newerBuild,
  roomIn,
} from "./shell/loader.js";
import { addStylesheet } from "./shell/parts.js";
import { requireChoice, WrongParameter } from "./shell/spelling.js";
import { Stage } from "./shell/stage.js";
import { say } from "./shell/words.js";

/** Attributes that are the host page's and no game's. So is `style`, if it holds CSS. */
const HOST_ATTRIBUTE =
  /^(id|class|lang|name|role|title|hidden|slot|tabindex|autofocus|standalone|aria-.*|data-.*)$/;

/** Attributes that still count once the visitor has left a room, since they describe no match. */
const LASTING = /^(runtime|quality|room-server|stun|turn.*)$/;

/** How long making a room waits to hear whether the site has a newer build. */
const UPDATE_MILLIS = 5000;

const newerBuildInTime = () =>
  Promise.race([newerBuild(), new Promise((resolve) => setTimeout(resolve, UPDATE_MILLIS))]);

export class FlatshadeGame extends HTMLElement {
  static observedAttributes = [
    "game",
    "arena",
    "mode",
    "mission",
    "teams",
    "seed",
    "world",
    "online",
    "room",
    "lang",
  ];

  #shadow = this.attachShadow({ mode: "open" });
  /** @type {Stage | undefined} */
  #stage;
  /** @type {import("./shell/files.js").Upload[]} */
  #firstFiles = [];
  /** The game that an opened file belongs to, which overrides the attribute. */
  #fileGame = "";
  /** @type {Stage | undefined} the other game, kept until a file has proved playable in this one */
  #standby;
  #restartQueued = false;
  /** @type {Record<string, string> | undefined} parameters of a room that was entered or left */
  #errand;
  /** A language that the player has just picked overrides the attribute. */
  #languagePicked = false;

  connectedCallback() {
    addEventListener("hashchange", this.#followInvitation);
    this.#takeInvitation();
    this.#begin();
  }

  disconnectedCallback() {
    removeEventListener("hashchange", this.#followInvitation);
    this.#stop();
  }

  attributeChangedCallback() {
    if (!this.#stage || this.#restartQueued) return;
    this.#restartQueued = true;
    this.#fileGame = "";
    this.#errand = undefined;
    queueMicrotask(() => this.#restartQueued && this.isConnected && this.#begin());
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
      world: "",
      paused: false,
      waiting: false,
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
   * @param {File | File[]} files of several, the first that can be played
   * @param {{edit?: boolean, trial?: Record<string, string>}} [options] `edit` keeps the player's
   *   place. `trial` is the editor's: it starts afresh, as a link does, with these parameters.
   */
  async open(files, { edit = false, trial } = {}) {
    const how = { edit: edit || Boolean(trial), linked: Boolean(trial) };
    const uploads = (await readFiles([files].flat())).map((upload) => ({ ...upload, ...how }));
    const running = this.#stage?.started;
    if (trial) {
      this.#errand = trial;
      this.#stage?.setParameters(this.#parameters());
    }
    // The inspector shows any world, arenas too, and is part of the Freescape player.
    const inspecting = this.hasAttribute("inspect") || Reflect.get(this.state(), "inspecting");
    const game = inspecting ? "freescape" : (gameFor(uploads) ?? this.#game());
    // A slip in the line that names the game should not end the game that is being edited.
    if (running && (edit || game === this.#game() || this.#stage?.network)) {
      this.#stage?.signal("files", uploads);
      return;
    }
    this.#firstFiles = uploads;
    this.#fileGame = game;
    if (this.isConnected) this.#restart(running);
  }

  #game() {
    if (this.#fileGame) return this.#fileGame;
    const implied = this.hasAttribute("world") ? "freescape" : "stackmates";
    return this.getAttribute("game")?.trim().toLowerCase() || implied;
  }

  /** A link to a room is for the page's first game of Stackmates. */
  #takeInvitation() {
    const room = roomIn(location.hash);
    const first = [...document.querySelectorAll("flatshade-game")].find(
      (each) =>
        each.hasAttribute("standalone") || !/freescape/i.test(each.getAttribute("game") ?? ""),
    );
    if (!room || (first ?? this) !== this) return false;
    this.#errand = room;
    this.#fileGame = "stackmates";
    this.scrollIntoView({ block: "nearest" });
    return true;
  }

  #followInvitation = () => this.#takeInvitation() && this.#restart();

  #parameters() {
    const own = [...this.attributes]
      .filter(({ name }) => !HOST_ATTRIBUTE.test(name))
      .filter(({ name, value }) => name !== "style" || !value.includes(":"))
      .filter(({ name }) => !this.#errand?.menu || LASTING.test(name))
      .filter(({ value }) => !isLink(value))
      .map(({ name, value }) => [name, value]);
    return { ...Object.fromEntries(own), ...this.#errand };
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
      standby.signal("files", [refusal("", problem)]);
    };
  }

  /**
   * A link's text says which game it is for, so it is read before any game is chosen.
   *
   * @returns {Promise<void>}
   */
  async #begin() {
    const link = this.getAttribute("world") ?? "";
    if (isLink(link) && !this.#errand && this.#firstFiles.length === 0) {
      const file = { ...(await fetchFile(link, null)), linked: true };
      if (!this.isConnected) return;
      if (link !== this.getAttribute("world")) return this.#begin();
      this.#firstFiles = [file];
      this.#fileGame = this.hasAttribute("inspect") ? "freescape" : (gameFor([file]) ?? "");
    }
    this.#restart();
  }

  #restart(keepCurrent = false) {
    const focused =
      this.#stage?.focused ||
      this.hasAttribute("autofocus") ||
      (this.hasAttribute("standalone") && mayTakeFocus());
    const game = this.#game();
    const named = this.#parameters();
    const parameters = Object.entries(named).flat();
    this.#restartQueued = false;
    const standby = keepCurrent ? this.#stage : undefined;
    if (standby) this.#stage = undefined;
    this.#stop();
    const stage = new Stage(this, this.#shadow, game, parameters, this.#firstFiles);
    if (standby) this.#fallBack(stage, standby);
    this.#stage = stage;
    this.#firstFiles = [];
    stage.onLanguage = () => {
      this.#languagePicked = true;
      stage.onRetry();
    };
    stage.onRetry = () => {
      this.#firstFiles = stage.files;
      this.#restart();
    };
    stage.onOnline = (wanted) => {
      this.#errand = wanted ? { online: "new" } : { menu: "main" };
      this.#firstFiles = wanted ? stage.files : [];
      this.#restart();
    };
    if (focused) this.focus();
    // A window in the background gives no focus, though it was asked to play.
    stage.attention.attended ||= focused;
    this.#load(stage, named);
  }

  /** @type {(stage: Stage, named: Record<string, string>) => Promise<void>} */
  async #load(stage, named) {
    const { game } = stage;
    const online = game === "stackmates" && (named.online || named.room || named.invite);
    // Any service worker of someone else's page is theirs.
    const updatable = online && stage.canLeave();
    try {
      await stage.wanted;
      const asked = this.#languagePicked ? null : this.getAttribute("lang");
      const spoken = loadLanguage(asked).then((language) => stage.speak(language));
      if (!isModernBrowser()) return stage.fail(say("failure.old-browser"), false);
      const [first] = stage.files;
      if (first?.linked && first.problem) return stage.fail(first.problem, false);
      requireChoice("game", game, Object.keys(GAMES));
      const recorded = await gameOfReplay(
        this.hasAttribute("game") ? null : this.getAttribute("replay"),
      );
      if (recorded && recorded !== game && stage === this.#stage && stage.files.length === 0) {
        this.setAttribute("game", recorded);
        return;
      }
      const program = online ? "online" : game;
      const [code, , content, outdated] = await Promise.all([
        loadGame(program, this.getAttribute("runtime")?.trim().toLowerCase()),
        online && loadNetwork().then(({ equip }) => equip(stage, named)),
        loadContent(program),
        // Friends would be given the newer build, and so could not join a room made in this one.
        updatable && !named.room && !named.invite && newerBuildInTime(),
        stage.dress(),
        online && addStylesheet(stage.box, "online/online.css"),
        spoken,
      ]);
      if (outdated) stage.offerUpdate();
      else stage.start(code, content);
    } catch (problem) {
      const message = problem instanceof Error ? problem.message : String(problem);
      // A build that was kept for offline play cannot fetch its networking once the site has moved on.
      if (updatable && (await newerBuild())) stage.offerUpdate();
      else stage.fail(message, !(problem instanceof WrongParameter));
    }
  }
}

if (!customElements.get("flatshade-game")) customElements.define("flatshade-game", FlatshadeGame);
