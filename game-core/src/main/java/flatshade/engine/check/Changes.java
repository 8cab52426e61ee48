package flatshade.engine.check;

import flatshade.engine.collision.CollisionSpace;
import flatshade.engine.script.Operand;
import flatshade.engine.world.Animation;
import flatshade.engine.world.Area;
import flatshade.engine.world.Item;
import flatshade.engine.world.Label;
import flatshade.engine.world.LiveItem;
import flatshade.engine.world.World;
import flatshade.engine.world.WorldState;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Which objects some script can show, and which it can hide, whatever it takes to run it. */
public final class Changes {
  private record Target(int area, int id) {}

  private final Set<Target> shown = new LinkedHashSet<>();
  private final Set<Target> hidden = new LinkedHashSet<>();
  private final Set<Target> started = new LinkedHashSet<>();
  private final Set<Target> moved = new LinkedHashSet<>();

  public Changes(World world) {
    this(world, Step.all(world));
  }

  /** Counts only some of the world's instructions. */
  public Changes(World world, List<Step> steps) {
    for (Step step : steps) {
      Target target = new Target(step.objectsArea(), step.instruction().operand(Operand.OBJECT));
      switch (step.opcode()) {
        case VIS, RVIS -> shown.add(target);
        case INVIS, RINVIS, DESTROY, RDESTROY -> hidden.add(target);
        case TOGVIS, RTOGVIS -> {
          shown.add(target);
          hidden.add(target);
        }
        case STARTANIM -> {
          started.add(target);
          started.add(new Target(Area.SHARED, target.id));
        }
        default -> {}
      }
    }
    for (Area area : world.areas()) {
      for (Item item : area.items()) {
        if (item instanceof Animation animation && canPlay(area, animation)) {
          animation.members().forEach(id -> moved.add(new Target(area.id(), id)));
        }
      }
    }
  }

  /** Whether an animation starts by itself, or a script can start it, and it can be shown. */
  public boolean canPlay(Area area, Animation animation) {
    return (animation.running() || isStarted(area, animation))
        && (area.id() == Area.SHARED || canBeThere(area, animation));
  }

  /** Whether some script names an animation, or one of its objects, in a STARTANIM. */
  boolean isStarted(Area area, Animation animation) {
    List<Integer> ids = new ArrayList<>(animation.members());
    ids.add(animation.id());
    for (int id : ids) {
      if (started.contains(new Target(area.id(), id))
          || started.contains(new Target(Step.ANYWHERE, id))) {
        return true;
      }
    }
    return false;
  }

  /** Whether an object is there at the start or can be made to appear. */
  public boolean canBeThere(Area area, Item item) {
    return item.visible() || includes(shown, area, item);
  }

  /** Whether some script can hide or destroy an object. */
  public boolean canBeHidden(Area area, Item item) {
    return includes(hidden, area, item);
  }

  /** Whether an object is there at the start and nothing can take it away or move it. */
  public boolean isPermanent(Area area, Item item) {
    return item.visible() && !canBeHidden(area, item) && !includes(moved, area, item);
  }

  /** An area's own objects, each shown or hidden as the test says. */
  public static List<LiveItem> arrange(WorldState state, Area area, Predicate<Item> shown) {
    List<LiveItem> items = state.items(area.id());
    for (LiveItem item : items) {
      item.restore(shown.test(item.item()), false);
    }
    return items;
  }

  private static boolean includes(Set<Target> targets, Area area, Item item) {
    return targets.contains(new Target(area.id(), item.id()))
        || targets.contains(new Target(Step.ANYWHERE, item.id()));
  }

  /** Whether an animation that can play moves an object. */
  public boolean canMove(Area area, Item item) {
    return includes(moved, area, item);
  }

  /** The solids of one area that pass a test, and no others. */
  public static CollisionSpace space(Area area, Predicate<Item> shown) {
    Area alone =
        new Area(Label.of(1), area.scale(), area.palette(), area.items(), List.of(), List.of());
    World world = new World("", "", alone.id(), 0, List.of(alone), List.of(), List.of(), List.of());
    return new CollisionSpace(arrange(new WorldState(world), alone, shown));
  }
}
