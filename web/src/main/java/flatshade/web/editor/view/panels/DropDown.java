package flatshade.web.editor.view.panels;

import flatshade.web.dom.DomEvent;
import flatshade.web.dom.El;
import flatshade.web.editor.seam.Pane;
import java.util.List;
import java.util.function.IntConsumer;
import org.teavm.jso.dom.html.HTMLSelectElement;

/** A labelled {@code select}, whose choices are written only when they change. */
final class DropDown {
  private final El label;
  private final El select;
  private List<String> choices = List.of();

  DropDown(Pane pane, El parent, String title, IntConsumer chosen) {
    label = parent.add("label", "menu");
    label.add("span", "").text(title);
    select = label.add("select", "");
    pane.<DomEvent>listen(
        select.node(), "change", event -> chosen.accept(node().getSelectedIndex()));
  }

  private HTMLSelectElement node() {
    return (HTMLSelectElement) select.node();
  }

  void update(boolean shown, List<String> next, int index) {
    label.show(shown);
    if (!next.equals(choices)) {
      choices = next;
      select.clear();
      next.forEach(choice -> select.add("option", "").text(choice));
    }
    node().setSelectedIndex(index);
  }
}
