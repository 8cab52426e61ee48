package flatshade.freescape.styles.modern.view;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.freescape.core.PlayerAction;
import flatshade.freescape.styles.modern.Driver;
import org.junit.jupiter.api.Test;

class InspectionTest {
  private final Driver driver =
      Driver.among(
          """
            rectangle trigger at 10 1 25 size 20 9 0 colour none
            box lever at 10 1 30 size 20 9 1 colour red { on shot: increase pulls }
          }
          variable pulls
          area spare {
          """);

  @Test
  void aClickPicksAnInvisibleTriggerOnlyWhileSuchThingsAreShown() {
    Inspection inspection = new Inspection(driver.simulation.state());
    FlatCamera view = new FlatCamera();
    view.moveTo(20, 3, 20);

    assertThat(inspection.pick(view, 0, 0)).isSameAs(driver.item("trigger"));
    inspection.unseen = false;
    assertThat(inspection.pick(view, 0, 0)).isSameAs(driver.item("lever"));
    assertThat(inspection.pick(view, 0, -1)).isSameAs(driver.item("floor"));
  }

  @Test
  void theWatchNamesTheScriptsThatRanAndTheVariablesThatTheyChanged() {
    Watch watch = new Watch(driver.simulation.state());
    driver.simulation.watchScripts(watch::running);

    driver.press(PlayerAction.FIRE);
    watch.ticked();
    driver.press(PlayerAction.FIRE);

    assertThat(watch.runs()).hasSize(1);
    assertThat(watch.runs().get(0).name()).asString().startsWith("box lever");
    assertThat(watch.runs().get(0).times()).isEqualTo(2);
    assertThat(watch.values()).contains("variable pulls = 2");
  }
}
