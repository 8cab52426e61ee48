package flatshade.web.stackmates.menus;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.engine.play.Setup;
import flatshade.stackmates.Stackmates;
import flatshade.stackmates.career.Daily;
import flatshade.stackmates.career.Tallies;
import flatshade.stackmates.rules.Match;
import flatshade.web.storage.MemoryShelf;
import flatshade.web.storage.Mutations;
import flatshade.web.storage.Store;
import java.util.Random;
import org.junit.jupiter.api.Test;

class CareerFuzzTest {
  @Test
  void aWinIsCountedAndTimedWhateverWasStoredBefore() {
    Setup daily = Daily.of("2026-12-30");
    Match match = Stackmates.start(daily).match();
    match.ticks = 100 * Match.TICKS_PER_SECOND;
    match.winners.add(match.teams.get(0));
    Random random = new Random(Mutations.SEED);
    for (int i = 0; i < Mutations.COUNT; i++) {
      Store store = new Store(new MemoryShelf(), message -> {});
      store.write("stackmates/run", Mutations.of("1,5,2,upsell,twins", random));
      store.write("stackmates/tallies", Mutations.of("1,matches=12,wins=7", random));
      store.write("stackmates/daily/2026-12-30/" + Mutations.of("143", random), "1");
      Career career = new Career(store);

      Career.Outcome outcome = career.record(match, match.teams.get(0), daily);

      assertThat(career.tallies().of(Tallies.MATCHES))
          .isEqualTo(outcome.before().of(Tallies.MATCHES) + 1);
      assertThat(career.bestOn("2026-12-30")).isBetween(1, 100);
    }
  }
}
