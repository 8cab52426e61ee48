package flatshade.engine.world;

import flatshade.engine.BadInput;
import flatshade.engine.script.Memory;
import flatshade.engine.script.Script;
import flatshade.engine.state.Cache;
import flatshade.engine.state.Ledger;
import flatshade.engine.state.Stateful;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What scripts can change in a world: the current area, each item's state, variables and bits. */
public final class WorldState implements Memory, Stateful {
  /** How many variables there are, and how many bits. */
  public static final int SLOTS = 256;

  private final World world;
  private final int ticksPerSecond;
  private final List<AreaItems> areas = new ArrayList<>();
  @Cache private final List<LiveItem> shared;
  @Cache private final List<Script> allScripts = new ArrayList<>();
  private final int[] variables = new int[SLOTS];
  private final boolean[] bits = new boolean[SLOTS];
  private Area area;
  @Cache private List<LiveItem> present = List.of();
  @Cache private final List<LiveAnimation> animations = new ArrayList<>();
  @Cache private int revision;
  @Cache private int moves;

  /** A new game, in the world's start area. */
  public WorldState(World world) {
    this(world, Leg.TICKS_PER_SECOND);
  }

  /** The same, for a game that ticks its animations at a rate of its own. */
  public WorldState(World world, int ticksPerSecond) {
    this.ticksPerSecond = ticksPerSecond;
    this.world = world;
    for (Area each : world.areas()) {
      areas.add(new AreaItems(this, each));
    }
    shared = items(Area.SHARED);
    Area start = world.area(world.startArea());
    if (start == null || start.id() == Area.SHARED) {
      throw new BadInput("The world starts in area " + world.startArea() + ", which it lacks.");
    }
    area = start;
    enter(start.id());
  }

  public World world() {
    return world;
  }

  public Area area() {
    return area;
  }

  /** Makes an area the current one. False, with nothing changed, if there is none to enter. */
  public boolean enter(int areaId) {
    Area next = world.area(areaId);
    if (next == null || areaId == Area.SHARED) {
      return false;
    }
    area = next;
    present = new ArrayList<>(items(areaId));
    present.addAll(shared);
    animations.clear();
    animations.addAll(animations(areaId));
    animations.addAll(animations(Area.SHARED));
    noteChange();
    return true;
  }

  /** The current area's items and then the shared ones, shown or not. Do not change the list. */
  public List<LiveItem> present() {
    return present;
  }

  /** The animations that are present, which alone are played. Do not change the list. */
  public List<LiveAnimation> animations() {
    return animations;
  }

  /** One area's own animations. Do not change the list. */
  public List<LiveAnimation> animations(int areaId) {
    AreaItems found = itemsOf(areaId);
    return found == null ? List.of() : found.animations;
  }

  /** One area's own items; empty if there is no such area. Do not change the list. */
  public List<LiveItem> items(int areaId) {
    AreaItems found = itemsOf(areaId);
    return found == null ? List.of() : found.inOrder;
  }

  private @Nullable AreaItems itemsOf(int areaId) {
    for (int i = 0; i < areas.size(); i++) {
      if (areas.get(i).areaId == areaId) {
        return areas.get(i);
      }
    }
    return null;
  }

  /** Goes up whenever an area is entered or an item changes, so that views know when to look. */
  public int revision() {
    return revision;
  }

  /** The same, but for movement: it goes up only as things come and go. */
  public int showings() {
    return revision - moves;
  }

  public int ticksPerSecond() {
    return ticksPerSecond;
  }

  void noteMove() {
    moves++;
    revision++;
  }

  void noteChange() {
    revision++;
  }

  @Override
  public @Nullable LiveItem find(int areaId, int id) {
    LiveItem found = firstWithId(areaId == 0 ? Area.SHARED : areaId, id);
    return found != null || areaId != 0 ? found : firstWithId(area.id(), id);
  }

  private @Nullable LiveItem firstWithId(int areaId, int id) {
    AreaItems found = itemsOf(areaId);
    return found == null ? null : found.firstWithId(id);
  }

  @Override
  public int variable(int number) {
    return variables[number];
  }

  @Override
  public void setVariable(int number, int value) {
    variables[number] = value & 0xFF;
  }

  @Override
  public boolean bit(int number) {
    return bits[number];
  }

  @Override
  public void setBit(int number, boolean value) {
    bits[number] = value;
  }

  @Override
  public List<Script> worldScripts() {
    return world.scripts();
  }

  @Override
  public List<Script> areaScripts() {
    return area.scripts();
  }

  @Override
  public List<Script> allScripts() {
    if (allScripts.isEmpty()) {
      allScripts.add(Script.NONE);
      allScripts.addAll(world.scripts());
      for (Area each : world.areas()) {
        allScripts.addAll(each.scripts());
        for (Item item : each.items()) {
          allScripts.addAll(item.scripts());
        }
      }
    }
    return allScripts;
  }

  @Override
  public void sync(Ledger ledger) {
    int areaId = ledger.count("area", area.id());
    if (areaId != area.id() && !enter(areaId)) {
      throw new BadInput("The snapshot is in area " + areaId + ", which this world lacks.");
    }
    ledger.numbers("variables", variables);
    ledger.flags("bits", bits);
    for (AreaItems items : areas) {
      ledger.each(items.inOrder);
    }
    syncAnimations(ledger);
  }

  /** Lists how far every animation has got, under names that a save can use. */
  public void syncAnimations(Ledger ledger) {
    for (AreaItems items : areas) {
      ledger.each(items.animations);
    }
  }
}
