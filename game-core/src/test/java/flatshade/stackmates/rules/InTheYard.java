package flatshade.stackmates.rules;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import flatshade.engine.play.Command;
import flatshade.stackmates.Scenario;
import flatshade.stackmates.events.Event;
import flatshade.stackmates.match.Controls;
import flatshade.stackmates.match.LoadView;
import flatshade.stackmates.match.PadView;
import flatshade.stackmates.match.UnitView;

/** What tests of the rules do again and again, with nothing but the public {@link Scenario}. */
public abstract class InTheYard {
  protected static final int SECOND = Scenario.SECOND;
  protected static final int US = 0;
  protected static final int THEM = 1;
  protected static final Command EAST = Command.move(Command.FULL, 0);
  protected static final Command FIRE = Command.press(Controls.FIRE);
  protected Scenario yard = Scenario.inYard();

  protected final PadView pad() {
    return requireNonNull(yard.team(US).pad());
  }

  protected final UnitView friend(double x, double z) {
    return yard.addUnit(US, "rivet", x, z);
  }

  protected final UnitView enemy(double x, double z) {
    return yard.addUnit(THEM, "rivet", x, z);
  }

  /** An enemy that can take any amount of punishment. */
  protected final UnitView dummy(double x, double z) {
    return yard.setHealth(enemy(x, z), 10_000);
  }

  /** A friend with a weapon, who has had time to look around. */
  protected final UnitView gunner(String weapon, double x, double z) {
    UnitView unit = yard.arm(friend(x, z), weapon);
    yard.run(10);
    return unit;
  }

  /** Has a unit lift a new crate, from its side that is away from the pads. */
  protected final LoadView fetch(UnitView unit) {
    return lift(unit, yard.addCrate(beside(unit), unit.z()));
  }

  protected static double beside(UnitView unit) {
    return unit.x() + (unit.x() < (unit.x() < 15 ? 0 : 30) ? -1.2 : 1.2);
  }

  protected final LoadView lift(UnitView unit, LoadView crate) {
    yard.press(unit, Controls.ACT, crate.x(), crate.z());
    assertThat(unit.carried()).isEqualTo(crate);
    return crate;
  }

  /** Kicks, and waits for whatever comes of it. */
  protected final void kick(UnitView unit) {
    yard.press(unit, Controls.KICK);
    yard.run(SECOND);
  }

  protected final int count(Class<? extends Event> kind) {
    return yard.events(kind).size();
  }
}
