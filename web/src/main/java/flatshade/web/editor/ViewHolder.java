package flatshade.web.editor;

import flatshade.web.dom.El;
import flatshade.web.editor.document.Document;
import flatshade.web.editor.page.Banner;
import flatshade.web.editor.page.Dom;
import flatshade.web.editor.page.PanelHost;
import flatshade.web.editor.seam.Pane;
import flatshade.web.editor.seam.Place;
import flatshade.web.editor.seam.View;
import flatshade.web.editor.view.WorldView;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The 3D view, which may stop and be started again while the rest of the page goes on. */
final class ViewHolder {
  private static final int NOT_PICKING = -1;

  private final PanelHost host;
  private final El box = Dom.part("view");
  private final Banner stale = new Banner();
  private final Banner prompt = new Banner();
  private @Nullable Pane pane;
  private @Nullable View view;
  private int pickingIn = NOT_PICKING;

  ViewHolder(PanelHost host) {
    this.host = host;
  }

  boolean isRunning() {
    return view != null;
  }

  void start() {
    Pane opened = host.page().openPane();
    pane = opened;
    opened.guard(none -> view = new WorldView(host, opened));
  }

  void stop() {
    if (pane != null) {
      pane.close();
    }
    view = null;
    stale.hide();
    prompt.hide();
  }

  void use(Consumer<View> action) {
    View running = view;
    if (pane != null && running != null) {
      pane.guard(none -> action.accept(running));
    }
  }

  void frame(double seconds) {
    Document document = host.document();
    boolean mistaken = !document.mistakes().isEmpty();
    box.flag("stale", mistaken);
    if (!mistaken) {
      stale.hide();
    } else {
      stale.show(
          document.world() == null
              ? "The text has a mistake, so there is nothing to show yet."
              : "The text has a mistake, so this is the world as it last read.");
    }
    // What the pick was for may be gone.
    if (pickingIn != NOT_PICKING && pickingIn != document.revision()) {
      cancel();
    }
    use(shown -> shown.frame(seconds));
  }

  void pick(String sentence, Consumer<Place> picked) {
    use(
        shown -> {
          prompt.show(sentence, "Cancel", this::cancel);
          pickingIn = host.document().revision();
          box.focus();
          shown.pick(
              place -> {
                prompt.hide();
                pickingIn = NOT_PICKING;
                picked.accept(place);
              });
        });
  }

  void cancel() {
    prompt.hide();
    pickingIn = NOT_PICKING;
    use(View::cancel);
  }
}
