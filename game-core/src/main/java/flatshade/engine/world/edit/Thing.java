package flatshade.engine.world.edit;

import static java.util.Objects.requireNonNull;

import flatshade.engine.world.Item;
import flatshade.engine.world.Marker;
import flatshade.engine.world.Prop;
import flatshade.engine.world.Row;
import flatshade.engine.world.Shape;
import flatshade.engine.world.Solid;
import flatshade.engine.world.text.read.Placement;
import flatshade.engine.world.text.read.Source;
import flatshade.engine.world.text.syntax.Box;
import flatshade.engine.world.text.syntax.Statement;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What an author can select: one object, or one {@code place} or {@code repeat} and all it made.
 */
public final class Thing {
  private final Source source;
  private final Address address;
  private final @Nullable Thing maker;
  final List<Thing> parts = new ArrayList<>();
  private final List<Integer> indices = new ArrayList<>();
  private @Nullable Item item;
  private @Nullable Box box;

  Thing(Source source, Address address, @Nullable Thing maker) {
    this.source = source;
    this.address = address;
    this.maker = maker;
  }

  void become(Item object, int index) {
    item = object;
    for (Thing each = this; each != null; each = each.maker) {
      each.indices.add(index);
      each.box = each.box == null ? Boxes.of(object) : Boxes.union(each.box, Boxes.of(object));
    }
  }

  public Source source() {
    return source;
  }

  public Statement statement() {
    return source.statement();
  }

  public String keyword() {
    return statement().keyword();
  }

  public Address address() {
    return address;
  }

  /** Null for what is written directly in its area. */
  public @Nullable Thing maker() {
    return maker;
  }

  /** Its makers from the outermost in, and then itself. */
  public List<Thing> chain() {
    List<Thing> chain = maker == null ? new ArrayList<>() : maker.chain();
    chain.add(this);
    return chain;
  }

  public List<Thing> parts() {
    return parts;
  }

  /** Null for a {@code place} or a {@code repeat}. */
  public @Nullable Item item() {
    return item;
  }

  /** Where its objects are among {@link Plot#items}. */
  public List<Integer> indices() {
    return indices;
  }

  /** In the area's coordinates. */
  public Box box() {
    return requireNonNull(box);
  }

  /** Takes its statement's coordinates to the area's. */
  public Placement frame() {
    return source.frame();
  }

  Clauses clauses() {
    return new Clauses(source);
  }

  /** The name that its own statement gives it, or nothing. */
  public String name() {
    int index = clauses().name();
    return index < 0 ? "" : source.values().get(index).text();
  }

  /** The same as it is written, with any {@code $}. */
  String writtenName() {
    int index = clauses().name();
    return index < 0 ? "" : statement().tokens().get(index).text();
  }

  /** Whether its faces can be dragged. */
  public boolean isResizable() {
    return item instanceof Solid solid && !(solid.shape() instanceof Shape.Polygon);
  }

  /** A few words for it, such as {@code box gate} or {@code marker pad 2}. */
  public String title() {
    Row row = item instanceof Marker marker ? marker.kind() : null;
    if (row != null) {
      return (row.keyword() + " " + String.join(" ", row.values())).trim();
    } else if (item instanceof Prop || item == null) {
      String what = source.values().get(1).text();
      return keyword().equals("repeat") ? "repeat " + what : (what + " " + name()).trim();
    }
    return (keyword() + " " + name()).trim();
  }
}
