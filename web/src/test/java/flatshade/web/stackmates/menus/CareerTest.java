package flatshade.web.stackmates.menus;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.engine.play.Setup;
import flatshade.stackmates.Stackmates;
import flatshade.stackmates.career.Daily;
import flatshade.stackmates.career.Run;
import flatshade.stackmates.career.Tallies;
import flatshade.stackmates.rules.Match;
import flatshade.web.storage.MemoryShelf;
import flatshade.web.storage.Store;
import org.junit.jupiter.api.Test;

class CareerTest {
  private final Store store = new Store(new MemoryShelf(), problem -> {});
  private final Career career = new Career(store);

  private Career.Outcome finish(Setup setup, int winner, int seconds) {
    Match match = Stackmates.start(setup).match();
    match.ticks = seconds * Match.TICKS_PER_SECOND;
    match.winners.add(match.teams.get(winner));
    return career.record(match, match.teams.get(0), setup);
  }

  @Test
  void fiveWinsCompleteARun() {
    career.keep(Run.begin(5));
    for (int match = 0; match < Run.MATCHES; match++) {
      finish(career.run().matches().get(match), 0, 100);
    }

    assertThat(career.run()).isNull();
    assertThat(career.tallies().of(Tallies.RUNS)).isEqualTo(1);
    assertThat(career.tallies().of(Tallies.RUNGS)).isEqualTo(5);
  }

  @Test
  void aLossEndsARunButAMatchThatAnotherTabHasWonDoesNot() {
    career.keep(Run.begin(5));
    Setup first = career.run().matches().get(0);
    finish(first, 0, 100);

    finish(first, 1, 100);
    assertThat(career.run().wins()).isEqualTo(1);
    finish(career.run().matches().get(1), 1, 100);
    assertThat(career.run()).isNull();
  }

  @Test
  void aDayCountsOnceAndKeepsItsQuickestWin() {
    Setup day = Daily.of("2026-12-30");
    finish(day, 1, 50);
    finish(day, 0, 200);
    finish(day, 0, 150);
    finish(day, 0, 170);

    assertThat(career.bestOn("2026-12-30")).isEqualTo(150);
    assertThat(career.tallies().of(Tallies.DAILIES)).isEqualTo(1);
    assertThat(career.tallies().of(Tallies.MATCHES)).isEqualTo(4);
  }

  @Test
  void aBestTimeAndALookOfVersionOneAreRead() {
    store.write("stackmates/times/harbour/last-team/gaffer/143", "1");
    store.write("stackmates/look", "1,cone,mint");

    assertThat(finish(Setup.EMPTY.with("teams", "you,normal"), 0, 160).oldBest()).isEqualTo(143);
    assertThat(finish(Setup.EMPTY.with("teams", "you,easy"), 0, 160).oldBest()).isZero();
    assertThat(career.look()).isEqualTo("cone,mint");
  }
}
