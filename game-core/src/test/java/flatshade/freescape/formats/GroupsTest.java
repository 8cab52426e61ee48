package flatshade.freescape.formats;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.engine.play.Setup;
import flatshade.engine.world.World;
import flatshade.engine.world.text.WorldText;
import flatshade.freescape.Playthrough;
import flatshade.freescape.Playthrough.Position;
import flatshade.freescape.database.Worlds;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GroupsTest {
  private static Position at(Playthrough game, int id) {
    return game.object(Integer.toString(id)).position();
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aGroupStepsRunsItsScriptAndRewindsInEitherLayout(boolean packed) {
    World world = Worlds.open(LaterGames.withGroups(packed), "groups");
    Playthrough game = Playthrough.start(world).play("until:1");

    assertThat(at(game, 5)).isEqualTo(new Position(10, 1, 20));
    assertThat(at(game.play("until:12"), 6)).isEqualTo(new Position(14, 3, 20));
    assertThat(game.variable(3)).isEqualTo(1);
    assertThat(at(game.play("until:23"), 5)).isEqualTo(new Position(10, 1, 20));
    assertThat(game.variable(3)).isEqualTo(2);
    assertThat(WorldText.parse("copy", WorldText.write(world))).isEqualTo(world);
  }

  @Test
  void aGroupThatAScriptStartsWaitsForIt() {
    World world = Worlds.open(LaterGames.withGroups(false), "groups");
    Playthrough game = Playthrough.start(Setup.EMPTY.with("area", "2"), world);

    assertThat(at(game.play("wait:1"), 15)).isEqualTo(new Position(2, 1, 2));
    assertThat(at(game.play("fire wait:0.02"), 15)).isEqualTo(new Position(10, 1, 20));
  }

  @Test
  void aSpiritsGroupIsShownAndMovesOnlyWhereTheSpiritIs() {
    World world = Worlds.open(LaterGames.castleWithASpiritsGroup(), "castle");
    Playthrough haunted = Playthrough.start(Setup.EMPTY.with("area", "3"), world).play("until:10");
    Playthrough quiet = Playthrough.start(world).play("until:10");

    assertThat(haunted.object("130").visible()).isTrue();
    assertThat(at(haunted, 130)).isEqualTo(new Position(14, 1, 20));
    assertThat(quiet.object("130").visible()).isFalse();
    assertThat(at(quiet, 130)).isEqualTo(new Position(2, 1, 2));
  }
}
