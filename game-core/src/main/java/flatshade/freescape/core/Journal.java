package flatshade.freescape.core;

import flatshade.engine.collision.Hit;
import flatshade.engine.collision.Sight;
import flatshade.engine.math.Angle;
import flatshade.engine.math.Numbers;
import flatshade.engine.state.Cache;
import flatshade.engine.state.Ledger;
import flatshade.engine.world.Area;
import flatshade.engine.world.Direction;
import flatshade.engine.world.LiveItem;
import flatshade.engine.world.Point;
import flatshade.engine.world.WorldState;
import flatshade.freescape.core.Crossing.Side;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The crossings that the player has made and the doors that they have seen, for the map. */
public final class Journal {
  /** Of each. Beyond this the map learns no more, and a save stays small. */
  private static final int MOST = 1000;

  private static final int TICKS_BETWEEN_LOOKS = 2;
  private static final int HALF_VIEW_DEGREES = 45;

  private final WorldState state;
  private final Player player;
  private final List<Crossing> crossings = new ArrayList<>();
  private final List<Side> seen = new ArrayList<>();

  /** Where the pass that is running began. However far it then travels is one crossing. */
  private Crossing current = Crossing.BLANK;

  private boolean travelled;
  @Cache private Doorways doors = new Doorways(List.of());
  @Cache private @Nullable Sight sight;
  @Cache private int cachedArea = -1;
  @Cache private final Hit hit = new Hit();

  Journal(WorldState state, Player player) {
    this.state = state;
    this.player = player;
  }

  /** In the order first made. Do not change the list. */
  public List<Crossing> crossings() {
    return crossings;
  }

  /** Do not change the list. */
  public List<Side> doorsSeen() {
    return seen;
  }

  /** Where the player is. */
  public Side here() {
    return here(null);
  }

  private Side here(@Nullable LiveItem door) {
    int feet = Numbers.round(player.feet());
    return new Side(state.area().id(), doors().variant(state), feet, door == null ? -1 : door.id());
  }

  void passBegins() {
    current = new Crossing(here(), null, Side.BLANK);
    travelled = false;
  }

  /** Call just before a script takes the player to an area. */
  void leaving(int areaId) {
    if (!travelled) {
      travelled = true;
      Side from = current.from();
      LiveItem door = doors().nearest(areaId, player.x(), player.y(), player.z());
      if (door != null) {
        current =
            new Crossing(
                new Side(from.area(), from.variant(), from.height(), door.id()),
                Doorways.way(door, player.x(), player.y(), player.z()),
                Side.BLANK);
      }
    }
  }

  void passEnds() {
    Side from = current.from();
    boolean moved = from.area() != state.area().id() || from.variant() != doors().variant(state);
    if (moved && from.area() != Side.BLANK.area()) {
      LiveItem back = doors().nearest(from.area(), player.x(), player.y(), player.z());
      add(new Crossing(from, current.way(), here(travelled ? back : null)));
    }
    current = Crossing.BLANK;
    travelled = false;
  }

  private void add(Crossing made) {
    for (Crossing known : crossings) {
      if (known.from().isSameDoor(made.from())
          && known.to().area() == made.to().area()
          && known.to().variant() == made.to().variant()) {
        return;
      }
    }
    if (crossings.size() < MOST) {
      crossings.add(made);
    }
  }

  /** Looks for one door at a time, in turn. */
  void tick(int clock) {
    List<LiveItem> all = doors().all();
    if (clock % TICKS_BETWEEN_LOOKS != 0 || all.isEmpty() || seen.size() >= MOST) {
      return;
    }
    LiveItem door = all.get(clock / TICKS_BETWEEN_LOOKS % all.size());
    if (!door.visible() || !Doorways.isWalkedThrough(door.item())) {
      return;
    }
    Side side = side(state.area().id(), doors.variant(state), door);
    for (int i = 0; i < seen.size(); i++) {
      if (seen.get(i).isSameDoor(side)) {
        return;
      }
    }
    if (isInView(door)) {
      seen.add(side);
    }
  }

  private static Side side(int areaId, int variant, LiveItem door) {
    return new Side(areaId, variant, door.position().y() / Point.CELL, door.id());
  }

  private boolean isInView(LiveItem door) {
    double dx = middle(door, 0) - player.x();
    double dy = middle(door, 1) - player.y();
    double dz = middle(door, 2) - player.z();
    if (Math.abs(Angle.signed(Angle.heading(dx, dz) - player.yaw())) > HALF_VIEW_DEGREES) {
      return false;
    }
    sight = sight == null ? new Sight(state.present()) : sight;
    return sight.cast(player.x(), player.y(), player.z(), 2 * dx, 2 * dy, 2 * dz, -1, hit)
        && hit.item().equals(door);
  }

  private static double middle(LiveItem door, int axis) {
    return Point.inCells(2 * door.position().on(axis) + door.size().on(axis)) / 2;
  }

  /**
   * A save from before there was a journal says only which areas were visited. Those whose doors
   * lead to each other are taken to have been walked between.
   */
  void guess(Travel travel) {
    for (Area area : state.world().areas()) {
      List<LiveItem> items = travel.visited(area.id()) ? state.items(area.id()) : List.of();
      for (Links.Link link :
          items.isEmpty() ? List.<Links.Link>of() : Links.from(state.world(), area)) {
        LiveItem door = state.find(area.id(), link.door().id());
        int to = link.to().id();
        if (door != null && door.visible() && travel.visited(to) && crossings.size() < MOST) {
          LiveItem back = new Doorways(state.items(to)).nearest(area.id(), 0, 0, 0);
          Direction way = Doorways.way(door, 63.5, 63.5, 63.5);
          if (back != null) {
            add(new Crossing(side(area.id(), 0, door), way, side(to, 0, back)));
          }
        }
      }
    }
  }

  void syncPass(Ledger ledger) {
    current = current.sync(ledger, "current");
    travelled = ledger.flag("travelled", travelled);
  }

  void sync(Ledger ledger) {
    ledger.resize("crossings", crossings, () -> Crossing.BLANK);
    for (int i = 0; i < crossings.size(); i++) {
      crossings.set(i, crossings.get(i).sync(ledger, "crossing." + i));
    }
    ledger.resize("doors-seen", seen, () -> Side.BLANK);
    for (int i = 0; i < seen.size(); i++) {
      seen.set(i, seen.get(i).sync(ledger, "seen." + i));
    }
  }

  private Doorways doors() {
    if (cachedArea != state.area().id()) {
      cachedArea = state.area().id();
      doors = new Doorways(state.present());
      sight = null;
    }
    return doors;
  }
}
