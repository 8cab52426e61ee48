package flatshade.stackmates;

import flatshade.engine.play.Command;
import flatshade.stackmates.rules.Pilot;
import flatshade.stackmates.state.MatchLedger;
import flatshade.stackmates.state.Unit;
import java.util.Map;

/** A pilot, but for the units that a {@link Scenario} holds. */
record HeldCommands(Map<Integer, Command> byUnit, Pilot others) implements Pilot {
  @Override
  public void think() {
    others.think();
  }

  @Override
  public Command command(Unit unit) {
    Command held = byUnit.get(unit.id);
    return held != null ? held : others.command(unit);
  }

  @Override
  public void sync(MatchLedger ledger) {
    others.sync(ledger);
  }
}
