package flatshade.web.editor.areas;

import static java.util.Objects.requireNonNull;

import flatshade.engine.check.Findings;
import flatshade.engine.world.Area;
import flatshade.engine.world.Point;
import flatshade.engine.world.World;
import flatshade.engine.world.edit.Edit;
import flatshade.engine.world.edit.Span;
import flatshade.engine.world.text.read.Reading;
import flatshade.engine.world.text.read.Source;
import flatshade.engine.world.text.syntax.Statement;
import flatshade.engine.world.text.syntax.Token;
import flatshade.engine.world.text.write.Quoting;
import flatshade.web.dom.El;
import flatshade.web.editor.document.Document;
import flatshade.web.editor.page.Binding;
import flatshade.web.editor.page.Dom;
import flatshade.web.editor.page.InputEvent;
import flatshade.web.editor.page.Panel;
import flatshade.web.editor.page.PanelHost;
import flatshade.web.editor.seam.Place;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A Freescape world's map: chooses the area on show, and lists the doors out of it. */
public final class AreasPanel implements Panel {
  private final PanelHost host;
  private final Document document;
  private final El picture;
  private final El about;
  private final Binding title;
  private final El doors;
  private @Nullable Reading drawn;
  private int drawnArea;
  private int area;

  public AreasPanel(PanelHost host) {
    this.host = host;
    document = host.document();
    El panel = Dom.part("areas");
    picture = panel.div("chart");
    about = panel.add("p", "aside warning");
    El line = panel.add("label", "blank");
    line.add("span", "").text("This area's title");
    title = new Binding(host, line.add("input", ""), this::retitle);

    doors = panel.div("");
    host.page()
        .<InputEvent>listen(
            picture.node(),
            "keydown",
            event -> {
              if (event.getKey().equals("Enter") || event.getKey().equals(" ")) {
                event.preventDefault();
                El.click(event.getTarget());
              }
            });
  }

  @Override
  @SuppressWarnings("ReferenceEquality") // Each text that reads gives a new reading.
  public void refresh() {
    host.withView(view -> area = view.area());
    World world = document.world();
    if (world != null && (drawn != document.reading() || drawnArea != area)) {
      drawn = document.reading();
      drawnArea = area;
      draw(world);
    }
  }

  private void draw(World world) {
    boolean focused = Dom.holdsFocus(picture.node());
    AreaChart chart = new AreaChart(world);
    ChartPicture svg = new ChartPicture(picture.clear(), chart, area);
    for (Area each : world.areas()) {
      if (each.id() != Area.SHARED) {
        El box =
            svg.addArea(each, label(each))
                .onClick(() -> host.withView(view -> view.showArea(each.id())));
        if (each.id() == area) {
          title.show(each.name());
          Dom.scrollTo(box.node());
          if (focused) {
            box.focus();
          }
        }
      }
    }
    about.text(
        chart.reached.contains(area) || area == Area.SHARED
            ? ""
            : "Nothing leads here from the start. Add a door.");
    doors.clear().add("h3", "").text("Ways out");
    for (AreaChart.Door door : chart.doorsFrom(area)) {
      String way = chart.leads(door.to().id(), area) ? "⇄ " : "→ ";
      String by = door.owner() == null ? "a script" : Findings.describe(door.owner());
      doors.button("door", way + label(door.to()) + ", by " + by, () -> select(world, door));
    }
    if (chart.doorsFrom(area).isEmpty()) {
      doors
          .add("p", "aside")
          .text("None yet. A door from Build makes a new room, and comes with its way back.");
    }
  }

  private static String label(Area area) {
    return area.name().isBlank() ? "Area " + area.id() : area.name().trim();
  }

  private int indexOfArea(World world) {
    int index = world.areas().size() - 1;
    while (index > 0 && world.areas().get(index).id() != area) {
      index--;
    }
    return index;
  }

  private void select(World world, AreaChart.Door door) {
    Reading reading = document.reading();
    Point middle = Findings.middle(door.owner());
    if (reading != null && !document.isStale() && middle != null) {
      Source source =
          reading.sources(indexOfArea(world)).get(door.from().items().indexOf(door.owner()));
      document.select(List.of(Span.of(source.statement())));
      host.withView(view -> view.reveal(new Place(area, middle, 0)));
    }
  }

  private void retitle(Edit edit, String name) {
    document.read();
    Reading reading = document.reading();
    if (reading != null && !document.isStale()) {
      retitle(edit, reading.statement(indexOfArea(requireNonNull(reading.world()))), name);
    }
  }

  /** The first word after {@code area} is what scripts call it, and so it is kept. */
  private static void retitle(Edit edit, Statement area, String title) {
    List<Token> tokens = area.tokens();
    if (!area.keyword().equals("area")) {
      return;
    }
    for (Token token : tokens.subList(2, tokens.size())) {
      if (token.quoted()) {
        edit.replace(token, Quoting.text(title));
        return;
      }
    }
    edit.addWords(tokens.get(1), Quoting.text(title));
  }
}
