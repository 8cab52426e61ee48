package flatshade.engine.world.edit;

import flatshade.engine.world.Direction;
import flatshade.engine.world.Item;
import flatshade.engine.world.Marker;
import flatshade.engine.world.Point;
import flatshade.engine.world.Prop;
import flatshade.engine.world.Solid;
import flatshade.engine.world.text.read.Placement;
import flatshade.engine.world.text.syntax.Box;
import java.util.ArrayList;
import java.util.List;

/** Switches and teleporters, which both games write in the same way. */
public final class Behaviours {
  /** The part of a name that makes an entrance go with its door. */
  public static final String EXIT = ".exit";

  /** What a marker stands for, such as a base, is no solid but is in the way for about this far. */
  private static final int MARKER_ROOM = 3 * Point.CELL;

  private Behaviours() {}

  /**
   * Writes a switch that shows and hides what is selected, or else a gate that comes with it.
   *
   * @param script the switch's, around {@code {}} for its instructions
   */
  public static Revision lever(
      Aim aim, Box box, Swatch paint, String script, Box gate, Swatch gatePaint) {
    Plot plot = aim.plot();
    List<Thing> targets = targets(aim);
    Site site = siteWith(aim.site(box), targets);
    String coat = " " + plot.kit().coat() + " ";
    Revision made =
        site.add(
            edit -> {
              List<String> toggles = new ArrayList<>();
              List<String> taken = new ArrayList<>();
              for (Thing target : targets) {
                toggles.add("toggle " + site.refer(edit, target, taken));
              }
              String own = "";
              if (targets.isEmpty()) {
                String name = plot.work().freshName("gate");
                toggles.add("toggle " + name);
                own = "\nbox " + name + " " + site.box(gate) + coat + gatePaint.use(plot, edit);
              }
              return "box "
                  + site.box(box)
                  + coat
                  + paint.use(plot, edit)
                  + block(script.replace("{}", String.join("; ", toggles)))
                  + own;
            });
    return targets.isEmpty()
        ? made.tell("The switch came with a gate. To work something else, select that first.")
        : made;
  }

  /**
   * What a switch would work: whatever is selected, but for floors and what has a script already.
   */
  private static List<Thing> targets(Aim aim) {
    List<Thing> targets = new ArrayList<>();
    for (Thing thing : aim.plot().toRewrite(aim.selected())) {
      Item item = thing.item();
      boolean floor = aim.plot().isWide(thing.box()) && thing.box().high().y() <= aim.ground().y();
      if (!floor
          && (item == null
              || item instanceof Prop
              || (item instanceof Solid && item.script().isEmpty()))) {
        targets.add(thing);
      }
    }
    return targets;
  }

  /**
   * A switch is repeated for every team only if what it works is too, and then in the same copy.
   */
  private static Site siteWith(Site site, List<Thing> targets) {
    Thing placing = site.placing();
    if (placing == null || targets.isEmpty()) {
      return site;
    }
    Thing root = targets.get(0).chain().get(0);
    boolean together =
        root.keyword().equals("place")
            && !root.equals(targets.get(0))
            && site.plot().work().piece(root).start() == site.plot().work().piece(placing).start();
    for (Thing target : targets) {
      together &= target.chain().get(0).equals(root);
    }
    return together ? new Site(site.plot(), root, site.team()) : Site.inArea(site.plot());
  }

  /** Writes two pads, each of which leads to an entrance beside the other. */
  public static Revision teleporter(Aim aim, Box pad, Swatch paint) {
    Plot plot = aim.plot();
    Site near = aim.site(pad);
    Site site = near.team().isEmpty() ? Site.inArea(plot) : near;
    String first = plot.work().freshName("jump");
    List<String> names =
        List.of(site.unique(first), site.unique(plot.work().freshName("jump", List.of(first))));
    List<Box> pads = List.of(pad, elsewhere(aim, pad));
    return site.add(
            edit -> {
              String coat = " " + plot.kit().coat() + " " + paint.use(plot, edit);
              List<String> lines = new ArrayList<>();
              for (int i = 0; i < 2; i++) {
                String jump =
                    "on touch: goto "
                        + plot.work().nameOf(plot.area().id())
                        + " at "
                        + names.get(1 - i)
                        + EXIT;
                lines.add("box " + names.get(i) + " " + site.box(pads.get(i)) + coat + block(jump));
                Direction way = clearWay(aim, Boxes.foot(pads.get(i)), pad.size().x());
                Point step = Boxes.foot(pads.get(i)).plus(Boxes.step(way, pad.size().x()));
                lines.add(site.entrance(names.get(i) + EXIT, onCell(step), way));
              }
              return String.join("\n", lines);
            })
        .tell("Two pads lead to each other. Drag the far one to where it should come out.");
  }

  /** The middle of the cell that a point is in, where classic style too can stand. */
  public static Point onCell(Point point) {
    int half = Point.CELL / 2;
    return new Point(
        Boxes.snap(point.x() - half, Point.CELL) + half,
        point.y(),
        Boxes.snap(point.z() - half, Point.CELL) + half);
  }

  private static Box elsewhere(Aim aim, Box pad) {
    int width = pad.size().x();
    Point foot = Boxes.foot(pad);
    for (int widths = 4; widths > 2; widths--) {
      Direction way = clearWay(aim, foot, widths * width);
      if (isClear(aim, foot, way, widths * width)) {
        return Boxes.moved(pad, Boxes.step(way, widths * width));
      }
    }
    return Boxes.moved(pad, Boxes.step(clearWay(aim, foot, 3 * width), 3 * width));
  }

  /** The way ahead if there is open, level ground for so far, or else the next that has it. */
  public static Direction clearWay(Aim aim, Point foot, int length) {
    for (int turns = 0; turns < 4; turns++) {
      Direction way = new Placement(turns, Point.ZERO).apply(aim.ahead());
      if (isClear(aim, foot, way, length)) {
        return way;
      }
    }
    return aim.ahead();
  }

  private static boolean isClear(Aim aim, Point foot, Direction way, int length) {
    Probe probe = aim.plot().probe();
    Point end = foot.plus(Boxes.step(way, length));
    boolean free = true;
    for (Item item : aim.plot().items()) {
      free &= !(item instanceof Marker) || Boxes.distance(item.position(), end) > MARKER_ROOM;
    }
    return free
        && probe.towards(foot.plus(new Point(0, Point.CELL / 4, 0)), way, length + Point.CELL)
            == null
        && end.equals(probe.floor(end, Point.CELL / 4));
  }

  /** A size that is given for a wall from west to east, turned to lie across a direction. */
  public static Point across(Direction way, Point size) {
    return way.axis() == 0 ? new Point(size.z(), size.y(), size.x()) : size;
  }

  /** Lines as the block of a statement. */
  public static String block(String lines) {
    return " {\n  " + lines.replace("\n", "\n  ") + "\n}";
  }
}
