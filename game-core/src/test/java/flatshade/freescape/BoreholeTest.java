package flatshade.freescape;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import flatshade.cli.Jar;
import flatshade.engine.play.Setup;
import flatshade.engine.world.Area;
import flatshade.engine.world.Entrance;
import flatshade.engine.world.Item;
import flatshade.engine.world.LiveItem;
import flatshade.engine.world.Row;
import flatshade.engine.world.Shape;
import flatshade.engine.world.Solid;
import flatshade.engine.world.World;
import flatshade.freescape.classic.Playback;
import flatshade.freescape.database.Worlds;
import flatshade.freescape.modern.Freescape;
import flatshade.freescape.modern.Pilot;
import flatshade.freescape.rules.Ending;
import flatshade.freescape.rules.Expedition;
import flatshade.freescape.rules.Hints;
import flatshade.freescape.rules.Player;
import flatshade.freescape.rules.titles.Driller;
import flatshade.freescape.rules.titles.Site;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BoreholeTest {
  private static final Path WALKTHROUGH = Path.of("..", "docs", "borehole-walkthrough.txt");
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
    Expedition expedition =
        Pilot.follow(WORLD, Setup.EMPTY, Files.readString(WALKTHROUGH)).expedition;
    assertThat(expedition.ending()).isEqualTo(Ending.WON);
    assertThat(expedition.state().present())
        .filteredOn(item -> item.item().label().name().startsWith("cup-"))
        .hasSize(6)
        .allMatch(LiveItem::visible);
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
      Expedition expedition = Expedition.start(WORLD, 0);
      expedition.travel().jumpTo(sector.id(), -1);
      assertThat(Hints.now(expedition)).as(sector.name()).hasSizeGreaterThan(1);
    }
  }

  @Test
  void noGunReachesAPlayerWhoHasJustArrived() {
    for (Area area : WORLD.areas()) {
      for (Item item : area.items()) {
        if (item instanceof Entrance) {
          Expedition expedition = Expedition.start(WORLD, 0);
          expedition.travel().jumpTo(area.id(), item.id());
          new Playback(expedition).play("wait:5");
          assertThat(expedition.player().shield()).as(area.name()).isEqualTo(Player.FULL);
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
    Expedition expedition = Freescape.start(Setup.EMPTY.with("area", name), WORLD).expedition();
    Row gas = Row.first(expedition.state().area().rows(), "gas");
    int safeReach = (int) gas.number(2) / 2;
    for (int dx = -safeReach; dx <= safeReach; dx++) {
      for (int dz = Math.abs(dx) - safeReach; dz <= safeReach - Math.abs(dx); dz++) {
        // Facing north, the rig is centred six cells ahead.
        expedition.player().moveTo(gas.number(0) + dx + 0.5, 4.5, gas.number(1) + dz - 5.5);
        expedition.player().face(0, 0, 0);
        assertThat(((Driller) expedition.rules()).site().problem())
            .as("%d, %d from the gas", dx, dz)
            .isEqualTo(Site.Problem.OBSTRUCTED);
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
