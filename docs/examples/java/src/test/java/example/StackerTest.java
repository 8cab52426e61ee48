package example;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import flatshade.engine.play.Setup;
import flatshade.stackmates.Scenario;
import flatshade.stackmates.Stackmates;
import flatshade.stackmates.events.Event;
import flatshade.stackmates.match.Controls;
import flatshade.stackmates.match.UnitView;
import java.util.Map;
import org.junit.jupiter.api.Test;

class StackerTest {
  @Test
  void twoUprightCratesOpenIntoATeamMate() {
    Scenario yard = Scenario.inYard();
    UnitView builder = yard.addUnit(0, "rivet", -2, 0);
    yard.fillPad(0, 0b0001_0001);
    yard.press(builder, Controls.KICK);
    assertEquals(2, yard.team(0).units().size());
    assertEquals(0, yard.team(0).pad().slots());
    assertEquals(builder.id(), yard.events(Event.Opened.class).get(0).by());
  }

  @Test
  void theBotBuildsATeamMateWithinAMinute() {
    Setup setup = Setup.EMPTY.with("teams", "stacker,idle").with("start-size", 2);
    Scenario match = Scenario.of(Stackmates.start(setup, Map.of("stacker", Stacker::new)));
    assertTrue(match.runUntil(() -> match.team(0).units().size() == 3, 60 * Scenario.SECOND));
  }
}
