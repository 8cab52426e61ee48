package flatshade.web.editor.view.hand;

/**
 * One gesture, from when the pointer has moved far enough to be dragging. Dropping it cancels it.
 */
interface Drag {
  void move(double x, double y);

  /** The pointer has been let go. */
  default void finish() {}
}
