package flatshade.freescape;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import flatshade.cli.Jar;
import flatshade.engine.play.Setup;
import flatshade.engine.world.Area;
import flatshade.engine.world.Entrance;
import flatshade.engine.world.Item;
import flatshade.engine.world.LiveAnimation;
import flatshade.engine.world.LiveItem;
import flatshade.engine.world.Row;
import flatshade.engine.world.Shape;
import flatshade.engine.world.Solid;
import flatshade.engine.world.World;
import flatshade.freescape.core.Ending;
import flatshade.freescape.core.Hints;
import flatshade.freescape.core.Player;
import flatshade.freescape.core.Simulation;
import flatshade.freescape.database.Worlds;
import flatshade.freescape.games.driller.Driller;
import flatshade.freescape.games.driller.RigSite;
import flatshade.freescape.styles.modern.Autopilot;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BoreholeTest {
  static final Path WALKTHROUGH = Path.of("..", "docs", "borehole-walkthrough.txt");
  private static final World WORLD = Worlds.bundled("borehole");
  private static final List<Area> SECTORS =
      WORLD.areas().stream().filter(area -> Row.first(area.rows(), "gas") != null).toList();

  @Test
  void theWalkthroughWinsInTheJar() {
    List<JsonElement> states = Jar.run("play", "borehole", "@" + WALKTHROUGH).jsonLines();
    JsonElement ending = states.get(states.size() - 1).getAsJsonObject().get("gameOver");
    assertThat(ending.getAsString()).isEqualTo("won");
  }

  @Test
  void theWalkthroughWinsInModernStyleAndLaysAllSixCups() throws IOException {
    Simulation simulation =
        Autopilot.follow(WORLD, Setup.EMPTY, Files.readString(WALKTHROUGH)).simulation;
    assertThat(simulation.ending()).isEqualTo(Ending.WON);
    assertThat(simulation.state().present())
        .filteredOn(item -> item.item().label().name().startsWith("cup-"))
        .hasSize(6)
        .allMatch(LiveItem::visible);
  }

  @Test
  void somethingStartsMovingInEachSectorAsItIsMadeSafe() throws IOException {
    Simulation simulation = Titles.start(WORLD, 0);
    Playback playback = new Playback(simulation);
    List<String> started = new ArrayList<>();
    for (String action : Playback.parse(Files.readString(WALKTHROUGH))) {
      Area area = simulation.state().area();
      List<LiveAnimation> idle =
          simulation.state().animations().stream().filter(each -> !each.playing()).toList();
      playback.play(action);
      if (action.equals("drill")
          && idle.stream().anyMatch(each -> each.playing() && !each.members().isEmpty())) {
        started.add(area.name());
      }
    }

    assertThat(started)
        .containsExactlyInAnyOrderElementsOf(SECTORS.stream().map(Area::name).toList());
  }

  @Test
  void aRigThatFallsShortSaysByHowMuchUntilItIsTakenBack() {
    Simulation simulation =
        FreescapeGame.start(Setup.EMPTY.with("area", "Sundial"), WORLD).simulation();
    Playback playback = new Playback(simulation);
    Driller rules = (Driller) simulation.rules();
    List<String> said = new ArrayList<>();
    for (int west : new int[] {26, 18, 0}) {
      simulation.player().moveTo(102.5 - west, 4.5, 32.5);
      simulation.player().face(0, 0, 0);
      playback.play("drill");
      said.add(rules.shortfall().toString());
      playback.play("collect");
      assertThat(rules.shortfall().toString()).isEmpty();
    }

    assertThat(said)
        .containsExactly(
            "This rig is dry. It takes 50% to be safe.",
            "Close: 25%. It takes 50% to be safe.", "");
  }

  @Test
  void dominoesThatFallShortGetUpAgainForAnotherTry() {
    Simulation simulation =
        FreescapeGame.start(Setup.EMPTY.with("area", "Dominoes"), WORLD).simulation();
    Area area = simulation.state().area();
    LiveItem button = simulation.state().find(0, area.named("button").get(0).id());
    LiveItem third = simulation.state().find(0, area.named("third.up").get(0).id());
    Playback playback = new Playback(simulation);

    for (int tries = 0; tries < 2; tries++) {
      simulation.shoot(button);
      playback.play("wait:2.5");
      assertThat(third.size().y()).isEqualTo(third.item().size().x());
      playback.play("wait:3");
      assertThat(third.size()).isEqualTo(third.item().size());
      assertThat(button.visible()).isTrue();
    }
  }

  @Test
  void eachOfEighteenSectorsHasItsOwnColours() {
    assertThat(SECTORS).hasSize(18).extracting(Area::palette).doesNotHaveDuplicates();
  }

  @Test
  void itUsesEveryShape() {
    List<String> kinds =
        WORLD.areas().stream()
            .flatMap(area -> area.items().stream())
            .filter(Solid.class::isInstance)
            .map(item -> kind(((Solid) item).shape()))
            .toList();
    assertThat(kinds).hasSizeGreaterThan(600);
    assertThat(kinds)
        .contains("Cuboid", "Rectangle", "UP", "DOWN", "NORTH", "SOUTH", "EAST", "WEST")
        .contains("2 corners", "3 corners", "4 corners", "5 corners", "6 corners");
  }

  @Test
  void everySectorOffersAHintAndThenAPlainerOne() {
    for (Area sector : SECTORS) {
      Simulation simulation = Titles.start(WORLD, 0);
      simulation.travel().jumpTo(sector.id(), -1);
      assertThat(Hints.now(simulation)).as(sector.name()).hasSizeGreaterThan(1);
    }
  }

  @Test
  void noGunReachesAPlayerWhoHasJustArrived() {
    for (Area area : WORLD.areas()) {
      for (Item item : area.items()) {
        if (item instanceof Entrance) {
          Simulation simulation = Titles.start(WORLD, 0);
          simulation.travel().jumpTo(area.id(), item.id());
          new Playback(simulation).play("wait:5");
          assertThat(simulation.player().shield()).as(area.name()).isEqualTo(Player.FULL);
        }
      }
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Doormat",
        "Tideway",
        "Carillon",
        "Dominoes",
        "Looking-Glass",
        "Dollhouse",
        "Sidings",
        "Skyhook",
        "Rainbow's End",
        "The Borehole"
      })
  void coveredGasCannotBeTappedFromBesideItsCover(String name) {
    Simulation simulation = FreescapeGame.start(Setup.EMPTY.with("area", name), WORLD).simulation();
    Row gas = Row.first(simulation.state().area().rows(), "gas");
    int safeReach = (int) gas.number(2) / 2;
    for (int dx = -safeReach; dx <= safeReach; dx++) {
      for (int dz = Math.abs(dx) - safeReach; dz <= safeReach - Math.abs(dx); dz++) {
        // Facing north, the rig is centred six cells ahead.
        simulation.player().moveTo(gas.number(0) + dx + 0.5, 4.5, gas.number(1) + dz - 5.5);
        simulation.player().face(0, 0, 0);
        assertThat(((Driller) simulation.rules()).site().problem())
            .as("%d, %d from the gas", dx, dz)
            .isEqualTo(RigSite.Problem.OBSTRUCTED);
      }
    }
  }

  private static String kind(Shape shape) {
    if (shape instanceof Shape.Polygon polygon) {
      return polygon.corners().size() + " corners";
    }
    return shape instanceof Shape.Pyramid pyramid
        ? pyramid.apex().name()
        : shape.getClass().getSimpleName();
  }
}
