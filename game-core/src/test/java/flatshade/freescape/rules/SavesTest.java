package flatshade.freescape.rules;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import flatshade.engine.BadInput;
import flatshade.engine.play.StateHash;
import flatshade.engine.world.World;
import flatshade.freescape.Scene;
import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;
import org.junit.jupiter.api.Test;

class SavesTest {
  private static final World WORLD =
      Scene.world(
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

  private static Scene played() {
    return new Scene(Expedition.start(WORLD, 5))
        .play("fire rise drill angle- right step- back wait:3");
  }

  private static String hash(Expedition expedition) {
    StateHash hash = new StateHash();
    expedition.addTo(hash);
    return hash.toString();
  }

  @Test
  void aRestoredGameIsTheSameAndPlaysOnTheSame() {
    Scene original = played();
    original.player.face(12.3456789, 0.1, 0);
    Scene restored = new Scene(Saves.read(WORLD, Saves.write(original.expedition)));

    assertThat(hash(restored.expedition)).isEqualTo(hash(original.expedition));
    assertThat(hash(restored.expedition)).isNotEqualTo(hash(Expedition.start(WORLD, 5)));
    String more = "forward*3 wait:70 collect";
    assertThat(hash(restored.play(more).expedition))
        .isEqualTo(hash(original.play(more).expedition));
  }

  @Test
  void aSaveOfVersionOneStillLoads() throws IOException {
    try (InputStream in =
        Objects.requireNonNull(getClass().getResourceAsStream("version-1.save"))) {
      Expedition expedition = Saves.read(WORLD, new String(in.readAllBytes(), UTF_8));

      assertThat(hash(expedition)).isEqualTo(hash(played().expedition));
      assertThat(expedition.player().score()).isEqualTo(62_000);
    }
  }

  @Test
  void aSaveSurvivesWindowsLineEndingsAndValuesFromLaterRules() {
    String save = Saves.write(played().expedition).replace("end\n", "mood 3\nend\n");

    assertThat(hash(Saves.read(WORLD, save.replace("\n", "\r\n"))))
        .isEqualTo(hash(played().expedition));
  }

  @Test
  void aBadSaveIsRefusedWithItsCause() {
    String save = Saves.write(played().expedition);

    assertRefused("hello", "not a saved");
    assertRefused(save.substring(0, save.length() / 2), "cut short");
    assertRefused(save.replace("save 1", "save 2"), "newer version");
    assertRefused(save.replace("Saved", "Other"), "another world");
    assertRefused(save.replace("\nlevel 3", "\nlevel 9"), "level cannot be");
    assertRefused(save.replace("\narea 1", "\narea 7"), "area 7");
  }

  private static void assertRefused(String text, String cause) {
    assertThatThrownBy(() -> Saves.read(WORLD, text))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining(cause);
  }
}
