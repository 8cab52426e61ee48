/** Whether this document is in a frame of someone else's page. */
export const FRAMED = window.parent !== window;

/** Whether a game may take the focus unasked. In a frame, it would take it from the host page. */
export const mayTakeFocus = () => !FRAMED || document.hasFocus();

/** Follows whether the visitor has chosen a game, which then takes keys, touches and the wheel. */
export class Attention {
  chosen = false;
  /** Whether a game with a player may run: it is chosen, or its page has told it to. */
  attended = false;

  #root;
  #shadow;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
    this.#shadow = /** @type {ShadowRoot} */ (root.getRootNode());
  }

  get focused() {
    return this.#holdsFocus() && mayTakeFocus();
  }

  take = () => {
    if (!this.focused) this.#root.focus({ preventScroll: true });
  };

  /** Gives the keys and the mouse back to the page. */
  release() {
    if (!this.#holdsFocus()) return;
    if (this.#shadow.pointerLockElement) document.exitPointerLock();
    /** @type {HTMLElement | null} */ (this.#shadow.activeElement)?.blur();
  }

  /** @type {(signal: AbortSignal, left: () => void) => void} */
  watch(signal, left) {
    const root = this.#root;
    /** @param {boolean} chosen */
    const choose = (chosen) => {
      this.chosen = this.attended = chosen;
      root.classList.toggle("chosen", chosen);
      if (!chosen) left();
    };
    root.addEventListener("pointerdown", this.#pressed, { signal, capture: true });
    root.addEventListener("click", this.take, { signal, capture: true });
    root.addEventListener("focusin", () => choose(true), { signal });
    root.addEventListener(
      "focusout",
      ({ relatedTarget }) => {
        if (!(relatedTarget instanceof Node && root.contains(relatedTarget))) choose(false);
      },
      { signal },
    );
    addEventListener("blur", left, { signal });
  }

  /** While a file changes the game, two stages share the element. */
  #holdsFocus() {
    return this.#root.contains(this.#shadow.activeElement);
  }

  /**
   * A finger may be starting to scroll the page, so it chooses nothing until it has made a click.
   *
   * @param {PointerEvent} event
   */
  #pressed = (event) => {
    if (event.pointerType === "mouse") return this.take();
    if (this.chosen || this.#root.classList.contains("in-menu")) return;
    event.stopPropagation();
    // Otherwise the browser follows a tap with a mouse press, which would fire the gun.
    event.preventDefault();
  };
}
