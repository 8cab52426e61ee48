package flatshade.engine.world.edit;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One step of editing, which may be made in stages. The text is read again after each, so a step
 * that would break the world is refused, and the author's text is not touched until all are made.
 */
public final class Revision {
  private Plot plot;
  private List<Change> changes = List.of();
  private List<Change> latest = List.of();
  private List<Address> selection;
  private String news = "";

  public Revision(Plot plot, List<Thing> selected) {
    this.plot = plot;
    selection = Plot.addresses(selected);
  }

  /** The area as the stages so far have left it. */
  public Plot plot() {
    return plot;
  }

  /** All the stages, as changes to the text that they began with. */
  public List<Change> changes() {
    return changes;
  }

  public List<Thing> selection() {
    return plot.find(selection);
  }

  /** What the author should be told that they cannot see; often nothing. */
  public String news() {
    return news;
  }

  public Revision tell(String what) {
    news = what;
    return this;
  }

  /** Starts a stage. */
  public Edit edit() {
    return new Edit(plot.work().manuscript());
  }

  /**
   * Ends a stage.
   *
   * @throws Refusal if the text would no longer read
   */
  public Revision apply(Edit edit) {
    List<Change> stage = edit.changes();
    String before = plot.work().manuscript().text();
    if (!stage.isEmpty()) {
      try {
        plot = new Plot(Workpiece.read(Change.apply(stage, before)), plot.kit(), plot.area().id());
      } catch (Refusal broken) {
        throw new Refusal("That would break the world. " + broken.getMessage());
      }
    }
    changes = Change.compose(changes, before, stage);
    latest = stage;
    List<Address> followed = new ArrayList<>();
    for (Address address : selection) {
      followed.add(address.follow(stage));
    }
    selection = followed;
    return this;
  }

  public Revision select(List<Thing> things) {
    selection = Plot.addresses(things);
    return this;
  }

  /** Selects what the last stage wrote in these makers of the stage before. Null is the area. */
  Revision selectNew(List<@Nullable Thing> makers) {
    List<@Nullable Address> wanted = new ArrayList<>();
    for (Thing maker : makers) {
      wanted.add(maker == null ? null : maker.address().follow(latest));
    }
    List<Thing> made = new ArrayList<>();
    Set<Integer> statements = new LinkedHashSet<>();
    for (Thing thing : plot.things()) {
      int start = thing.statement().start();
      if (isNew(start) && wanted.contains(thing.address().maker()) && statements.add(start)) {
        made.add(thing);
      }
    }
    return select(made);
  }

  private boolean isNew(int offset) {
    int growth = 0;
    for (Change change : latest) {
      int into = offset - change.from() - growth;
      if (into >= 0 && into < change.insert().length()) {
        return true;
      }
      growth += change.growth();
    }
    return false;
  }
}
