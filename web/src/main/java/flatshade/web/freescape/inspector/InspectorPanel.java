package flatshade.web.freescape.inspector;

import flatshade.engine.math.Numbers;
import flatshade.engine.messages.Messages;
import flatshade.engine.script.Script;
import flatshade.engine.world.Animation;
import flatshade.engine.world.Area;
import flatshade.engine.world.Item;
import flatshade.engine.world.LiveItem;
import flatshade.engine.world.Point;
import flatshade.engine.world.WorldState;
import flatshade.engine.world.text.WorldText;
import flatshade.freescape.styles.modern.view.Inspection;
import flatshade.freescape.styles.modern.view.Watch;
import flatshade.web.dom.El;
import flatshade.web.freescape.controls.Buttons;
import flatshade.web.shell.Host;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.TextRectangle;

/** The inspector's switches, lists and read-outs. */
final class InspectorPanel {
  private static final double SECONDS_BETWEEN_UPDATES = 0.12;

  /** More rows than this would slow the page; the rest can still be clicked in the picture. */
  private static final int MOST_LISTED = 600;

  private final Messages words;
  private final Inspector inspector;
  private final Inspection inspection;
  private final WorldState state;
  private final HTMLElement stage;
  private final El root;
  private final El fly;
  private final El land;
  private final El unseen;
  private final El volumes;
  private final El where;
  private final PadInspection pad;
  private final El source;
  private final El runs;
  private final El values;
  private final El objects;
  private final List<El> areaButtons = new ArrayList<>();
  private final List<El> objectButtons = new ArrayList<>();
  private double untilUpdate;
  private int listedArea = -1;
  private int listedRuns = -1;
  private @Nullable LiveItem described;
  private String describedScript = "";

  /** With nothing to close to, there is no game either. */
  InspectorPanel(Host host, Buttons buttons, Inspector inspector, @Nullable Runnable close) {
    El parent = host.hud();
    words = host.words();
    this.inspector = inspector;
    inspection = inspector.inspection;
    state = inspector.state;
    stage = (HTMLElement) parent.node().getParentNode();
    root =
        parent
            .div("inspector")
            .attr("role", "region")
            .attr("aria-label", words.text("freescape.inspector.title"));
    El switches = root.div("chips");
    fly =
        chip(switches, words.text("freescape.inspector.fly"), inspector::toggleFlying)
            .show(close != null);
    land = chip(switches, words.text("freescape.inspector.land"), inspector::landHere).show(false);
    unseen =
        chip(switches, words.text("freescape.inspector.unseen"), () -> inspection.unseen ^= true);
    volumes =
        chip(switches, words.text("freescape.inspector.volumes"), () -> inspection.volumes ^= true);
    if (close != null) {
      chip(switches, words.text("freescape.inspector.close"), close);
    }
    where = root.div("where");
    pad = new PadInspection(host, buttons, root, inspector::clickMiddle);
    source = root.add("pre", "source").show(false);
    runs = section("freescape.inspector.runs", close != null).div("chips");
    values = section("freescape.inspector.values", close != null).add("pre", "values");
    El areas = section("freescape.inspector.areas", true).div("chips");
    for (Area area : state.world().areas()) {
      El button =
          chip(areas, area.id() + " " + words.sentence(area.name()), () -> inspector.jumpTo(area));
      areaButtons.add(button.show(area.id() != Area.SHARED));
    }
    objects = section("freescape.inspector.objects", true).div("chips");
  }

  void remove() {
    pad.remove();
    root.remove();
  }

  /** What was clicked is brought into view, even if it was chosen already. */
  void noteClick() {
    described = null;
    source.show(false);
    untilUpdate = 0;
  }

  boolean isDue(double seconds) {
    untilUpdate -= seconds;
    return untilUpdate <= 0 || seconds == 0;
  }

  void update(double x, double y, double z) {
    untilUpdate = SECONDS_BETWEEN_UPDATES;
    where.text(words.text("freescape.inspector.eye", numbers(1, x, y, z)));
    press(fly, inspector.flying());
    press(unseen, inspection.unseen);
    press(volumes, inspection.volumes);
    land.show(inspector.flying() && inspector.hasGame());
    String known = inspector.watch.values();
    values.text(known.isEmpty() ? words.text("freescape.inspector.all-zero") : known);
    if (listedArea != state.area().id()) {
      listArea();
    }
    if (listedRuns != inspector.watch.version()) {
      listRuns();
    }
    LiveItem chosen = inspection.chosen();
    for (int i = 0; i < objectButtons.size(); i++) {
      LiveItem item = state.present().get(i);
      press(objectButtons.get(i).flag("gone", !item.visible()), item.equals(chosen));
    }
    if (chosen != null) {
      if (!chosen.equals(described)) {
        describedScript = text(state.area(), chosen.item());
      }
      source.show(true).text(describe(chosen) + describedScript);
    }
    if (chosen != null && !chosen.equals(described)) {
      revealSource();
    } else if (chosen == null && described != null) {
      source.show(false);
    }
    described = chosen;
  }

