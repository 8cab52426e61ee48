/** Types for the `<flatshade-game>` element that `flatshade.js` defines. */

export interface FlatshadeState {
  game: string;
  /** Null until the game's code has loaded. */
  runtime: "js" | "wasm" | null;
  tick: number;
  /** The state hash, as the jar's `replay` prints it. */
  hash: string;
  /** The title of the world, arena or mission in play. */
  world: string;
  /** Whether a menu holds the game still. */
  paused: boolean;
  /** Whether the game stands still until the visitor chooses it, or `resume()` is called. */
  waiting: boolean;
  ended: boolean;
  /** `area` is given in Freescape. */
  player: { x: number; y: number; z: number; yaw: number; area?: number };
  /** Given from when a room is made or joined. `tick` and `hash` are then what it has confirmed. */
  online?: FlatshadeOnline;
}

export interface FlatshadeOnline {
  /** What to send a friend. Empty until there is a room, or for one in the page an invitation. */
  link: string;
  /** How many seats have someone in them. */
  people: number;
  /** How many frames of this match have found a guess wrong. */
  rollbacks: number;
  /** How often in this match the page has disagreed with the others. */
  desyncs: number;
  /** The last 20 confirmed hashes, by tick. */
  checks: Record<number, string>;
}

export interface FlatshadeEvents {
  /** The first frame has been drawn. */
  ready: CustomEvent<FlatshadeState>;
  /** The game, or the replay, has reached its end. */
  end: CustomEvent<FlatshadeState>;
  /** Something could not be loaded or played. The visitor sees the same message. */
  error: CustomEvent<{ message: string }>;
}

export class FlatshadeGame extends HTMLElement {
  pause(): void;
  resume(): void;
  state(): FlatshadeState;
  /**
   * Plays a game file, world or arena, or the first of several that can be played, as if it had
   * been dropped. `edit` keeps the player's place.
   */
  open(files: File | File[], options?: { edit?: boolean }): Promise<void>;
  addEventListener<Type extends keyof FlatshadeEvents>(
    type: Type,
    listener: (event: FlatshadeEvents[Type]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(...parameters: Parameters<HTMLElement["addEventListener"]>): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "flatshade-game": FlatshadeGame;
  }
}
