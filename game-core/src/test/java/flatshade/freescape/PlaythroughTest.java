package flatshade.freescape;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import flatshade.BundledWorlds;
import flatshade.engine.BadInput;
import flatshade.engine.play.Command;
import flatshade.engine.play.Game;
import flatshade.engine.play.Setup;
import flatshade.engine.world.World;
import flatshade.engine.world.text.WorldText;
import flatshade.freescape.database.Worlds;
import flatshade.freescape.modern.Freescape;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The public way to play a world from Java. */
class PlaythroughTest {
  private static final World VAULT =
      WorldText.parse(
          "vault.world",
          """
    flatshade 1
    rules driller
    bit opened
    variable knocks
    area yard {
      entrance at 64 0 64
      box gate at 60 0 70 size 9 9 1 colour red { on shot: hide self; set opened; increase knocks }
      rectangle at 60 0 74 size 9 9 0 colour black { on touch: goto vault at mat; print "Welcome" }
    }
    area vault { entrance mat at 5 0 5 facing east }
    """);

  @Test
  void aGameIsPlayedByNamedActionsAndRead() {
    Playthrough game = Playthrough.start(VAULT).play("fire forward*3");
    assertThat(game.area()).isEqualTo("vault");
    assertThat(game.position()).isEqualTo(new Playthrough.Position(5.5, 1.5, 5.5));
    assertThat(game.heading()).isEqualTo(90);
    assertThat(game.bit("Opened")).isTrue();
    assertThat(game.variable("knocks")).isEqualTo(1);
    assertThat(game.object("gate", "yard").visible()).isFalse();
    assertThat(game.messages()).containsExactly("Welcome");
  }

  @Test
  void aWrongNameIsRefusedWithTheRightOnes() {
    Playthrough game = Playthrough.start(VAULT);
    assertThatThrownBy(() -> game.bit("open")).hasMessageContaining("opened");
    assertThatThrownBy(() -> game.variable(256)).hasMessageContaining("up to 255");
    assertThatThrownBy(() -> game.object("door")).hasMessageContaining("gate");
    assertThatThrownBy(() -> game.objects("attic")).hasMessageContaining("vault");
    assertThatThrownBy(() -> game.play("fire jump")).hasMessageContaining("forward");
    assertThat(game.bit("opened")).isFalse();
  }

  @Test
  void anyBundledWorldIsFoundByNameAndAWrongNameIsExplained() {
    assertThat(BundledWorlds.named("Borehole").rules()).isEqualTo("driller");
    assertThat(BundledWorlds.named("harbour").rules()).isEqualTo("stackmates");
    assertThatThrownBy(() -> BundledWorlds.named("harbor"))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining("harbour");
    assertThat(Worlds.bundled("harbour")).isNull();
  }

  @Test
  void theReleasedWayToStartGivesTheSameGame() {
    Game released = Freescape.start(Setup.EMPTY, VAULT);
    Game current = FreescapeGame.start(Setup.EMPTY, VAULT);
    released.tick(List.of(Command.move(0, Command.FULL)));
    assertThat(released.hash()).isNotEqualTo(current.hash());
    current.tick(List.of(Command.move(0, Command.FULL)));
    assertThat(released.hash()).isEqualTo(current.hash());
  }
}
