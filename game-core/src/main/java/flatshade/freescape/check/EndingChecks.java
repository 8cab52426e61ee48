package flatshade.freescape.check;

import flatshade.engine.check.Findings;
import flatshade.engine.check.Prospects;
import flatshade.engine.check.Step;
import flatshade.engine.script.Instruction;
import flatshade.engine.script.Opcode;
import flatshade.engine.world.Area;
import flatshade.engine.world.Item;
import flatshade.engine.world.Origin;
import flatshade.engine.world.Row;
import flatshade.engine.world.Sensor;
import flatshade.engine.world.World;
import flatshade.engine.world.text.syntax.Vocabulary;
import flatshade.freescape.core.Ending;
import flatshade.freescape.core.Player;
import flatshade.freescape.core.References;
import flatshade.freescape.core.Simulation;
import flatshade.freescape.games.darkside.DarkSideTitle;
import flatshade.freescape.games.driller.DrillerTitle;
import flatshade.freescape.games.plain.GaugeRow;
import flatshade.freescape.styles.modern.Modern;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;

/** Looks for games that cannot be won, and for those that are over as soon as they begin. */
final class EndingChecks {
  private static final int RIG_ENERGY = 5;

  /** A game that ends within this, with the player only turning on the spot, cannot be played. */
  private static final int OPENING_SECONDS = 3;

  private final World world;
  private final Rulebook rulebook;
  private final Prospects prospects;
  private final Origin rules;
  private final Findings findings;

  /**
   * @param rules where the world names them
   */
  EndingChecks(
      World world, Rulebook rulebook, Prospects prospects, Origin rules, Findings findings) {
    this.world = world;
    this.rulebook = rulebook;
    this.prospects = prospects;
    this.rules = rules;
    this.findings = findings;
  }

  void findNoWin(Function<Instruction, Origin> origins) {
    if (can(rulebook::isWonBy)) {
      return;
    }
    for (Step step : Step.all(world)) {
      if (rulebook.isWonBy(step)) {
        findings.warn(
            origins.apply(step.instruction()),
            step,
            "the game cannot be won: nothing that the player can do leads to this");
        return;
      }
    }
    switch (world.rules()) {
      case DrillerTitle.NAME -> findUndrillable();
      case DarkSideTitle.NAME ->
          insist(
              count("tower", false) > 0, rules, "it has no 'tower' row, and no script says 'win'");
      default ->
          insist(
              false,
              rules,
              rulebook.winningBit() == Rulebook.NO_BIT
                  ? "no script says 'win'"
                  : "no script says 'win', or sets bit " + rulebook.winningBit());
    }
  }

  private void findUndrillable() {
    int sectors = count("gas", false);
    Row asked = Row.first(world.rows(), "sectors");
    int needed = asked == null ? sectors : asked.whole(0, 1, 255);
    int reached = count("gas", true);
    Row probe = Row.first(world.rows(), "probe");
    int energy = probe == null ? 48 : probe.whole(0, 0, Player.FULL);
    Row recharge = Row.first(world.rows(), "recharge");
    boolean refuels =
        (recharge != null && recharge.whole(0, 1, Player.FULL) >= RIG_ENERGY)
            || can(step -> step.opcode() == Opcode.ADDENERGY && step.instruction().first() > 0);
    Row jet = Row.first(world.rows(), "start-in-jet");
    insist(sectors > 0, rules, "no area has a 'gas' row, and no script says 'win'");
    insist(
        reached >= needed,
        asked == null ? rules : asked.origin(),
        needed == 1
            ? "no sector can be reached"
            : needed + " sectors must be made safe, and only " + reached + " can be reached");
    insist(
        refuels || energy >= RIG_ENERGY * needed,
        probe == null ? rules : probe.origin(),
        "its rigs take "
            + RIG_ENERGY * needed
            + " energy, the probe has "
            + energy
            + ", and nothing gives it more");
    insist(
        jet == null || can(step -> step.opcode() == Opcode.SWAPJET),
        jet == null ? rules : jet.origin(),
        "the jet cannot drill, and nothing leads to 'swap vehicle'");
  }

  private int count(String keyword, boolean reachedOnly) {
    int count = 0;
    for (Area area : world.areas()) {
      boolean counts = area.id() != Area.SHARED && (!reachedOnly || prospects.reaches(area));
      count += counts && Row.first(area.rows(), keyword) != null ? 1 : 0;
    }
    return count;
  }

  private boolean can(Predicate<Step> wanted) {
    for (Step step : prospects.steps()) {
      if (wanted.test(step)) {
        return true;
      }
    }
    return false;
  }

  private void insist(boolean holds, Origin origin, String cause) {
    if (!holds) {
      findings.warn(origin, "the game cannot be won: " + cause);
    }
  }

  /** Plays a new game for a moment, since any number of things can end one at once. */
  void findInstantEnd(Simulation fresh) {
    Modern style = new Modern(fresh);
    style.begin();
    for (int tick = 0;
        tick < OPENING_SECONDS * Simulation.TICKS_PER_SECOND && fresh.ending() == null;
        tick++) {
      if (tick == 1 && fresh.takesInput()) {
        fresh.moved(null, false);
      }
      fresh.tick(style);
    }
    Ending ending = fresh.ending();
    if (ending != null) {
      findings.warn(rules, "the game ends as soon as it begins (" + ending.key() + ")");
    }
  }

  /** Under the plain rules, the panel and the scripts have to agree. */
  void findIdleGaugesAndThings(Function<Instruction, Origin> origins) {
    for (Row row : Row.all(world.rows(), Vocabulary.THING)) {
      if (!prospects.canSet(References.bit(world, row, 0))) {
        findings.warn(
            row.origin(),
            "'"
                + row.text(0)
                + "' is never carried: nothing that can happen says 'carry "
                + row.text(0)
                + "'");
      }
    }
    boolean harmed = false;
    for (GaugeRow gauge : GaugeRow.allOf(world)) {
      harmed |= gauge.takesHarm();
    }
    for (Step step : prospects.steps()) {
      Origin origin =
          step.opcode() == Opcode.ADDSHIELD && !harmed ? origins.apply(step.instruction()) : null;
      if (origin != null) {
        findings.warn(origin, "'shield' does nothing until a gauge has 'takes-harm'");
      }
      for (GaugeRow gauge : step.isTest() ? GaugeRow.allOf(world) : List.<GaugeRow>of()) {
        if (isBeyond(step.instruction(), gauge)) {
          findings.warn(
              origins.apply(step.instruction()),
              "this test never passes: '" + gauge.name() + "' stops at " + gauge.most());
        }
      }
    }
    for (Area area : world.areas()) {
      for (Item item : area.items()) {
        if (!harmed && item instanceof Sensor sensor && sensor.directions() != 0) {
          findings.warn(area, item, "a sensor's shots do nothing until a gauge has 'takes-harm'");
        }
      }
    }
  }

  private static boolean isBeyond(Instruction test, GaugeRow gauge) {
    return test.first() == gauge.variable()
        && switch (test.opcode()) {
          case IFVAREQ, IFVARGE -> test.second() > gauge.most();
          case IFVARGT -> test.second() >= gauge.most();
          default -> false;
        };
  }
}
