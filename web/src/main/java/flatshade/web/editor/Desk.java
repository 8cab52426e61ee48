package flatshade.web.editor;

import flatshade.engine.resources.Bundled;
import flatshade.engine.world.text.syntax.TextDecoder;
import flatshade.web.dom.El;
import flatshade.web.dom.Upload;
import flatshade.web.editor.document.Document;
import flatshade.web.editor.seam.Pane;
import flatshade.web.editor.seam.View;
import flatshade.web.editor.seam.Workspace;
import flatshade.web.editor.view.WorldView;
import org.teavm.jso.browser.Window;
import org.teavm.jso.core.JSNumber;
import org.teavm.jso.dom.html.HTMLDocument;

/** The page around the view. */
final class Desk implements Workspace {
  private final Page page;
  private final Document document = new Document();

  Desk(Page page) {
    this.page = page;
  }

  void start() {
    for (int i = 0; i < page.getContent().getLength(); i++) {
      supply(page.getContent().get(i));
    }
    Pane pane = page.openPane();
    View view = new WorldView(this, pane);
    page.<JSNumber>on("frame", seconds -> pane.guard(none -> view.frame(seconds.doubleValue())));
    page.<Upload>on(
        "file",
        file -> {
          document.open(text(file));
          document.read();
        });
    page.on("undo", none -> document.undo());
    page.on("redo", none -> document.redo());
    page.listen(Window.current(), "click", event -> El.click(event.getTarget()));
    document.addFollower(
        changes -> new El(HTMLDocument.current().getElementById("text")).text(document.text()));
  }

  @Override
  public Document document() {
    return document;
  }

  @Override
  public void load(Runnable action) {
    try {
      action.run();
    } catch (Bundled.Missing missing) {
      page.fetchContent(
          missing.path().substring("/flatshade/".length()),
          file -> {
            supply(file);
            load(action);
          });
    }
  }

  @Override
  public void say(String sentence) {
    new El(HTMLDocument.current().getElementById("notice")).text(sentence);
  }

  @Override
  public void showText() {}

  private static void supply(Upload file) {
    Bundled.supply("/flatshade/" + file.getName(), text(file));
  }

  private static String text(Upload file) {
    return TextDecoder.decode(file.getBytes().copyToJavaArray());
  }
}
