/** Follows an element's size, and whether it is in or near the viewport. */
export class Viewport {
  width = 1;
  height = 1;
  near = false;

  #element;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.#element = element;
  }

  /** Takes the size now, without waiting for the browser's next frame to tell it. */
  measure() {
    this.width = this.#element.clientWidth || 1;
    this.height = this.#element.clientHeight || 1;
  }

  /**
   * @param {AbortSignal} signal ends the watch
   * @param {() => void} moved called whenever `near` may have changed
   * @param {() => void} left called when the element goes out of sight
   * @returns {Promise<void>} settled when the element first comes near
   */
  watch(signal, moved, left) {
    return new Promise((resolve) => {
      if (signal.aborted) return;
      const sizes = new ResizeObserver(([{ contentRect }]) => {
        this.width = contentRect.width || 1;
        this.height = contentRect.height || 1;
      });
      const places = new IntersectionObserver(
        (entries) => {
          this.near = entries[entries.length - 1].isIntersecting;
          if (this.near) resolve();
          moved();
        },
        { rootMargin: "200px" },
      );
      let seen = false;
      const sights = new IntersectionObserver((entries) => {
        for (const { isIntersecting } of entries) {
          if (seen && !isIntersecting) left();
          seen = isIntersecting;
        }
      });
      for (const observer of [sizes, places, sights]) {
        observer.observe(this.#element);
        signal.addEventListener("abort", () => observer.disconnect());
      }
    });
  }
}
