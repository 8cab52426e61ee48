package flatshade.web.editor.page;

import flatshade.web.dom.El;

/** A sentence over the top of the view, perhaps with one thing that can be done about it. */
public final class Banner {
  private final El box = Dom.part("over").add("p", "banner").attr("role", "status");
  private String shown = "";

  public void show(String sentence) {
    if (!sentence.equals(shown)) {
      shown = sentence;
      box.clear().text(sentence);
    }
  }

  public void show(String sentence, String label, Runnable action) {
    if (!sentence.equals(shown)) {
      show(sentence);
      box.button("", label, action);
    }
  }

  public void hide() {
    show("");
  }
}
