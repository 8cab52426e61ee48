package flatshade.web.stackmates.menus;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.engine.play.Setup;
import flatshade.stackmates.Stackmates;
import flatshade.stackmates.rules.Match;
import flatshade.web.storage.MemoryShelf;
import flatshade.web.storage.Store;
import org.junit.jupiter.api.Test;

class HoldOutBestsTest {
  private final Store store = new Store(new MemoryShelf(), problem -> {});
  private final HoldOutBests bests = new HoldOutBests(store);

  private String after(String teams, int points) {
    Match match =
        Stackmates.start(Setup.EMPTY.with("mode", "hold-out").with("teams", teams)).match();
    match.referee().award(match.teams.get(0), points);
    bests.record(match, false);
    return bests.latest().toString();
  }

  @Test
  void aBestOfVersionOneIsReadAndOnlyAHigherScoreAgainstThatRivalReplacesIt() {
    store.write("stackmates/hold-out/harbour/gaffer/900", "1");
    assertThat(after("you,normal", 400)).endsWith("is 900");
    assertThat(after("you,easy", 400)).startsWith("400 points: your best");
    assertThat(after("you,gaffer", 1200)).startsWith("1200 points: your best");
    assertThat(after("you,normal", 1000)).endsWith("is 1200");
  }
}
