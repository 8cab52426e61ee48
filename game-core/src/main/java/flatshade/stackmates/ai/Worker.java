package flatshade.stackmates.ai;

import flatshade.stackmates.content.Measures;
import flatshade.stackmates.content.Trick;
import flatshade.stackmates.match.Controls;
import flatshade.stackmates.pad.Build;
import flatshade.stackmates.pad.Slots;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.rules.building.Prompt;
import flatshade.stackmates.rules.building.Prompt.Verb;
import flatshade.stackmates.state.Entity;
import flatshade.stackmates.state.MatchLedger;
import flatshade.stackmates.state.Pad;
import flatshade.stackmates.state.Structure;
import flatshade.stackmates.state.Unit;
import flatshade.stackmates.state.Vehicle;
import org.jspecify.annotations.Nullable;

/** A bot's work at home: stacking crates, opening builds and repairing the base. */
final class Worker {
  private static final double AT_THE_PAD = Measures.SNAP_RANGE - 0.5;

  /**
   * Crates for a person are set down this far from the pad, just short of where they would snap.
   */
  private static final double DEPOT = Measures.SNAP_RANGE + 1.6;

  private static final double SHORTEST_THROW = Measures.SNAP_RANGE + 1.5;
  private static final double LONGEST_THROW = Measures.THROW_RANGE - 0.7;
  private static final int FLIGHT_TICKS = 45;
  private static final int REPAIR_BELOW_PERCENT = 30;

  private final Mind bot;
  private final Match match;
  private final Unit unit;
  private final Foreman foreman;
  final Forager forager;
  private boolean wasCarrying;
  private int dawdleUntil;

  Worker(Mind bot) {
    this.bot = bot;
    match = bot.match;
    unit = bot.unit;
    foreman = bot.foreman;
    forager = new Forager(bot);
  }

  /** False if there is nothing to do. */
  boolean work(@Nullable Entity claimed) {
    Pad pad = foreman.pad;
    Structure base = unit.team.base;
    if (pad == null || base == null) {
      return false;
    }
    Vehicle vehicle = unit.vehicle;
    boolean carrying = vehicle == null ? unit.carried != null : !vehicle.cargo.isEmpty();
    if (carrying != wasCarrying) {
      wasCarrying = carrying;
      dawdleUntil = match.ticks + bot.skill.dawdleTicks;
    }
    if (match.ticks < dawdleUntil) {
      return true;
    }
    boolean repairs = needsRepair(base);
    if (carrying && repairs) {
      bot.legs.goTo(base, base.radius + 1);
      bot.aimAt(base);
      pressIf(Verb.REPAIR);
      return true;
    }
    boolean hasRoom =
        carrying
            && (vehicle == null
                ? unit.cratesCarried() < Math.min(bot.skill.tower, match.balance.mostCarried)
                : vehicle.cargo.size() < vehicle.type.cargo());
    if (hasRoom && forager.topUp(pad, claimed)) {
      return true;
    }
    if (pad.worksFor(unit.team) && tendPad(pad, carrying)) {
      return true;
    }
    if (carrying) {
      if (vehicle == null) {
        waitWithCrate(pad);
      }
      return vehicle == null;
    }
    boolean wanted =
        repairs
            || foreman.recipe != null
            || bot.skill.stacks > 0
            || (pad.worksFor(unit.team) && foreman.stocksUp());
    return wanted && forager.fetch(pad, claimed);
  }

  private boolean needsRepair(Structure base) {
    boolean low = base.health * 100 < base.maxHealth * REPAIR_BELOW_PERCENT;
    return !match.overtime && (base.wrecked || (low && bot.skill.knows(Trick.REPAIRS)));
  }

  private boolean tendPad(Pad pad, boolean carrying) {
    if (!foreman.mayTouch(pad)) {
      return false;
    }
    Build build = foreman.finished(pad);
    if (build != null) {
      return foreman.opener == unit
          && !foreman.awaitsPick(pad, build)
          && !foreman.letsRipen(pad, build)
          && open(pad, build);
    }
    int missing = foreman.missing(pad);
    int surplus = foreman.surplus(pad);
    for (int slot = 0; slot < Slots.COUNT; slot++) {
      int column = Slots.column(slot);
      if (carrying && Slots.has(missing, slot) && Slots.lowestFree(pad.slots(), column) == slot) {
        stack(pad, slot);
        return true;
      }
      if (!carrying
          && unit.vehicle == null
          && foreman.opener == unit
          && Slots.has(surplus, slot)
          && Slots.highestFilled(pad.slots(), column) == slot) {
        if (reach(pad, slot) && match.action(unit).slot == slot) {
          pressIf(Verb.LIFT);
        }
        return true;
      }
    }
    boolean needsHands = surplus != 0 && foreman.opener == unit && unit.carried != null;
    if (needsHands) {
      getRidOfCrate();
    }
    return needsHands;
  }

  /** Walks up to a pad and points at a slot. True once it is in reach. */
  private boolean reach(Pad pad, int slot) {
    bot.legs.goTo(pad, AT_THE_PAD);
    bot.aimAt(pad.slotX(slot), pad.slotZ(slot));
    return unit.distanceTo(pad) < Measures.SNAP_RANGE;
  }

  private void stack(Pad pad, int slot) {
    double distance = unit.distanceTo(pad);
    if (reach(pad, slot)) {
      if (match.action(unit).slot == slot && pressIf(Verb.STACK)) {
        foreman.busyUntil = match.ticks + 1;
      }
    } else if (bot.skill.knows(Trick.THROWS)
        && unit.vehicle == null
        && distance > SHORTEST_THROW
        && distance < LONGEST_THROW
        && match.landing(unit).slot == slot
        && bot.press(Controls.FIRE)) {
      foreman.busyUntil = match.ticks + FLIGHT_TICKS;
    }
  }

  /** Kicks a build open, on any team's pad. */
  boolean open(Pad pad, Build build) {
    int choice = foreman.choice(build.recipe());
    if (reach(pad, Integer.numberOfTrailingZeros(build.slots()))) {
      if (choice != 0) {
        bot.pick(choice);
      } else if (build.equals(match.kick(unit).build)) {
        bot.press(Controls.KICK);
      }
    }
    return true;
  }

  /** Takes a crate off a rival's pad. */
  boolean steal(Pad pad) {
    if (reach(pad, Integer.numberOfTrailingZeros(pad.slots()))) {
      pressIf(Verb.STEAL);
    }
    return true;
  }

  private boolean pressIf(Verb verb) {
    return match.action(unit).verb == verb && bot.press(Controls.ACT);
  }

  /** Beside a person's build, the crate is left for them; otherwise it is held ready. */
  private void waitWithCrate(Pad pad) {
    bot.legs.goTo(pad, DEPOT);
    double distance = unit.distanceTo(pad);
    if ((foreman.stocksUp() || foreman.recipe == null) && distance < DEPOT) {
      getRidOfCrate();
    }
  }

  /** Puts the crate on the ground, first stepping back from a pad that it would snap to. */
  void getRidOfCrate() {
    Prompt prompt = match.action(unit);
    Pad pad = prompt.pad;
    if (pad != null) {
      bot.legs.head(unit.x - pad.x, unit.z - pad.z);
    } else {
      bot.legs.stop();
      if (unit.speed() < 1 || bot.job != Job.WORK) {
        bot.press(Controls.DROP);
      }
    }
  }

  void sync(MatchLedger ledger) {
    wasCarrying = ledger.flag("was-carrying", wasCarrying);
    dawdleUntil = ledger.number("dawdle-until", dawdleUntil);
    forager.sync(ledger);
  }
}
