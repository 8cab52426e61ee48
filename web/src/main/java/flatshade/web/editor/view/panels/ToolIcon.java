package flatshade.web.editor.view.panels;

import flatshade.web.dom.El;

/** The toolbar's pictures, as strokes on a square of 24. */
enum ToolIcon {
  SELECT("M6 3v16l4.5-4 3 6.5 2.5-1.2-3-6.3h6z"),
  SEVERAL("M3 7V3h4M17 3h4v4M21 17v4h-4M7 21H3v-4M12 8v8M8 12h8"),
  PAINT("M4 4h13v5H4zM17 6.5h3V12h-9v3M9.5 15h3v6h-3z"),
  EYEDROPPER("M4 20l1-4 9-9 3 3-9 9zM12.5 5.5l6 6M14.5 7.5l3-3a2 2 0 013 3l-3 3"),
  TURN("M19 12a7 7 0 11-3-5.7M16 2v4.5h4.5"),
  COPY("M9 9h11v11H9zM5 15H4V4h11v1"),
  DELETE("M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5"),
  FRAME("M3 8V3h5M16 3h5v5M21 16v5h-5M8 21H3v-5M9 9h6v6H9z"),
  OVERHEAD("M4 4h16v16H4zM4 12h16M12 4v16"),
  CUTAWAY("M3 20V8l9-4 9 4v12M12 4v11M3 20l9-5 9 5"),
  KEYS("M9 9a3 3 0 115 2.3c-1.2 1-2 1.5-2 3.2M12 18.5v.01");

  private final String path;

  ToolIcon(String path) {
    this.path = path;
  }

  /** A button that shows it. The key may be nothing. */
  El button(El parent, String title, String key, Runnable action) {
    El button =
        parent
            .add("button", "icon")
            .attr("aria-label", title)
            .attr("title", key.isEmpty() ? title : title + " (" + key + ")");
    button
        .svg("svg", "")
        .attr("viewBox", "0 0 24 24")
        .attr("aria-hidden", "true")
        .svg("path", "")
        .attr("d", path);
    return key.isEmpty()
        ? button.onClick(action)
        : button.attr("aria-keyshortcuts", key).onClick(action);
  }
}
