package flatshade.engine.world.edit;

import static java.util.Objects.requireNonNull;

import flatshade.engine.BadInput;
import flatshade.engine.Names;
import flatshade.engine.world.Animation;
import flatshade.engine.world.Area;
import flatshade.engine.world.Assembly;
import flatshade.engine.world.Entrance;
import flatshade.engine.world.Item;
import flatshade.engine.world.Marker;
import flatshade.engine.world.Point;
import flatshade.engine.world.Row;
import flatshade.engine.world.Solid;
import flatshade.engine.world.World;
import flatshade.engine.world.text.read.Source;
import flatshade.engine.world.text.syntax.Box;
import flatshade.engine.world.text.syntax.Statement;
import flatshade.engine.world.text.syntax.Vocabulary;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One area of a text as the editor shows it: its objects, and the things that they belong to. */
public final class Plot {
  /** A placed piece that is smaller than this share of the area is picked up whole. */
  private static final int HANDY_PERCENT = 34;

  private final Workpiece work;
  private final Kit kit;
  private final World world;
  private final Area area;
  private final int ownId;
  private final List<Item> items = new ArrayList<>();
  private final List<@Nullable Thing> objects = new ArrayList<>();
  private final Map<Address, Thing> things = new LinkedHashMap<>();
  private final Box bounds;

  /**
   * Lays an area out; the world's first, if it has none with this id.
   *
   * @throws Refusal if the game cannot show the world at all
   */
  public Plot(Workpiece work, Kit kit, int areaId) {
    this.work = work;
    this.kit = kit;
    try {
      world = kit.shown(work.world());
    } catch (BadInput unusable) {
      throw Refusal.atLine(requireNonNull(unusable.getMessage()));
    }
    Area wanted = areaId == Area.SHARED ? null : world.area(areaId);
    area = wanted != null ? wanted : requireNonNull(world.area(world.startArea()));
    ownId = work.world().area(area.id()) != null ? area.id() : work.world().startArea();
    add(area.items(), work.sources(ownId));
    bounds = measure();
    Area shared = world.area(Area.SHARED);
    if (shared != null) {
      add(shared.items(), work.sources(Area.SHARED));
    }
  }

  /** What the text wrote comes last; any objects before those are lent by another world. */
  private void add(List<Item> added, List<Source> sources) {
    int lent = added.size() - sources.size();
    for (int i = 0; i < added.size(); i++) {
      Item item = added.get(i);
      boolean placed = i >= lent && !(item instanceof Animation || item instanceof Assembly);
      Thing object = placed ? thing(sources.get(i - lent)) : null;
      if (object != null) {
        object.become(item, items.size());
      }
      items.add(item);
      objects.add(object);
    }
  }

  private @Nullable Thing thing(@Nullable Source source) {
    Address address = Address.of(source);
    if (source == null || address == null) {
      return null;
    }
    Thing thing = things.get(address);
    if (thing == null) {
      Thing maker = thing(source.maker());
      thing = new Thing(source, address, maker);
      things.put(address, thing);
      if (maker != null) {
        maker.parts.add(thing);
      }
    }
    return thing;
  }

  private Box measure() {
    Box all = null;
    for (Item item : items) {
      if (item instanceof Solid || item instanceof Marker || item instanceof Entrance) {
        all = all == null ? Boxes.of(item) : Boxes.union(all, Boxes.of(item));
      }
    }
    return all != null ? all : Boxes.standing(Point.ZERO, Point.cells(20, 0, 20));
  }

  public Workpiece work() {
    return work;
  }

  public Kit kit() {
    return kit;
  }

  /** As it is played, which for a mission is with the arena under it. */
  public World world() {
    return world;
  }

  public Area area() {
    return area;
  }

  /** Whether its ground is another world's, so that only markers and props can be added. */
  public boolean isBorrowed() {
    return Row.first(work.world().rows(), Vocabulary.BORROWED_GROUND) != null;
  }

