package flatshade.freescape.styles.modern;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import flatshade.engine.BadInput;
import flatshade.engine.play.Setup;
import flatshade.engine.world.LiveItem;
import flatshade.engine.world.World;
import flatshade.freescape.FreescapeGame;
import flatshade.freescape.WorldEdits;
import flatshade.freescape.core.Ending;
import flatshade.freescape.core.PlayerAction;
import flatshade.freescape.core.Simulation;
import flatshade.freescape.styles.classic.Classic;
import org.junit.jupiter.api.Test;

class FreescapeTest {
  private static final String GATE =
      "box gate at 10 1 30 size 20 9 1 colour red { on shot: hide gate; score 7 }\n";
  private static final String HALL =
      "}\narea hall \"Great Hall\" {\nentrance mat at 5 0 6 facing east";

  @Test
  void aGameStartsAtAnAreaAndEntranceByNameOrId() {
    World world = Driver.yard(HALL);

    for (String area : new String[] {"2", "HALL", "Great Hall"}) {
      Driver driver = new Driver(world, Setup.EMPTY.with("area", area).with("entrance", "Mat"));
      assertThat(driver.area()).isEqualTo(2);
      assertThat(driver.player.z()).isEqualTo(6.5);
    }
  }

  @Test
  void aWrongParameterIsRefusedByName() {
    World world = Driver.yard(HALL);

    for (String name : new String[] {"area", "entrance", "style", "at", "seed"}) {
      assertThatThrownBy(() -> FreescapeGame.start(Setup.EMPTY.with(name, "nonsense"), world))
          .isInstanceOf(BadInput.class)
          .hasMessageContainingAll(name, "nonsense");
    }
  }

  @Test
  void aNearMissOfAnAreaOrEntranceIsPutRight() {
    World world = Driver.yard(HALL);
    assertThatThrownBy(() -> FreescapeGame.start(Setup.EMPTY.with("area", "Great Hal"), world))
        .hasMessageContaining("Did you mean \"great hall\"");
    assertThatThrownBy(() -> FreescapeGame.start(Setup.EMPTY.with("entrance", "stert"), world))
        .hasMessageContaining("Did you mean \"start\"");
  }

  @Test
  void theStyleSwitchesInMidGameAndKeepsThePlaceAndTheProgress() {
    Driver driver =
        Driver.among(GATE).press(PlayerAction.FIRE).face(33, 0).hold(Driver.FORWARD, 40);
    double z = driver.player.z();

    driver.press(PlayerAction.SWITCH_STYLE);
    assertThat(driver.game.style()).isInstanceOf(Classic.class);
    assertThat(driver.player.yaw()).isEqualTo(35);
    driver.press(PlayerAction.SWITCH_STYLE);

    assertThat(driver.game.style()).isInstanceOf(Modern.class);
    assertThat(driver.player.z()).isCloseTo(z, within(0.02));
    assertThat(driver.player.score()).isEqualTo(7);
  }

  @Test
  void aClassicWalkthroughCanBeFollowedToAWin() {
    Driver driver = Autopilot.follow(Driver.yard(GATE), Setup.EMPTY, "fire forward*4 drill");

    assertThat(driver.simulation.ending()).isEqualTo(Ending.WON);
  }

  @Test
  void anEditKeepsThePlaceAndWhatWasDoneThoughIdsShift() {
    Driver driver =
        Driver.among(GATE + HALL).press(PlayerAction.FIRE).face(10, 5).hold(Driver.FORWARD, 80);

    World edited = Driver.yard("box added at 1 1 1 size 1 1 1 colour red\n" + GATE + HALL);
    Simulation next = WorldEdits.carryOver(driver.simulation, edited);

    assertThat(next.player().z()).isEqualTo(driver.player.z());
    assertThat(next.player().yaw()).isEqualTo(10);
    assertThat(next.player().score()).isEqualTo(7);
    assertThat(next.state().items(1))
        .filteredOn(LiveItem::visible)
        .extracting(item -> item.item().label().name())
        .containsExactly("floor", "added");
  }

  @Test
  void anEditThatRemovesThePlayersAreaStartsThemAgain() {
    Driver driver = new Driver(Driver.yard(HALL), Setup.EMPTY.with("area", "hall"));

    Simulation next = WorldEdits.carryOver(driver.simulation, Driver.yard(""));

    assertThat(next.state().area().id()).isEqualTo(1);
    assertThat(next.player().z()).isEqualTo(20.5);
  }

  @Test
  void aPlayerCanBePutDownOnWhatIsUnderAPoint() {
    Driver driver = Driver.among(GATE);

    Modern.standBelow(driver.simulation, 15, 40, 30.5, 90);

    assertThat(driver.player.feet()).isCloseTo(10, within(1e-6));
  }
}
