package flatshade.web.editor;

import flatshade.stackmates.content.Ids;
import flatshade.web.dom.El;
import flatshade.web.editor.page.Dom;
import flatshade.web.editor.page.English;
import flatshade.web.editor.page.Panel;
import java.util.ArrayList;
import java.util.List;

/** Which panel is at the side, of those that suit the world. */
final class Tabs {
  /** A panel, and the id of its part of the page. */
  enum Tab {
    BUILD("properties"),
    MISSION("mission"),
    AREAS("areas"),
    BOTS("bots"),
    TEXT("text");

    private final String part;

    Tab(String part) {
      this.part = part;
    }
  }

  private record Entry(Tab tab, El button, El box, Panel panel) {}

  private final El desk = Dom.part("desk");
  private final List<Entry> entries = new ArrayList<>();
  private Tab shown = Tab.BUILD;
  private Tab beforeText = Tab.BUILD;

  void add(Tab tab, Panel panel) {
    El button = Dom.part("tabs").button("", English.capitalised(Ids.of(tab)), () -> show(tab));
    entries.add(new Entry(tab, button, Dom.part(tab.part).show(false), panel));
  }

  Tab shown() {
    return shown;
  }

  void show(Tab tab) {
    beforeText = tab == Tab.TEXT ? beforeText : tab;
    shown = tab;
  }

  void leaveText() {
    shown = beforeText;
  }

  void frame(List<Tab> offered) {
    shown = offered.contains(shown) ? shown : offered.get(0);
    desk.flag("writing", shown == Tab.TEXT);
    for (Entry entry : entries) {
      entry
          .button
          .show(offered.contains(entry.tab))
          .attr("aria-current", Boolean.toString(entry.tab == shown));
      entry.box.show(entry.tab == shown);
      if (entry.tab == shown) {
        entry.panel.refresh();
      }
    }
  }
}
