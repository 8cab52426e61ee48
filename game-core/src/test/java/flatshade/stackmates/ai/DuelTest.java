package flatshade.stackmates.ai;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.engine.play.Command;
import flatshade.engine.play.Setup;
import flatshade.engine.world.World;
import flatshade.engine.world.text.WorldText;
import flatshade.stackmates.Scenario;
import flatshade.stackmates.Stackmates;
import flatshade.stackmates.content.Content;
import flatshade.stackmates.content.Ids;
import flatshade.stackmates.content.Weapon;
import flatshade.stackmates.match.UnitView;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** One bot against another on open ground, with nothing to pick up. */
class DuelTest {
  private static final int DUELS = 20;
  private static final World GROUND =
      WorldText.parse(
          "duel.world",
          """
   flatshade 1; rules stackmates
   player base off units 1 at corner; rival base off skill hard; rich-drops off
   goal wipe-out "Duel"; guard 1 rivet at corner after 3000
   area ground {
     box at -30 -1 -30 size 60 1 60 colour grey
     marker base 1 at -25 0 0; marker pad 1 at -25 0 8; marker drop 1 at -25 0 -8
     marker base 2 at 25 0 0; marker pad 2 at 25 0 8; marker drop 2 at 25 0 -8
     marker spot corner at -28 0 28
   }
   """);

  static List<String> sets() {
    return Ids.all(Content.BUNDLED.sets);
  }

  @ParameterizedTest
  @MethodSource("sets")
  void moreCratesNeverBuyLess(String set) {
    List<Weapon> weapons = Ids.named("set", set, Content.BUNDLED.sets).weapons();
    for (int i = 1; i < weapons.size(); i++) {
      int wins = 0;
      for (int seed = 0; seed < DUELS; seed++) {
        wins += beats(weapons.get(i), weapons.get(i - 1), seed) ? 1 : 0;
      }
      assertThat(wins).as(weapons.get(i).id()).isGreaterThan(DUELS / 2);
    }
  }

  private static boolean beats(Weapon one, Weapon other, int seed) {
    Scenario duel =
        Scenario.of(Stackmates.start(Setup.EMPTY.with("teams", "hard").with("seed", seed), GROUND));
    duel.hold(duel.team(0).units().get(0), Command.IDLE);
    int side = seed % 2;
    UnitView first = duel.arm(duel.addUnit(side, "rivet", 12 * side - 6, 0), one.id());
    UnitView second = duel.arm(duel.addUnit(1 - side, "rivet", 6 - 12 * side, 0), other.id());
    duel.runUntil(() -> first.gone() || second.gone(), 30 * Scenario.SECOND);
    return first.health() > second.health();
  }
}
