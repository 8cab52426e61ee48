package flatshade.freescape.modern.view;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.freescape.modern.Driver;
import flatshade.freescape.rules.Action;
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
    Inspection inspection = new Inspection(driver.expedition.state());
    Viewpoint view = new Viewpoint();
    view.moveTo(20, 3, 20);

    assertThat(inspection.pick(view, 0, 0)).isSameAs(driver.item("trigger"));
    inspection.unseen = false;
    assertThat(inspection.pick(view, 0, 0)).isSameAs(driver.item("lever"));
    assertThat(inspection.pick(view, 0, -1)).isSameAs(driver.item("floor"));
  }

  @Test
  void theWatchNamesTheScriptsThatRanAndTheVariablesThatTheyChanged() {
    Watch watch = new Watch(driver.expedition.state());
    driver.expedition.watchScripts(watch::running);

    driver.press(Action.FIRE);
    watch.ticked();
    driver.press(Action.FIRE);

    assertThat(watch.runs()).hasSize(1);
    assertThat(watch.runs().get(0).name()).startsWith("box lever");
    assertThat(watch.runs().get(0).times()).isEqualTo(2);
    assertThat(watch.values()).contains("variable pulls = 2");
  }
}
