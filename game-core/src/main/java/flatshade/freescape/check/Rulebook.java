package flatshade.freescape.check;

import flatshade.engine.check.Conventions;
import flatshade.engine.check.Step;
import flatshade.engine.script.Opcode;
import flatshade.engine.script.Trigger;
import flatshade.engine.world.Row;
import flatshade.engine.world.World;
import flatshade.freescape.core.References;
import flatshade.freescape.games.castle.CastleMasterTitle;
import flatshade.freescape.games.darkside.DarkSideTitle;
import flatshade.freescape.games.driller.DrillerTitle;
import flatshade.freescape.games.eclipse.TotalEclipseTitle;
import flatshade.freescape.games.plain.GaugeRow;
import flatshade.freescape.games.plain.PlainTitle;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;

/**
 * What the checks must know of each set of rules.
 *
 * @param winningBit the bit that wins when a script sets it, or {@link #NO_BIT}
 * @param reach of the use key, in cells before an area's scale
 * @param crossesEdges whether a {@code goto} with no entrance goes from one edge to the other
 * @param flies whether the player can leave the ground
 */
record Rulebook(
    Conventions conventions, int winningBit, int reach, boolean crossesEdges, boolean flies) {
  static final int NO_BIT = -1;

  /** The games' own bits and variables are among those up to this. */
  private static final int LAST_KEPT = 32;

  private static final int CASTLE_KEYS = 10;
  private static final int ROCK_TRAVEL_BIT = 30;
  private static final int CASTLE_WON_BIT = 31;
  private static final int ECLIPSE_WON_BIT = 16;
  private static final List<Trigger> ALL = List.of(Trigger.values());
  private static final List<Trigger> NO_USE = List.of(Trigger.TOUCH, Trigger.TIMER, Trigger.SHOT);

  static Rulebook of(World world) {
    String rules = world.rules();
    IntPredicate kept = number -> number <= LAST_KEPT;
    return switch (rules) {
      case DrillerTitle.NAME -> driller(world, kept);
      case PlainTitle.NAME -> plain(world);
      case CastleMasterTitle.NAME ->
          new Rulebook(
              new Conventions(
                  rules,
                  ALL,
                  List.of(Opcode.SWAPJET, Opcode.ADDENERGY),
                  bit -> bit <= CASTLE_KEYS || bit == LAST_KEPT,
                  kept),
              CASTLE_WON_BIT,
              5,
              false,
              has(world, Opcode.SETBIT, ROCK_TRAVEL_BIT));
      case DarkSideTitle.NAME ->
          new Rulebook(
              new Conventions(rules, NO_USE, List.of(), kept, kept), NO_BIT, 0, true, true);
      case TotalEclipseTitle.NAME ->
          new Rulebook(
              new Conventions(
                  rules,
                  NO_USE,
                  List.of(Opcode.SWAPJET),
                  bit -> bit != ECLIPSE_WON_BIT && kept.test(bit),
                  kept),
              ECLIPSE_WON_BIT,
              0,
              true,
              false);
      default -> throw new IllegalStateException("The checks do not know the rules " + rules);
    };
  }

  private static Rulebook driller(World world, IntPredicate kept) {
    Row safe = Row.first(world.rows(), "safe-bit");
    int safeBit = safe == null ? NO_BIT : References.bit(world, safe, 0);
    Conventions conventions =
        new Conventions(
            world.rules(),
            List.of(Trigger.TOUCH, Trigger.SHOT),
            List.of(),
            bit -> bit == safeBit || kept.test(bit),
            kept);
    return new Rulebook(
        conventions,
        NO_BIT,
        0,
        true,
        Row.first(world.rows(), "start-in-jet") != null || has(world, Opcode.SWAPJET, 0));
  }

  private static Rulebook plain(World world) {
    BitSet changing = new BitSet();
    List<Opcode> ignored = new ArrayList<>(List.of(Opcode.SWAPJET, Opcode.ADDENERGY));
    for (GaugeRow gauge : GaugeRow.allOf(world)) {
      changing.set(gauge.variable(), gauge.start() > 0 || gauge.refills() > 0 || gauge.takesHarm());
    }
    return new Rulebook(
        new Conventions(world.rules(), ALL, ignored, bit -> false, changing::get),
        NO_BIT,
        4,
        true,
        false);
  }

  private static boolean has(World world, Opcode opcode, int first) {
    for (Step step : Step.all(world)) {
      if (step.opcode() == opcode && step.instruction().first() == first) {
        return true;
      }
    }
    return false;
  }

  boolean isWonBy(Step step) {
    return step.opcode() == Opcode.WIN
        || ((step.opcode() == Opcode.SETBIT || step.opcode() == Opcode.TOGBIT)
            && step.instruction().first() == winningBit);
  }
}
