package flatshade.freescape;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import flatshade.RealFiles;
import flatshade.engine.world.Item;
import flatshade.engine.world.LiveAnimation;
import flatshade.engine.world.Point;
import flatshade.engine.world.World;
import flatshade.freescape.core.Ending;
import flatshade.freescape.core.Simulation;
import flatshade.freescape.database.Worlds;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Saves that the first release wrote, each after so many actions of the walkthrough. Nothing moved
 * then, so its waits are not counted.
 */
class BoreholeSavesTest {
  private static final World WORLD = Worlds.bundled("borehole");

  @ParameterizedTest
  @ValueSource(ints = {146, 1082, 2471, 2713, 2728, 3785, 3832, 4206})
  void theRestOfTheWalkthroughWinsFromAReleasedSave(int played) throws IOException {
    Simulation simulation = load(played);
    Playback playback = new Playback(simulation);
    int count = 0;
    for (String action : Playback.parse(Files.readString(BoreholeTest.WALKTHROUGH))) {
      count += action.startsWith("wait") ? 0 : 1;
      if (count > played && simulation.ending() == null) {
        playback.play(action);
      }
    }

    assertThat(simulation.ending()).isEqualTo(Ending.WON);
  }

  @Test
  void aSectorThatWasAlreadySafeGetsItsPayoff() throws IOException {
    Simulation simulation = load(146);

    List.of("wait:1", "left").forEach(new Playback(simulation)::play);

    assertThat(simulation.state().animations()).anyMatch(LiveAnimation::playing);
  }

  /** A save names objects by id. The number is the same sum over the released world. */
  @Test
  void everyReleasedObjectKeepsItsId() {
    int[] counts = {
      69, 19, 78, 51, 67, 112, 65, 35, 55, 72, 121, 73, 48, 23, 65, 100, 81, 57, 73, 92, 29, 29,
      100, 51, 46
    };
    int sum = 0;
    for (int i = 0; i < counts.length; i++) {
      for (Item item : WORLD.areas().get(i).items().subList(0, counts[i])) {
        Point at = item.position();
        sum = 31 * sum + List.of(item.id(), at.x(), at.y(), at.z(), item.visible()).hashCode();
      }
    }

    assertThat(sum).isEqualTo(-670455886);
  }

  @Test
  void theSaveFromAReleasedBrowsersStorageLoads() throws IOException {
    String stored =
        JsonParser.parseString(
                Files.readString(RealFiles.path("../cases/released/localStorage.json")))
            .getAsJsonObject()
            .get("flatshade:freescape/saves/a1f9b868/1")
            .getAsString();

    Simulation simulation = Titles.load(WORLD, stored.substring(stored.indexOf("flatshade-")));

    assertThat(simulation.player().z() * 64).isBetween(977.6, 977.62);
    assertThat(simulation.player().energy()).isEqualTo(62);
  }

  private static Simulation load(int played) throws IOException {
    try (InputStream save =
        BoreholeSavesTest.class.getResourceAsStream("released/borehole-" + played + ".save")) {
      return Titles.load(WORLD, new String(save.readAllBytes(), UTF_8));
    }
  }
}
