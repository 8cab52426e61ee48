package flatshade.web.editor.view.hand;

/**
 * A button or a finger going down.
 *
 * @param button as the DOM numbers them: the main one, the wheel, the other
 */
public record Press(double x, double y, int button, boolean shift, boolean alt, boolean finger) {
  static final double MOUSE_REACH = 9;

  /** How far it may stray, in pixels, and still be a click or be on a handle. */
  double reach() {
    return finger ? 2 * MOUSE_REACH : MOUSE_REACH;
  }
}