  /** Where new objects are written; null if a mission has no area of its own yet. */
  public @Nullable Statement statement() {
    return work.statement(ownId);
  }

  /** The area's objects, and then the shared ones. */
  public List<Item> items() {
    return items;
  }

  /** The box round the area's own ground and walls. */
  public Box bounds() {
    return bounds;
  }

  /** Null for an object that this text did not write. */
  public @Nullable Thing object(int index) {
    return objects.get(index);
  }

  /** Makers come before what they made. */
  public List<Thing> things() {
    return new ArrayList<>(things.values());
  }

  public Probe probe() {
    return new Probe(items);
  }

  /** The things that are still there. */
  public List<Thing> find(List<Address> addresses) {
    List<Thing> found = new ArrayList<>();
    for (Address address : addresses) {
      Thing thing = things.get(address);
      if (thing != null && !found.contains(thing)) {
        found.add(thing);
      }
    }
    return found;
  }

  public static List<Address> addresses(List<Thing> things) {
    List<Address> addresses = new ArrayList<>();
    for (Thing thing : things) {
      addresses.add(thing.address());
    }
    return addresses;
  }

  /** What a click on an object means: the hut that it is the roof of, but not the whole street. */
  public Thing handle(Thing object) {
    for (Thing each : object.chain()) {
      if (each.keyword().equals("place")
          && !isWide(each.box())
          && each.indices().size() < items.size()) {
        return each;
      }
    }
    return object;
  }

  /** Whether a box takes up much of the area, as a floor or an outer wall does. */
  public boolean isWide(Box box) {
    int longest = Math.max(bounds.size().x(), bounds.size().z());
    return Math.max(box.size().x(), box.size().z()) * 100 > longest * HANDY_PERCENT;
  }

  /** Every copy of the innermost statement here that a caret is in. */
  public List<Thing> at(int offset) {
    List<Statement> path = work.manuscript().around(offset);
    List<Thing> found = new ArrayList<>();
    for (int i = path.size() - 1; i >= 0 && found.isEmpty(); i--) {
      for (Thing thing : things.values()) {
        if (thing.statement().start() == path.get(i).start()) {
          found.addAll(thing.keyword().equals("repeat") ? thing.parts : List.of(thing));
        }
      }
    }
    return found;
  }

  /**
   * The things that an edit of a selection must rewrite: one for each statement, and none that its
   * maker carries along. An entrance named {@code door.exit} goes wherever {@code door} does.
   */
  List<Thing> toRewrite(List<Thing> selection) {
    List<Thing> all = new ArrayList<>();
    for (Thing thing : selection) {
      spread(thing, all);
    }
    Set<Integer> starts = new LinkedHashSet<>();
    for (Thing thing : all) {
      starts.add(thing.statement().start());
    }
    Set<Integer> done = new LinkedHashSet<>();
    List<Thing> kept = new ArrayList<>();
    for (Thing thing : all) {
      boolean carried = false;
      for (Thing maker = thing.maker(); maker != null; maker = maker.maker()) {
        carried |= starts.contains(maker.statement().start());
      }
      if (!carried && done.add(thing.statement().start())) {
        kept.add(thing);
      }
    }
    return kept;
  }

  private void spread(Thing thing, List<Thing> into) {
    if (thing.keyword().equals("repeat")) {
      for (Thing part : thing.parts) {
        spread(part, into);
      }
      return;
    }
    into.add(thing);
    String name = thing.item() == null ? "" : thing.name();
    for (Thing other : name.isEmpty() ? List.<Thing>of() : things.values()) {
      if (other.item() instanceof Entrance
          && Objects.equals(other.maker(), thing.maker())
          && other.address().copy() == thing.address().copy()
          && Names.fold(other.name()).startsWith(Names.fold(name) + ".")) {
        into.add(other);
      }
    }
  }
}
