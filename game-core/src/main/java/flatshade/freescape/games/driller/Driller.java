package flatshade.freescape.games.driller;

import flatshade.engine.messages.Message;
import flatshade.engine.script.Trigger;
import flatshade.engine.state.Ledger;
import flatshade.engine.world.Area;
import flatshade.engine.world.LiveItem;
import flatshade.engine.world.Row;
import flatshade.engine.world.World;
import flatshade.freescape.core.Ending;
import flatshade.freescape.core.Player;
import flatshade.freescape.core.References;
import flatshade.freescape.core.Rules;
import flatshade.freescape.core.Simulation;
import flatshade.freescape.core.Verb;
import flatshade.freescape.core.WorldSettings;
import flatshade.freescape.core.panel.Notice;
import flatshade.freescape.core.panel.Sounds;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Make every sector safe by standing a rig over its gas, before time or energy runs out. */
public final class Driller extends Rules {
  public static final Verb DRILL = new Verb("drill", 1 << 19);
  public static final Verb COLLECT = new Verb("collect", 1 << 20);

  static final int FIRST_SKANNER_PART = 248;
  static final int FIRST_FLAME_PART = 251;
  static final int FIRST_RIG_PART = 253;
  static final int LAST_RIG_PART = 255;

  private static final int MINUTES_PLAYED = 30;
  private static final int MINUTES_HERE = 31;
  private static final int SAFE_SECTORS = 32;
  private static final int IN_SECTOR_BIT = 31;
  private static final int IN_JET_BIT = 32;
  private static final int RIG_ENERGY = 5;
  private static final int MINUTE = 60 * Simulation.TICKS_PER_SECOND;

  private final List<Sector> sectors = new ArrayList<>();
  private final int sectorsToWin;

  /** The energy that comes back by itself; with 0, energy drains by the minute instead. */
  private final int recharge;

  /** The bit that tells scripts whether the player's sector is safe, or -1. */
  private final int safeBit;

  private int parkedEnergy;
  private int parkedShield;
  private int minutesSeen;

  Driller(Simulation simulation) {
    super(simulation);
    World world = simulation.world();
    for (Area area : world.areas()) {
      Row gas = Row.first(area.rows(), "gas");
      if (gas != null && area.id() != Area.SHARED) {
        sectors.add(new Sector(area.id(), gas, simulation.seed()));
      }
    }
    sectorsToWin = WorldSettings.read(world, "sectors", 0, 1, 255, Math.min(255, sectors.size()));
    recharge = WorldSettings.read(world, "recharge", 0, 1, Player.FULL, 0);
    Row bit = Row.first(world.rows(), "safe-bit");
    safeBit = bit == null ? -1 : References.bit(world, bit, 0);
    setGauges(
        WorldSettings.read(world, "probe", 0, 0, Player.FULL, 48),
        WorldSettings.read(world, "probe", 1, 0, Player.FULL, 50));
    parkedEnergy = WorldSettings.read(world, "jet", 0, 0, Player.FULL, 29);
    parkedShield = WorldSettings.read(world, "jet", 1, 0, Player.FULL, 34);
    if (Row.first(world.rows(), "start-in-jet") != null) {
      swapVehicle();
    }
  }

  /** Null for an area that has no gas. */
  public @Nullable Sector sector(int areaId) {
    for (int i = 0; i < sectors.size(); i++) {
      if (sectors.get(i).areaId() == areaId) {
        return sectors.get(i);
      }
    }
    return null;
  }

  /** How many sectors are safe. */
  @Override
  public int progress() {
    return state.variable(SAFE_SECTORS);
  }

  @Override
  public Message goal() {
    return sectorsToWin > 0
        ? Message.of("freescape.driller.goal", progress(), sectorsToWin)
        : Message.NONE;
  }

  @Override
  public List<Message> openingCard() {
    return List.of(
        Message.of("freescape.driller.card.task", sectorsToWin),
        Message.of("freescape.driller.card.rigs"),
        Message.of("freescape.driller.card.upkeep"));
  }

  @Override
  public List<Message> closingCard() {
    Ending how = simulation.ending();
    String id =
        switch (how == null ? "" : how.key()) {
          case "won" -> "freescape.driller.card.saved";
          case "shield" -> "freescape.driller.card.shield";
          case "energy" -> "freescape.driller.card.energy";
          case "time" -> "freescape.driller.card.time";
          case "fall" -> "freescape.driller.card.fall";
          default -> "";
        };
    return id.isEmpty() ? List.of() : List.of(Message.of(id));
  }

  @Override
  public boolean solved(int areaId) {
    Sector sector = sector(areaId);
    return sector != null && sector.safe();
  }

  /** Why the rig here has not made its sector safe; nothing if it has, or there is none. */
  public Message shortfall() {
    Sector sector = here();
    if (sector == null || !sector.hasRig() || sector.safe()) {
      return Message.NONE;
    }
    return sector.percent() == 0
        ? Message.of("freescape.driller.rig-dry", Sector.SAFE_PERCENT)
        : Message.of("freescape.driller.rig-weak", sector.percent(), Sector.SAFE_PERCENT);
  }

  /** Where a rig would stand if the player drilled now, and why it cannot. */
  public RigSite site() {
    RigSite site = RigSite.ahead(state, player);
    Sector sector = here();
    RigSite.Problem problem =
        sector == null
            ? RigSite.Problem.NOT_A_SECTOR
            : sector.hasRig() ? RigSite.Problem.RIG_ALREADY_HERE : vehicleProblem();
    return problem == null ? site : new RigSite(site.x(), site.y(), site.z(), problem, null);
  }

