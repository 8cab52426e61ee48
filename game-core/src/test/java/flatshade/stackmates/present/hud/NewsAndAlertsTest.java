package flatshade.stackmates.present.hud;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.engine.messages.Messages;
import flatshade.engine.play.Command;
import flatshade.engine.play.Setup;
import flatshade.stackmates.Stackmates;
import flatshade.stackmates.events.Event;
import flatshade.stackmates.events.Spot;
import flatshade.stackmates.match.Controls;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.state.Structure;
import flatshade.stackmates.state.Team;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class NewsAndAlertsTest {
  @Test
  void firingWithNoWeaponSaysHowToGetOneForAWhile() {
    Stackmates game = Stackmates.start(Lesson.SETUP);
    News news = new News(game.match(), game.match().seats.get(0));

    for (Command command : List.of(Command.IDLE, Command.press(Controls.FIRE))) {
      game.tick(List.of(command));
      news.tick();
    }
    assertThat(news.text().toString()).startsWith("No weapon yet");

    for (int tick = 0; tick < 10 * Match.TICKS_PER_SECOND; tick++) {
      game.tick(List.of());
      news.tick();
    }
    assertThat(news.text().toString()).isEmpty();
  }

  @Test
  void adviceGoesAsSoonAsAnotherUnitIsInHand() {
    Stackmates game = Stackmates.start(Lesson.SETUP.with("start-size", 2));
    News news = new News(game.match(), game.match().seats.get(0));
    List<String> lines = new ArrayList<>();

    for (int button : List.of(0, Controls.FIRE, Controls.SWITCH)) {
      game.tick(List.of(Command.press(button)));
      news.tick();
      lines.add(news.text().toString());
    }

    assertThat(lines.get(1)).startsWith("No weapon yet");
    assertThat(lines.get(2)).isEmpty();
  }

  @Test
  void aPlayerWhoIsOverrunIsWarnedAndToldOfIt() {
    Stackmates game = Stackmates.start(Setup.EMPTY.with("teams", "you,hard").with("start-size", 1));
    Match match = game.match();
    Structure base = match.teams.get(0).base;
    News news = new News(match, match.seats.get(0));
    Alerts alerts = new Alerts(match, base.team);
    List<Boolean> sirenAtFirstHit = new ArrayList<>();

    while (!base.wrecked) {
      game.tick(List.of());
      news.tick();
      boolean siren = alerts.tick();
      if (sirenAtFirstHit.isEmpty() && base.health < base.maxHealth) {
        sirenAtFirstHit.add(siren);
        assertThat(Readings.inCombat(match, base)).isTrue();
      }
      assertThat(alerts.shows(Alerts.Kind.BASE) && sirenAtFirstHit.isEmpty()).isFalse();
    }

    assertThat(sirenAtFirstHit).containsExactly(true);
    assertThat(base.distanceTo(alerts.x(Alerts.Kind.BASE), alerts.z(Alerts.Kind.BASE)))
        .isLessThan(3);
    assertThat(news.text().toString()).contains(base.team.out ? "Tide is out" : "repair");

    game.playOut();
    assertThat(Verdict.everyoneIsOut(match)).isTrue();
    assertThat(Verdict.headline(match)).hasToString("Flare wins");
  }

  @Test
  void theClockCountsDownInMinutesAndSeconds() {
    Stackmates game = Stackmates.start(Lesson.SETUP.with("seconds", 65));
    game.tick(List.of());

    assertThat(Readings.minutes(Readings.clock(game.match()))).isEqualTo("1:05");
  }

  @Test
  void aWreckedBuildingIsNamedInThePlayersLanguage() {
    Match match = Stackmates.start(Setup.EMPTY).match();
    Team rival = match.teams.get(1);
    Structure silo = match.referee().addStructure(rival, "silo", 1, rival.home);
    match.events.add(
        new Event.BuildingWrecked(match.ticks, new Spot(0, 0, 0), silo.id, rival.index, 0));
    News news = new News(match, null);
    news.tick();

    assertThat(news.text()).hasToString("Flare’s silo is wrecked!");
    assertThat(new Messages("stackmates.news.building.silo Speicher", count -> 0).text(news.text()))
        .contains("Speicher");
  }
}
