package flatshade.engine.check;

import flatshade.engine.script.Opcode;
import flatshade.engine.world.Animation;
import flatshade.engine.world.Area;
import flatshade.engine.world.Item;
import flatshade.engine.world.World;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Which objects some script can show, and which it can hide, whatever it takes to run it. */
public final class Changes {

  private final Showings showings = new Showings();
  private final Set<ObjectKey> started = new LinkedHashSet<>();
  private final Set<ObjectKey> moved = new LinkedHashSet<>();

  public Changes(World world) {
    this(world, Step.all(world));
  }

  /** Counts only some of the world's instructions. */
  public Changes(World world, List<Step> steps) {
    for (Step step : steps) {
      showings.add(step);
      if (step.opcode() == Opcode.STARTANIM) {
        started.add(new ObjectKey(step.objectsArea(), step.instruction().first()));
        started.add(new ObjectKey(Area.SHARED, step.instruction().first()));
      }
    }
    for (Area area : world.areas()) {
      for (Item item : area.items()) {
        if (item instanceof Animation animation && canPlay(area, animation)) {
          animation.members().forEach(id -> moved.add(new ObjectKey(area.id(), id)));
        }
      }
    }
  }

  /** Whether an animation starts by itself, or a script can start it, and it can be shown. */
  boolean canPlay(Area area, Animation animation) {
    return (animation.running() || isStarted(area, animation))
        && (area.id() == Area.SHARED || canBeThere(area, animation));
  }

  /** Whether some script names an animation, or one of its objects, in a STARTANIM. */
  boolean isStarted(Area area, Animation animation) {
    List<Integer> ids = new ArrayList<>(animation.members());
    ids.add(animation.id());
    for (int id : ids) {
      if (new ObjectKey(area.id(), id).isIn(started)) {
        return true;
      }
    }
    return false;
  }

  /** Whether an object is there at the start or can be made to appear. */
  public boolean canBeThere(Area area, Item item) {
    return item.visible() || showings.canMake(true, area.id(), item.id());
  }

  /** Whether some script can hide or destroy an object. */
  public boolean canBeHidden(Area area, Item item) {
    return showings.canMake(false, area.id(), item.id());
  }

  /** Whether an object is there at the start and nothing can take it away or move it. */
  public boolean isPermanent(Area area, Item item) {
    return item.visible() && !canBeHidden(area, item) && !canMove(area, item);
  }

  /** Whether an animation that can play moves an object. */
  public boolean canMove(Area area, Item item) {
    return new ObjectKey(area.id(), item.id()).isIn(moved);
  }
}
