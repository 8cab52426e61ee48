package flatshade.stackmates.check;

import flatshade.engine.check.Changes;
import flatshade.engine.check.Findings;
import flatshade.engine.collision.Body;
import flatshade.engine.collision.Hit;
import flatshade.engine.math.Numbers;
import flatshade.engine.script.Instruction;
import flatshade.engine.script.Opcode;
import flatshade.engine.script.Script;
import flatshade.engine.script.Trigger;
import flatshade.engine.world.Area;
import flatshade.engine.world.Entrance;
import flatshade.engine.world.Item;
import flatshade.engine.world.LiveItem;
import flatshade.engine.world.Marker;
import flatshade.engine.world.Point;
import flatshade.engine.world.Row;
import flatshade.engine.world.WorldState;
import flatshade.stackmates.arena.Arena;
import flatshade.stackmates.arena.Place;
import flatshade.stackmates.arena.Terrain;
import flatshade.stackmates.content.Measures;
import java.util.ArrayList;
import java.util.List;

/** Looks at what each marker stands on, and at what else stands there. */
final class Footings {
  /** Half the width of a pad, and how far from its middle those of its slots are. */
  private static final double PAD = 1;

  private static final double SLOT = 0.5;
  private static final double DOORSTEP = 2.6;
  private static final double KNEE = Measures.STEP_HEIGHT;
  private static final List<String> POINTS = List.of("drop", "pen", "post", "ball", "fixture");

  private final Area area;
  private final Terrain terrain;
  private final Changes changes;
  private final Findings findings;
  private final List<Marker> markers = new ArrayList<>();

  Footings(Arena arena, Findings findings) {
    this.findings = findings;
    area = arena.area();
    changes = new Changes(arena.world());
    terrain = new Terrain(new WorldState(arena.world()), arena.bounds());
    for (Item item : area.items()) {
      if (item instanceof Marker marker) {
        markers.add(marker);
      }
    }
  }

  void run() {
    for (Marker marker : markers) {
      if (!findOverlap(marker)) {
        examine(marker);
      }
      findUnread(marker);
    }
    for (Item item : area.items()) {
      if (item instanceof Entrance) {
        Place exit = terrain.entrance(item.id());
        if (exit != null && isWater(exit.x(), exit.y(), exit.z())) {
          findings.warnThat(area, item, "has no ground under it");
        }
      }
    }
  }

  private boolean findOverlap(Marker marker) {
    String kind = marker.kind().keyword();
    boolean earlier = true;
    for (Marker other : markers) {
      String otherKind = other.kind().keyword();
      earlier &= !other.equals(marker);
      boolean counts =
          switch (otherKind) {
            case "base" ->
                kind.equals("base") ? earlier : kind.equals("pad") || POINTS.contains(kind);
            case "pad" -> kind.equals("pad") ? earlier : kind.equals("fixture");
            default -> false;
          };
      Point apart = marker.position().minus(other.position());
      if (counts
          && Math.abs(Point.inCells(apart.y())) < Place.HEADROOM
          && Point.inCells(Math.max(Math.abs(apart.x()), Math.abs(apart.z())))
              < halfWidth(kind) + halfWidth(otherKind)) {
        findings.warnThat(
            area,
            marker,
            (otherKind.equals("base") ? "is inside " : "is on ")
                + Findings.describe(other)
                + ", which is "
                + Numbers.round(2 * halfWidth(otherKind))
                + " cells square");
        return true;
      }
    }
    return false;
  }

  private static double halfWidth(String kind) {
    return kind.equals("base") ? Measures.BASE_RADIUS : kind.equals("pad") ? PAD : 0;
  }

  private void examine(Marker marker) {
    Place place = Place.of(marker, 0);
    String kind = marker.kind().keyword();
    String fault = whyUnfit(place.x(), place.y(), place.z());
    if (kind.equals("fixture") && !fault.isEmpty()) {
      findings.warnThat(area, marker, "is " + fault);
    }
    // Of any other marker, the search for a way to it has said so.
    if (!fault.isEmpty() || !List.of("base", "pad", "drop").contains(kind)) {
      return;
    }
    for (int slot = 0; kind.equals("pad") && fault.isEmpty() && slot < 4; slot++) {
      fault =
          whyUnfit(
              place.x() + (slot % 2 == 0 ? SLOT : -SLOT),
              place.y(),
              place.z() + (slot < 2 ? SLOT : -SLOT));
    }
    Place door = place.ahead(DOORSTEP);
    String doorstep = kind.equals("base") ? whyUnfit(door.x(), door.y() + KNEE, door.z()) : "";
    Hit hit = new Hit();
    if (!fault.isEmpty()) {
      findings.warnThat(area, marker, "is partly " + fault + "; it is 2 cells square");
    } else if (!doorstep.isEmpty()) {
      findings.warnThat(area, marker, "has its doorstep " + doorstep + "; turn it with 'facing'");
    } else if (terrain.space().ray(place.x(), place.y() + KNEE, place.z(), 0, -2 * KNEE, 0, hit)
        && isTrap(hit.item().script())) {
      findings.warnThat(
          area,
          marker,
          "stands on "
              + Findings.describe(hit.item().item())
              + ", which hurts or moves whoever steps on it");
    }
  }

  /** Empty if something can stand there. */
  private String whyUnfit(double x, double y, double z) {
    LiveItem solid = terrain.space().overlap(new Body(0.01, 0.01).moveTo(x, y + KNEE, z));
    if (solid != null && changes.isPermanent(area, solid.item())) {
      return "inside " + Findings.describe(solid.item());
    }
    return isWater(x, y, z) ? "over the water" : "";
  }

  private boolean isWater(double x, double y, double z) {
    return terrain.groundAt(x, y + KNEE, z) == Terrain.NO_GROUND;
  }

  private static boolean isTrap(Script script) {
    for (Instruction step : script.instructions()) {
      if (step.trigger() == Trigger.TOUCH && step.opcode().isTest()) {
        return false;
      } else if (step.trigger() == Trigger.TOUCH
          && (step.opcode() == Opcode.GOTO
              || (step.opcode() == Opcode.ADDSHIELD && step.first() < 0))) {
        return true;
      }
    }
    return false;
  }

  private void findUnread(Marker marker) {
    Row kind = marker.kind();
    if (List.of("post", "ball").contains(kind.keyword()) && kind.values().size() == 1) {
      findings.warnThat(
          area,
          marker,
          "is never used: a " + kind.keyword() + " belongs to no team, and takes no number");
    } else if (List.of("pen", "ball").contains(kind.keyword())) {
      for (Marker other : markers.subList(0, markers.indexOf(marker))) {
        if (other.kind().equals(kind)) {
          findings.warnThat(area, marker, "is never used: only the first is");
        }
      }
    }
  }
}
