package flatshade.web.editor.view.hand;

/** What a click in the view does. */
public enum Tool {
  SELECT,
  PAINT,
  EYEDROPPER,
  /** Puts down whatever was taken from the palette. */
  FIT
}
