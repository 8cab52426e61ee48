package flatshade.web.editor.page;

import flatshade.web.editor.seam.Place;
import flatshade.web.editor.seam.View;
import flatshade.web.editor.seam.Workspace;
import java.util.function.Consumer;

/** What the page gives its own panels, beyond what the view gets. */
public interface PanelHost extends Workspace {
  Page page();

  /** Shows a sentence until it is dismissed. */
  void complain(String sentence);

  /** Runs something with the view, if there is one. A fault in it stops only the view. */
  void withView(Consumer<View> action);

  /** Asks for a click on the map. Another pick, an undo or Escape calls it off. */
  void pick(String prompt, Consumer<Place> picked);
}