  private RigSite.@Nullable Problem vehicleProblem() {
    return player.flying()
        ? RigSite.Problem.IN_JET
        : player.energy() < RIG_ENERGY ? RigSite.Problem.LOW_ENERGY : null;
  }

  private @Nullable Sector here() {
    return sector(state.area().id());
  }

  @Override
  protected void perform(Verb verb) {
    if (verb.equals(DRILL)) {
      drill();
    } else {
      collect();
    }
    simulation.moved(null, false);
  }

  private void drill() {
    RigSite site = site();
    RigSite.Problem problem = site.problem();
    Sector sector = here();
    simulation.panel().clearMessages();
    if (problem != null) {
      simulation.panel().say(problem.notice);
    } else if (sector != null) {
      sector.placeRig(site);
      work(DrillerNotices.RIG_PLACED);
      reportStrike(sector);
    }
    showRig();
    if (simulation.ending() == null) {
      showStatus();
    }
  }

  private void reportStrike(Sector sector) {
    if (sector.percent() == 0) {
      simulation.panel().say(DrillerNotices.NO_GAS);
      return;
    }
    simulation.panel().say(DrillerNotices.GAS_AMOUNT, sector.cubicFeet());
    simulation.panel().say(DrillerNotices.GAS_SHARE, sector.percent());
    addScore(sector.score());
    if (sector.safe()) {
      increment(SAFE_SECTORS);
      if (progress() >= sectorsToWin) {
        end(Ending.WON);
      }
    }
  }

  private void collect() {
    Sector sector = here();
    RigSite.Problem problem = vehicleProblem();
    simulation.panel().clearMessages();
    if (sector == null || !sector.hasRig()) {
      simulation
          .panel()
          .say(sector == null ? DrillerNotices.NOT_A_SECTOR : DrillerNotices.NO_RIG_HERE);
    } else if (problem != null) {
      simulation.panel().say(problem.notice);
    } else {
      addScore(-sector.score());
      state.setVariable(SAFE_SECTORS, progress() - (sector.safe() ? 1 : 0));
      sector.removeRig();
      work(DrillerNotices.RIG_COLLECTED);
    }
    showRig();
    showStatus();
  }

  private void work(Notice result) {
    addEnergy(-RIG_ENERGY);
    simulation.panel().say(DrillerNotices.WORKING);
    simulation.panel().sound(Sounds.MACHINE);
    simulation.panel().say(result);
  }

  private void markSafety() {
    if (safeBit >= 0) {
      state.setBit(safeBit, solved(state.area().id()));
    }
  }

  private void showRig() {
    markSafety();
    Sector sector = here();
    for (LiveItem part : state.items(Area.SHARED)) {
      if (part.id() >= FIRST_FLAME_PART && part.id() <= LAST_RIG_PART) {
        if (sector != null && sector.hasRig()) {
          part.moveTo(part.item().position().plus(sector.rigCorner()));
          part.restore(part.id() >= FIRST_RIG_PART || sector.percent() > 0, false);
        } else {
          part.moveTo(part.item().position());
          part.restore(false, false);
        }
      }
    }
  }

  @Override
  protected void showStatus() {
    Sector sector = here();
    Notice status =
        sector != null && sector.safe() ? DrillerNotices.SECTOR_SAFE : DrillerNotices.SECTOR_UNSAFE;
    simulation.panel().setStatus(sector == null ? DrillerNotices.NOT_A_SECTOR : status);
  }

  @Override
  protected void entered(boolean firstVisit) {
    state.setVariable(MINUTES_HERE, 0);
    minutesSeen = 0;
    state.setBit(IN_SECTOR_BIT, here() != null);
    for (LiveItem part : state.items(Area.SHARED)) {
      if (part.id() >= FIRST_SKANNER_PART && part.id() < FIRST_FLAME_PART) {
        part.restore(false, false);
      }
    }
    showRig();
    showStatus();
  }

  /** The countdown's minute turns over one second into the game, and every minute after. */
  @Override
  protected void tick(int clock) {
    // A save need not have the bit.
    markSafety();
    if (clock % Simulation.TICKS_PER_SECOND == 0 && player.energy() < recharge) {
      addEnergy(1);
    }
    if (clock % MINUTE == Simulation.TICKS_PER_SECOND) {
      if (recharge == 0) {
        addEnergy(-1);
      }
      if (simulation.ending() == null) {
        increment(MINUTES_PLAYED);
        increment(MINUTES_HERE);
      }
    }
  }

  @Override
  protected int takeDueTriggers() {
    boolean due = state.variable(MINUTES_HERE) != minutesSeen;
    minutesSeen = state.variable(MINUTES_HERE);
    return due ? Trigger.TOUCH.bit() : 0;
  }

  @Override
  protected void swapVehicle() {
    int energy = player.energy();
    int shield = player.shield();
    setGauges(parkedEnergy, parkedShield);
    parkedEnergy = energy;
    parkedShield = shield;
    setFlying(!player.flying());
    state.setBit(IN_JET_BIT, player.flying());
  }

  @Override
  protected void syncOwn(Ledger ledger) {
    parkedEnergy = ledger.entry("parked-energy", parkedEnergy, 0, Player.FULL);
    parkedShield = ledger.entry("parked-shield", parkedShield, 0, Player.FULL);
    minutesSeen = ledger.entry("minutes-seen", minutesSeen, 0, 255);
    for (Sector sector : sectors) {
      sector.sync(ledger);
    }
  }
}
