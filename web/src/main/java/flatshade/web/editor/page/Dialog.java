package flatshade.web.editor.page;

import flatshade.web.dom.El;
import flatshade.web.dom.PlainObject;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLElement;

/** The page's one modal dialog. */
public final class Dialog {
  private final El box = Dom.part("dialog");

  /** Shows it with a heading and nothing else, and returns it to be filled. */
  public El open(String heading) {
    El header = box.clear().add("header", "");
    header.add("h2", "").attr("id", "dialog-title").text(heading);
    El close = Icon.CLOSE.button(header, "Close", this::close);
    if (!isOpen()) {
      showModal(box.node());
    }
    close.focus();
    return box;
  }

  public boolean isOpen() {
    return PlainObject.of(box.node()).is("open");
  }

  public void close() {
    close(box.node());
  }

  @JSBody(params = "dialog", script = "dialog.showModal();")
  private static native void showModal(HTMLElement dialog);

  @JSBody(params = "dialog", script = "dialog.close();")
  private static native void close(HTMLElement dialog);
}
