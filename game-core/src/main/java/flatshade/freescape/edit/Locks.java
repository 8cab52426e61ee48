package flatshade.freescape.edit;

import flatshade.engine.world.edit.Aim;
import flatshade.engine.world.edit.Behaviours;
import flatshade.engine.world.edit.Boxes;
import flatshade.engine.world.edit.Edit;
import flatshade.engine.world.edit.Plot;
import flatshade.engine.world.edit.Refusal;
import flatshade.engine.world.edit.Revision;
import flatshade.engine.world.edit.Site;
import flatshade.engine.world.edit.Span;
import flatshade.engine.world.edit.Thing;
import flatshade.engine.world.text.syntax.Box;
import flatshade.engine.world.text.syntax.Statement;
import flatshade.engine.world.text.write.Quoting;
import flatshade.freescape.games.plain.PlainTitle;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Keys, and the doors that they open. A key is a carried thing where the rules have those, or else
 * a bit.
 */
final class Locks {
  private static final String KEY = "key";

  private Locks() {}

  private static boolean carries(Plot plot) {
    return plot.world().rules().equals(PlainTitle.NAME);
  }

  static Revision putKey(Aim aim, Box box) {
    Plot plot = aim.plot();
    Site site = Site.inArea(plot);
    String name = plot.work().freshName(KEY);
    String title = name.equals(KEY + "-1") ? "Key" : "Key " + name.substring(KEY.length() + 1);
    return site.add(
        edit -> {
          String paint = aim.paintOr(FreescapeKit.colour("yellow")).use(plot, edit);
          plot.work()
              .declare(
                  edit,
                  carries(plot) ? "thing " + name + " " + Quoting.text(title) : "bit " + name);
          String script =
              (carries(plot) ? "carry " : "set ")
                  + name
                  + "; destroy self; sound 9; print \"You have a key\"";
          return "box "
              + site.box(box)
              + " shade "
              + paint
              + Behaviours.block("on touch or use { " + script + " }");
        });
  }

  static Box outline(Aim aim) {
    Thing door = door(aim);
    return door == null ? new Box(aim.at(), aim.at()) : door.box();
  }

  /** The unlocked door that is pointed at, or near by, since from above a door is only a line. */
  private static @Nullable Thing door(Aim aim) {
    Thing nearest = null;
    double least = 2.0 * FreescapeKit.unit(aim.plot());
    for (Thing thing : aim.plot().things()) {
      double distance =
          thing.equals(aim.on()) ? 0 : Boxes.distance(Boxes.middle(thing.box()), aim.at());
      if (distance < least && thing.item() != null && wayOut(thing.statement()) != null) {
        least = distance;
        nearest = thing;
      }
    }
    return nearest;
  }

  /** Puts a test round the door's {@code goto}. */
  static Revision lock(Aim aim) {
    Plot plot = aim.plot();
    Thing door = door(aim);
    Statement jump = door == null ? null : wayOut(door.statement());
    if (door == null || jump == null) {
      throw new Refusal("Click a door that has no lock yet.");
    }
    String key = newestKey(plot);
    Revision revision = new Revision(plot, List.of(door));
    Edit edit = revision.edit();
    String test = key + (carries(plot) ? " is carried" : " is set");
    edit.replace(
        jump,
        "if "
            + test
            + " { "
            + edit.manuscript().text(Span.of(jump))
            + " } else { print \"It is locked\"; sound 2 }");
    return revision.apply(edit).tell("Locked. It opens for whoever has " + key + ".");
  }

  private static @Nullable Statement wayOut(Statement door) {
    for (Statement trigger : door.block()) {
      for (Statement step : trigger.block()) {
        if (step.keyword().equals("goto")) {
          return step;
        }
      }
    }
    return null;
  }

  private static String newestKey(Plot plot) {
    String newest = "";
    for (Statement row : plot.work().manuscript().all(carries(plot) ? "thing" : "bit")) {
      String name = row.tokens().size() > 1 ? row.tokens().get(1).name() : "";
      newest = name.contains(KEY) ? name : newest;
    }
    if (newest.isEmpty()) {
      throw new Refusal("Put a key down first, in any room.");
    }
    return Quoting.name(newest);
  }
}
