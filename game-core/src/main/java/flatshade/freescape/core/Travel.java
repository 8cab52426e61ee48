package flatshade.freescape.core;

import flatshade.engine.BadInput;
import flatshade.engine.messages.Message;
import flatshade.engine.state.Cache;
import flatshade.engine.state.Fixed;
import flatshade.engine.state.Ledger;
import flatshade.engine.world.Area;
import flatshade.engine.world.Entrance;
import flatshade.engine.world.Item;
import flatshade.engine.world.LiveItem;
import flatshade.engine.world.Point;
import flatshade.engine.world.Row;
import flatshade.engine.world.World;
import flatshade.freescape.core.panel.PanelEvent;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Takes the player from area to area, and remembers where they have been. */
public final class Travel {

  private final Simulation simulation;
  private final Set<Integer> visited = new LinkedHashSet<>();
  @Fixed private final @Nullable Area endArea;
  private final int endEntrance;
  @Cache private int arrivals;
  @Cache private int left;

  Travel(Simulation simulation) {
    this.simulation = simulation;
    Row row = Row.first(simulation.world().rows(), "end-area");
    endArea = row == null ? null : References.area(simulation.world(), row, 0);
    endEntrance = row == null || endArea == null ? 0 : endEntrance(row, endArea);
  }

  private static int endEntrance(Row row, Area area) {
    if (row.values().size() > 1 && !row.text(1).equals("0")) {
      return References.item(area, row, 1).id();
    }
    Entrance first = firstEntrance(area);
    return first == null ? 0 : first.id();
  }

  /** Goes up whenever the player is put somewhere, so that a view knows not to glide there. */
  public int arrivals() {
    return arrivals;
  }

  /** The id of the area just left. It holds only while the rules are placing the player. */
  public int left() {
    return left;
  }

  public boolean visited(int areaId) {
    return visited.contains(areaId);
  }

  /** The current area's name. An end scene named "0 ..." shows the progress made in its place. */
  public String areaName() {
    Area area = simulation.state().area();
    String name = area.name();
    boolean counts = endArea != null && area.id() == endArea.id() && name.startsWith("0 ");
    return counts ? simulation.rules().progress() + name.substring(1) : name;
  }

  /**
   * Moves the player to an entrance, running no script.
   *
   * @param entrance its id, or -1 for the area's first
   * @throws BadInput if there is no such area or entrance
   */
  public void jumpTo(int areaId, int entrance) {
    Area area = requireArea(areaId);
    List<String> ids = new ArrayList<>();
    for (Area holder : simulation.world().areas()) {
      for (Item item : holder.items()) {
        if (item instanceof Entrance && (holder.id() == areaId || holder.id() == Area.SHARED)) {
          ids.add(Integer.toString(item.id()));
        }
      }
    }
    if (entrance >= 0 && !ids.contains(Integer.toString(entrance))) {
      throw new BadInput(
          Message.of(
              ids.isEmpty() ? "freescape.start.no-entrances" : "freescape.start.no-entrance-id",
              areaId,
              entrance,
              String.join(", ", ids)));
    }
    enter(areaId);
    standAt(entrance < 0 ? firstEntrance(area) : findEntrance(entrance));
  }

  /** Moves the player to an area, running no script; the caller then says where in it. */
  public void jumpTo(int areaId) {
    enter(requireArea(areaId).id());
  }

  void start() {
    World world = simulation.world();
    visited.add(world.startArea());
    enter(world.startArea());
    Entrance entrance = findEntrance(world.startEntrance());
    standAt(entrance != null ? entrance : firstEntrance(simulation.state().area()));
  }

  /** False, with nothing changed, if there is no such area. */
  boolean goTo(int areaId, int entranceId) {
    if (!enter(areaId)) {
      return false;
    }
    Entrance entrance = findEntrance(entranceId);
    if (entrance != null) {
      standAt(entrance);
    } else {
      simulation.rules().crossEdge();
    }
    return true;
  }

  void enterEndArea() {
    if (endArea != null) {
      enter(endArea.id());
      standAt(findEntrance(endEntrance));
    }
  }

  boolean enter(int areaId) {
    left = simulation.state().area().id();
    if (!simulation.state().enter(areaId)) {
      return false;
    }
    boolean firstVisit = visited.add(areaId);
    arrivals++;
    simulation.pens().restore();
    simulation.sensors().restart();
    simulation.panel().overtake();
    simulation.panel().report(PanelEvent.Kind.ARRIVAL, areaId, null);
    simulation.rules().entered(firstVisit);
    return true;
  }

  void sync(Ledger ledger) {
    for (Area area : simulation.world().areas()) {
      if (ledger.flag("visited." + area.id(), visited(area.id()))) {
        visited.add(area.id());
      } else {
        visited.remove(area.id());
      }
    }
  }

  /** The player is somewhere else without having travelled. */
  void noteJump() {
    arrivals++;
  }

  private Area requireArea(int areaId) {
    Area area = simulation.world().area(areaId);
    if (area != null && areaId != Area.SHARED) {
      return area;
    }
    List<String> ids = new ArrayList<>();
    for (Area each : simulation.world().areas()) {
      if (each.id() != Area.SHARED) {
        ids.add(Integer.toString(each.id()));
      }
    }
    throw new BadInput(Message.of("freescape.start.no-area-id", areaId, String.join(", ", ids)));
  }

  /** Shared entrances come first, as in any look-up; a solid with the same id does not hide one. */
  private @Nullable Entrance findEntrance(int id) {
    Entrance found = null;
    for (LiveItem item : simulation.state().present()) {
      if (item.id() == id
          && item.item() instanceof Entrance entrance
          && (found == null || item.shared())) {
        found = entrance;
      }
    }
    return found;
  }

  private static @Nullable Entrance firstEntrance(Area area) {
    for (Item item : area.items()) {
      if (item instanceof Entrance entrance) {
        return entrance;
      }
    }
    return null;
  }

  /** With no entrance to go by, the player stands in the middle, on the usual floor. */
  private void standAt(@Nullable Entrance entrance) {
    Player player = simulation.player();
    Point at = entrance == null ? Point.cells(63, 1, 63) : entrance.position();
    player.moveTo(
        at.x() == AreaSize.KEEP ? player.x() : Point.inCells(at.x()) + 0.5,
        at.y() == AreaSize.KEEP ? player.y() : Point.inCells(at.y()) + player.bodyHeight() - 0.5,
        at.z() == AreaSize.KEEP ? player.z() : Point.inCells(at.z()) + 0.5);
    if (entrance != null
        && at.x() != AreaSize.KEEP
        && at.y() != AreaSize.KEEP
        && at.z() != AreaSize.KEEP) {
      player.face(
          entrance.yaw(), entrance.pitch(), simulation.title().onFoot() ? 0 : entrance.roll());
    }
  }
}
