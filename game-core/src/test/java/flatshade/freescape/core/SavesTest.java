package flatshade.freescape.core;

import static flatshade.freescape.Situation.inside;
import static flatshade.freescape.Situation.player;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import flatshade.engine.BadInput;
import flatshade.engine.play.Setup;
import flatshade.engine.play.StateHash;
import flatshade.engine.world.World;
import flatshade.freescape.Playthrough;
import flatshade.freescape.Situation;
import flatshade.freescape.Titles;
import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;
import org.junit.jupiter.api.Test;

class SavesTest {
  private static final World WORLD =
      Situation.world(
          "driller",
          """
          title "Saved"
          area yard id 1 {
            gas 64 70 20
            box at 0 0 0 size 127 1 127 colour grey id 1
            entrance at 64 1 64 id 2
            box wall at 60 1 90 size 9 9 1 colour red id 3 {
              on shot: destroy self; show lamp in cellar; set 40; set 41 to 7; effect 1
            }
            sensor at 64 3 50 every 45 range 20 colour red id 4
          }
          area cellar id 2 { gas 9 9 9; box lamp at 1 1 1 size 1 1 1 colour red hidden id 1 }
          """);

  private static Playthrough played() {
    return Playthrough.start(Setup.EMPTY.with("seed", 5), WORLD)
        .play("fire rise drill angle- right step- back wait:3");
  }

  private static String hash(Simulation simulation) {
    StateHash hash = new StateHash();
    simulation.sync(hash);
    return hash.toString();
  }

  @Test
  void aRestoredGameIsTheSameAndPlaysOnTheSame() {
    Playthrough original = played();
    Playthrough restored = Playthrough.load(WORLD, original.save());
    assertThat(hash(inside(restored)))
        .isEqualTo(hash(inside(original)))
        .isNotEqualTo(hash(Titles.start(WORLD, 5)));
    String more = "forward*3 wait:70 collect";
    assertThat(hash(inside(restored.play(more)))).isEqualTo(hash(inside(original.play(more))));
  }

  @Test
  void aSaveKeepsEveryBitOfAPose() {
    Playthrough game = played();
    player(game).face(12.3456789, 0.1, 0);
    assertThat(hash(Titles.load(WORLD, game.save()))).isEqualTo(hash(inside(game)));
  }

  @Test
  void aSaveOfVersionOneStillLoads() throws IOException {
    try (InputStream in =
        Objects.requireNonNull(getClass().getResourceAsStream("version-1.save"))) {
      Simulation simulation = Titles.load(WORLD, new String(in.readAllBytes(), UTF_8));

      assertThat(hash(simulation)).isEqualTo(hash(inside(played())));
      assertThat(simulation.player().score()).isEqualTo(62_000);
    }
  }

  @Test
  void aSaveSurvivesWindowsLineEndingsAndValuesFromLaterRules() {
    String save = played().save().replace("end\n", "mood 3\nend\n");

    assertThat(hash(Titles.load(WORLD, save.replace("\n", "\r\n"))))
        .isEqualTo(hash(inside(played())));
  }

  @Test
  void aBadSaveIsRefusedWithItsCause() {
    String save = played().save();

    assertRefused("hello", "not a saved");
    assertRefused(save.substring(0, save.length() / 2), "cut short");
    assertRefused(save.replace("save 1", "save 2"), "newer version");
    assertRefused(save.replace("Saved", "Other"), "another world");
    assertRefused(save.replace("\nlevel 3", "\nlevel 9"), "level cannot be");
    assertRefused(save.replace("\narea 1", "\narea 7"), "area 7");
  }

  private static void assertRefused(String text, String cause) {
    assertThatThrownBy(() -> Titles.load(WORLD, text))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining(cause);
  }
}