  /** A chip hands the keys back to the game, which would lose them if the chip were removed. */
  private El chip(El list, String label, Runnable action) {
    return list.button(
        "chip",
        label,
        () -> {
          El.focus(stage);
          action.run();
        });
  }

  private El section(String titleId, boolean shown) {
    El section = root.add("section", "").show(shown);
    section.add("h3", "").text(words.text(titleId));
    return section;
  }

  private void listArea() {
    listedArea = state.area().id();
    source.show(false);
    for (int i = 0; i < areaButtons.size(); i++) {
      press(areaButtons.get(i), state.world().areas().get(i).id() == listedArea);
    }
    objects.clear();
    objectButtons.clear();
    for (LiveItem item : state.present()) {
      if (objectButtons.size() < MOST_LISTED) {
        El button = chip(objects, Watch.name(item.item()), () -> choose(item));
        objectButtons.add(button.flag("scripted", !item.script().isEmpty()));
      }
    }
    for (Script script : state.areaScripts()) {
      addScript(objects, words.text("freescape.inspector.area-script"), state.area(), script);
    }
    for (Script script : state.worldScripts()) {
      addScript(objects, words.text("freescape.inspector.world-script"), state.area(), script);
    }
  }

  private void listRuns() {
    listedRuns = inspector.watch.version();
    runs.clear()
        .text(inspector.watch.runs().isEmpty() ? words.text("freescape.inspector.no-runs") : "");
    for (Watch.Run run : inspector.watch.runs()) {
      String repeated = words.text("freescape.inspector.repeated", run.name(), run.times());
      addScript(
          runs, run.times() > 1 ? repeated : words.text(run.name()), run.area(), run.script());
    }
  }

  private void addScript(El list, String name, Area area, Script script) {
    Runnable read =
        () -> {
          inspection.choose(null);
          described = null;
          String heading =
              words.text("freescape.inspector.script-in", name, words.sentence(area.name()));
          source.show(true).text(heading + "\n" + text(area, script));
          revealSource();
        };
    chip(list, name, read).flag("scripted", true);
  }

  private void choose(@Nullable LiveItem item) {
    inspection.choose(item);
    described = null;
  }

  /** Scrolls the panel alone: the browser's own scrolling would move a host page too. */
  private void revealSource() {
    TextRectangle panel = root.node().getBoundingClientRect();
    TextRectangle text = source.node().getBoundingClientRect();
    if (text.getTop() < panel.getTop() || text.getBottom() > panel.getBottom()) {
      root.node().setScrollTop(root.node().getScrollTop() + text.getTop() - panel.getTop());
    }
  }

  private String text(Area area, Item item) {
    return item instanceof Animation animation
        ? WorldText.animation(state.world(), area, animation)
        : text(area, item.script());
  }

  private String text(Area area, Script script) {
    return script.isEmpty()
        ? words.text("freescape.inspector.no-script")
        : WorldText.script(state.world(), area, script);
  }

  private String describe(LiveItem live) {
    Item item = live.item();
    String id =
        item.size().equals(Point.ZERO) ? "freescape.inspector.at" : "freescape.inspector.at-size";
    String place = words.text(id, cells(live.position()), cells(item.size()));
    int line = item.label().origin().line();
    String origin = line == 0 ? "" : item.label().origin().file() + ":" + line + "\n";
    return Watch.name(item) + "\n" + place + "\n" + origin + "\n";
  }

  private static String cells(Point point) {
    return numbers(2, Point.inCells(point.x()), Point.inCells(point.y()), Point.inCells(point.z()));
  }

  private static String numbers(int places, double x, double y, double z) {
    return String.join(
        " ", Numbers.format(x, places), Numbers.format(y, places), Numbers.format(z, places));
  }

  private static void press(El button, boolean pressed) {
    button.attr("aria-pressed", pressed ? "true" : "false");
  }
}
