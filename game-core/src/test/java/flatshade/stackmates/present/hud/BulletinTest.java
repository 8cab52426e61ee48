package flatshade.stackmates.present.hud;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.engine.play.Command;
import flatshade.engine.play.Setup;
import flatshade.stackmates.Stackmates;
import flatshade.stackmates.content.Ids;
import flatshade.stackmates.events.Event;
import flatshade.stackmates.match.Controls;
import flatshade.stackmates.match.UnitView;
import flatshade.stackmates.pad.Recipe;
import flatshade.stackmates.present.hud.Line.Kind;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.state.Structure;
import java.util.List;
import org.junit.jupiter.api.Test;

class BulletinTest {
  @Test
  void aTipIsShownWhenItFirstMattersAndNeverAgain() {
    Watched player = new Watched();
    player.lift("");
    player.run(10);
    assertThat(player.said(Kind.TIP)).isEmpty();

    player.yard.addCrate(11, 0);
    player.run(30);
    assertThat(player.said(Kind.TIP)).singleElement().asString().contains("tower");
    assertThat(player.tipsRead).containsExactly("tower");

    Watched later = new Watched("", "you,idle", 10, player.tipsRead);
    later.lift("");
    later.yard.addCrate(11, 0);
    later.run(10);
    assertThat(later.said(Kind.TIP)).isEmpty();
  }

  @Test
  void everyTipComesUpInItsOwnSituation() {
    String fixtures =
        "marker fixture barrel at 10 0 3; marker fixture locker at 10 0 -3;"
            + " marker fixture jackdaw at 10 0 18";
    Watched player = new Watched(fixtures, "you,idle", 10, List.of());
    Match match = player.match;
    player.yard.addUnit(0, "rivet", -10, 10);
    player.yard.addUnit(1, "bollard", 16, 0);
    player.yard.fillPad(1, 0b0011);
    player.yard.addCrate(6, -5);
    player.lift("spring");
    player.yard.addCrate(11, 0);
    player.run(100);
    player.press(Controls.ACT);
    player.run(12);
    player.press(Controls.ACT);
    player.run(24);
    player.unit.placeAt(5, 0, 0);
    player.yard.fillPad(0, 0b0011);
    player.yard.addIngredient("magnet", 20, 15);
    player.run(24);
    player.unit.placeAt(10, 0, 15);
    player.run(24);
    Structure base = match.teams.get(0).base;
    base.ralliesLeft = 1;
    base.hurtTick = match.ticks;
    player.run(12);

    List<String> expected = Ids.all(Tip.ALL);
    expected.remove("scoring");
    assertThat(player.tipsRead).containsExactlyInAnyOrderElementsOf(expected);
    assertThat(player.said(Kind.TIP)).noneMatch(text -> text.contains("{") || text.length() > 100);
  }

  @Test
  void scoringIsExplainedOnlyWhereThereIsAScore() {
    for (String mode : List.of("posts", "last-team")) {
      Stackmates game = Stackmates.start(Setup.EMPTY.with("teams", "you,idle").with("mode", mode));
      Match match = game.match();
      while (match.ticks < 15 * Match.TICKS_PER_SECOND) {
        game.tick(List.of());
      }

      assertThat(Tip.SCORING.offer(match, match.seats.get(0).unit) != null)
          .isEqualTo(mode.equals("posts"));
    }
  }

  @Test
  void aResultIsDiscoveredOnceAndSaysWhatItDoes() {
    Watched player = new Watched("", "you,idle", 2, List.of());
    for (int i = 0; i < 2; i++) {
      player.lift("magnet");
      player.press(Controls.ACT);
      player.press(Controls.KICK);
      player.run(8);
    }

    assertThat(player.yard.events(Event.Opened.class)).hasSize(2);
    assertThat(player.discovered).containsExactly("stapler+magnet-below");
    assertThat(player.said(Kind.DISCOVERY))
        .containsExactly("Discovered: Magnetic Stapler · Shots home in.");
  }

  @Test
  void aTeamMatesBuildIsADiscoveryOnlyIfItWasOrdered() {
    Watched player = new Watched();
    UnitView mate = player.yard.addUnit(0, "rivet", 2, 0);
    for (boolean ordered : List.of(false, true)) {
      player.unit.team.plan = ordered ? Recipe.THROWN : null;
      player.yard.fillPad(0, ordered ? 0b0011 : 0b0001);
      player.run(1);
      player.yard.hold(mate, Command.press(Controls.KICK));
      player.run(1);
      player.yard.release(mate);
    }

    assertThat(player.yard.events(Event.Opened.class)).hasSize(2);
    assertThat(player.discovered).containsExactly("buoy");
  }

  @Test
  void aRallyCountsDownForBothSidesAndItsRivalSpeaksAfterwards() {
    Watched attacker = new Watched("", "you,pilfer", 28, List.of("rally"));
    attacker.unit.placeAt(25, 0, -10);
    attacker.match.referee().setHealth(attacker.unit, 10_000);
    attacker.run(6);
    hurtPastItsMark(attacker.match.teams.get(1).base);
    attacker.run(8);

    assertThat(attacker.said(Kind.WARNING))
        .endsWith("Get out of the ring! 2", "Get out of the ring! 1");
    assertThat(attacker.said(Kind.BANTER))
        .containsExactly(
            "Pilfer: Lovely pad. Do you ever leave it alone?",
            "Pilfer: Hands off! I stole that fair and square!");

    Watched defender = new Watched();
    hurtPastItsMark(defender.match.teams.get(0).base);
    defender.run(8);
    assertThat(defender.said(Kind.WARNING)).endsWith("Your base fights back in 1");
  }

  private static void hurtPastItsMark(Structure base) {
    base.ralliesLeft = 1;
    base.health = 10;
  }
}
