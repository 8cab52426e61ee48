package flatshade.freescape.games.driller.check;

import flatshade.engine.check.Changes;
import flatshade.engine.check.Findings;
import flatshade.engine.check.Staging;
import flatshade.engine.check.Step;
import flatshade.engine.math.Numbers;
import flatshade.engine.script.Opcode;
import flatshade.engine.world.Area;
import flatshade.engine.world.Entrance;
import flatshade.engine.world.Item;
import flatshade.engine.world.LiveItem;
import flatshade.engine.world.Point;
import flatshade.engine.world.Row;
import flatshade.engine.world.World;
import flatshade.freescape.check.ground.Drive;
import flatshade.freescape.core.Player;
import flatshade.freescape.core.Simulation;
import flatshade.freescape.core.WorldSettings;
import flatshade.freescape.games.driller.Driller;
import flatshade.freescape.games.driller.DrillerTitle;
import flatshade.freescape.games.driller.RigSite;
import flatshade.freescape.games.driller.Sector;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Looks, in each sector, for a place that the probe can drive to and drill the gas from. */
public final class GasCheck {
  /** No rig's centre is further than this from the probe, counted along the axes. */
  private static final int RIG_REACH = RigSite.WIDTH;

  /** Objects to judge a move or a site against, in all; it keeps a huge world quick. */
  private static final int MOST_EFFORT = 40_000_000;

  /** Keeping track of a spot costs about as much as judging this many objects. */
  private static final int EFFORT_PER_SPOT = 60;

  private final Simulation simulation;
  private final Driller driller;
  private final World world;
  private final Changes changes;
  private final List<Step> steps;
  private double effort;

  /** For a world whose rules are Driller's. */
  public GasCheck(World written) {
    this.simulation = Simulation.start(new DrillerTitle(), inFullProbe(written), 0);
    this.driller = (Driller) simulation.rules();
    this.world = simulation.world();
    this.changes = new Changes(world);
    this.steps = Step.all(world);
  }

  /** So that only the lie of the land can make a site unsuitable. */
  private static World inFullProbe(World world) {
    List<Row> rows = new ArrayList<>(world.rows());
    rows.removeIf(row -> List.of("start-in-jet", "probe").contains(row.keyword()));
    return world.with(world.areas(), rows);
  }

  public void run(Findings findings) {
    for (Area area : world.areas()) {
      Sector sector = driller.sector(area.id());
      Row gas = Row.first(area.rows(), "gas");
      if (sector == null || gas == null || canDrill(area, sector, gas.whole(2, 0, 255))) {
        continue;
      }
      if (effort > MOST_EFFORT) {
        findings.warn(gas.origin(), area, "the world is too large to check this gas");
        return;
      }
      String cause =
          "no rig can reach this gas: the probe cannot get to level, clear ground (12 by 12 cells,"
              + " 23 high) within half of its radius";
      findings.add(true, gas.origin(), area, Point.cells(sector.gasX(), 0, sector.gasZ()), cause);
    }
  }

  private boolean canDrill(Area area, Sector sector, int radius) {
    simulation.travel().jumpTo(area.id());
    effort += steps.size() + area.items().size();
    WorldSettings settings = simulation.settings();
    // Without the shared objects, since the rig is one of them.
    Drive drive =
        new Drive(
            World.of(area), area, changes, settings.climb(), settings.fall(), MOST_EFFORT - effort);
    drive.aimAt(sector.gasX(), sector.gasZ());
    addArrivals(area, drive);
    boolean found = false;
    for (Drive.Spot spot = drive.next();
        spot != null && !found && effort + drive.effort() <= MOST_EFFORT;
        spot = drive.next()) {
      effort += EFFORT_PER_SPOT;
      found =
          drive.distance(spot) <= radius / 2 + RIG_REACH + 1 && canDrillFrom(spot, area, sector);
    }
    effort += drive.effort();
    return found;
  }

  private void addArrivals(Area area, Drive drive) {
    Set<Integer> entrances = new LinkedHashSet<>();
    if (area.id() == world.startArea()) {
      entrances.add(world.startEntrance());
    }
    for (Step step : steps) {
      Area home = step.home();
      Item owner = step.owner();
      if (step.opcode() == Opcode.GOTO && step.instruction().first() == area.id()) {
        entrances.add(step.instruction().second());
      } else if (step.opcode() == Opcode.SWAPJET && (home == null || home.id() == area.id())) {
        // Whoever leaves the jet is in the probe wherever they had flown to.
        drive.startAround(owner);
      }
    }
    for (int id : entrances) {
      LiveItem found = simulation.state().find(0, id);
      if (found != null && found.item() instanceof Entrance entrance) {
        drive.startAt(entrance.position());
      } else if (area.id() == world.startArea() && id == world.startEntrance()) {
        drive.startAround(null);
      } else {
        drive.startAlongEdges();
      }
    }
  }

  /** Whatever a script can change is kept if it is underfoot, and cleared away if it is not. */
  private boolean canDrillFrom(Drive.Spot spot, Area area, Sector sector) {
    int level = Numbers.round(spot.y()) * Point.CELL;
    Staging.arrange(
        simulation.state(),
        area,
        item ->
            item.position().y() + item.size().y() <= level
                ? changes.canBeThere(area, item)
                : changes.isPermanent(area, item));
    Player player = simulation.player();
    player.moveTo(spot.x() + 0.5, spot.y() + player.bodyHeight() - 0.5, spot.z() + 0.5);
    for (int yaw = 0; yaw < 360; yaw += 45) {
      effort += area.items().size();
      player.face(yaw, 0, 0);
      RigSite site = driller.site();
      if (site.problem() == null && sector.safeAt(site)) {
        return true;
      }
    }
    return false;
  }
}
