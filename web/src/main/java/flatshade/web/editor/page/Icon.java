package flatshade.web.editor.page;

import flatshade.web.dom.El;

/** The page's small pictures, as strokes in a square of 18. */
public enum Icon {
  OPEN("M2 4v10h13l2-7H5l-3 7M2 4h5l1 1h6v2"),
  UNDO("M6 3 2 7l4 4M2 7h9a4 4 0 0 1 0 8H8"),
  REDO("m12 3 4 4-4 4m4-4H7a4 4 0 0 0 0 8h3"),
  SHARE("M9 11V2M6 5l3-3 3 3M3 10v6h12v-6"),
  PLAY("M5 3v12l10-6z"),
  CLOSE("m4 4 10 10m0-10L4 14"),
  UP("m4 11 5-5 5 5"),
  DOWN("m4 7 5 5 5-5"),
  PIN("M9 16C2 9 4 2 9 2s7 7 0 14zM9 7v0");

  private final String path;

  Icon(String path) {
    this.path = path;
  }

  /** Appends a button with the icon and a label, which a narrow page may hide. */
  public El labelled(El parent, String classes, String label, Runnable action) {
    El button = parent.add("button", "with-icon " + classes).attr("aria-label", label);
    button.svg("svg", "").attr("viewBox", "0 0 18 18").svg("path", "").attr("d", path);
    if (!classes.contains("alone")) {
      button.add("span", "").text(label);
    }
    return button.onClick(action);
  }

  /** Appends a button that is the icon alone. */
  public El button(El parent, String label, Runnable action) {
    return labelled(parent, "alone quiet", label, action).attr("title", label);
  }
}
