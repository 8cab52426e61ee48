package flatshade.e2e.support;

/**
 * Stands in for pointer lock. Under a real one, the headless shell sends itself mouse moves by the
 * hundred thousand, until the page stops answering.
 */
final class FakePointerLock {
  static final String SCRIPT =
      """
      (() => {
        let holder = null;
        const hand = (element) => setTimeout(() => {
          holder = element;
          document.dispatchEvent(new Event('pointerlockchange'));
        });
        Element.prototype.requestPointerLock = async function () {
          if (!navigator.userActivation.hasBeenActive) throw new DOMException('', 'NotAllowedError');
          hand(this);
        };
        Document.prototype.exitPointerLock = () => void (holder && hand(null));
        Object.defineProperty(ShadowRoot.prototype, 'pointerLockElement', {
          get() { return holder?.getRootNode() === this ? holder : null; },
        });
      })();
      """;

  private FakePointerLock() {}
}
