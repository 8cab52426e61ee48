package flatshade.stackmates;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.engine.math.Rng;
import flatshade.stackmates.missions.MissionRecord;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class CampaignProgressTest {
  private static final List<String> MISSIONS = Library.ids(Library.missions());
  private static final List<String> RELEASED =
      List.of(
          "first-shift",
          "closing-time",
          "surprise-inspection",
          "radio-silence",
          "short-rations",
          "pyramid-scheme",
          "cold-storage",
          "test-drive",
          "special-offer",
          "lights-out",
          "rush-hour",
          "the-foreman");

  private final Map<String, String> stored = new HashMap<>();

  private List<String> open() {
    return MISSIONS.stream().filter(new Campaign(stored::get)::isOpen).toList();
  }

  private void win(String mission) {
    stored.put(
        mission, new MissionRecord(1, false, 60, false).addTo(stored.getOrDefault(mission, "")));
  }

  @Test
  void theChaptersHoldEveryMissionInOrderFiveToEach() {
    List<Campaign.Chapter> chapters = new Campaign(stored::get).chapters;
    assertThat(chapters).hasSize(6).allMatch(chapter -> chapter.missions().size() == 5);
    assertThat(chapters).flatMap(Campaign.Chapter::missions).isEqualTo(Library.missions());
  }

  @Test
  void aNewPlayerAlwaysHasTheNextTwoUnbeatenAndNoMore() {
    for (int won = 0; won < MISSIONS.size(); won++) {
      assertThat(open()).isEqualTo(MISSIONS.subList(0, Math.min(won + 2, MISSIONS.size())));
      assertThat(new Campaign(stored::get).next()).isEqualTo(MISSIONS.get(won));
      win(MISSIONS.get(won));
    }
  }

  /** The release opened what was won and the next two unbeaten, so one at most can be skipped. */
  @Test
  void whateverTheReleaseHadOpenedStaysOpenThroughAnyWins() {
    Rng rng = new Rng(1);
    for (int reached = 0; reached <= RELEASED.size(); reached++) {
      for (int skipped = -1; skipped < reached; skipped++) {
        stored.clear();
        for (int i = 0; i < reached; i++) {
          stored.put(RELEASED.get(i), i == skipped ? "" : "1,hard,medal");
        }
        int wins = skipped < 0 ? reached : reached - 1;
        List<String> wasOpen = RELEASED.subList(0, Math.min(wins + 2, RELEASED.size()));
        for (int game = 0; game < 8; game++) {
          assertThat(new Campaign(stored::get).medals()).isEqualTo(wins);
          List<String> open = open();
          assertThat(open).as(stored.toString()).containsAll(wasOpen);
          wasOpen = open;
          win(rng.pick(open));
        }
      }
    }
  }
}
