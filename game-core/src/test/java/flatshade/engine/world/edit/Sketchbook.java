package flatshade.engine.world.edit;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.check.WorldCheck;
import flatshade.engine.check.Finding;
import flatshade.engine.resources.Bundled;
import flatshade.engine.world.Direction;
import flatshade.engine.world.Point;
import flatshade.freescape.edit.FreescapeKit;
import flatshade.stackmates.arena.Arena;
import flatshade.stackmates.content.Content;
import flatshade.stackmates.content.FixtureKind;
import flatshade.stackmates.edit.ArenaKit;
import flatshade.stackmates.edit.PropSupply;
import java.util.List;

/** A text on a table with every tool to hand, for tests. */
public final class Sketchbook {
  /** Stands in for the models, of which a test of text needs only names and sizes. */
  private static final class FewProps implements PropSupply {
    @Override
    public List<String> props() {
      return List.of("tree", "lamp", "patch");
    }

    @Override
    public List<FixtureKind> fixtures() {
      return Content.BUNDLED.fixtures;
    }

    @Override
    public Point solidSize(String model) {
      return model.equals("tree") ? Point.cells(1, 3, 1) : null;
    }

    @Override
    public int usualColour(String name) {
      return -1;
    }
  }

  private Plot plot;
  private List<Thing> selection = List.of();
  private Aim.Options options;

  public Sketchbook(String text) {
    Workpiece work = Workpiece.read(text);
    Kit kit =
        work.world().rules().equals(Arena.RULES)
            ? new ArenaKit(new FewProps())
            : new FreescapeKit();
    plot = new Plot(work, kit, -1);
    options = new Aim.Options(kit.grid(), null, 0, true, true, -1);
  }

  public static Sketchbook bundled(String path) {
    return new Sketchbook(Bundled.text("/flatshade/" + path + ".world"));
  }

  public Plot plot() {
    return plot;
  }

  public String text() {
    return plot.work().manuscript().text();
  }

  public List<Thing> selection() {
    return selection;
  }

  public Sketchbook select(Thing... things) {
    selection = List.of(things);
    return this;
  }

  public Sketchbook show(String area) {
    plot = new Plot(plot.work(), plot.kit(), plot.world().areaNamed(area).id());
    return select();
  }

  public Sketchbook leadDoorsTo(int area) {
    options = new Aim.Options(options.grid(), null, 0, true, true, area);
    return this;
  }

  /** Takes a revision's changes as the page does, by applying them to the text. */
  public Sketchbook take(Revision revision) {
    String changed = Change.apply(revision.changes(), text());
    plot = revision.plot();
    selection = revision.selection();
    assertThat(changed).isEqualTo(text());
    return this;
  }

  /** One of the copies of the statement that holds some words. */
  public Thing thing(String words, int copy) {
    return plot.at(text().indexOf(words)).get(copy);
  }

  public Aim aim(Point at, Point to, Direction normal, Thing on) {
    return new Aim(plot, at, to, normal, on, Direction.NORTH, selection, options);
  }

  public Sketchbook use(String id, Aim aim) {
    Fitting fitting =
        plot.kit().fittings(plot).stream()
            .filter(each -> each.id().equals(id))
            .findFirst()
            .orElseThrow();
    return take(fitting.use(aim));
  }

  /** Clicks on a floor. */
  public Sketchbook click(String id, int x, int y, int z) {
    return use(id, aim(Point.cells(x, y, z), null, Direction.UP, null));
  }

  /** What {@code check} says of the text. */
  public List<String> findings() {
    return WorldCheck.of("world", text()).all().stream().map(Finding::message).toList();
  }
}
