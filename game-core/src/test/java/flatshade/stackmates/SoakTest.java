package flatshade.stackmates;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.engine.math.Rng;
import flatshade.engine.play.Setup;
import flatshade.stackmates.content.Content;
import flatshade.stackmates.content.Ids;
import flatshade.stackmates.modes.Modes;
import flatshade.stackmates.rules.Match;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

/** Whole matches between bots. For a long run, give a count: {@code -Dflatshade.soak=320}. */
class SoakTest {
  private static final int MATCHES = Integer.getInteger("flatshade.soak", 8);
  private static final int MATCHES_PER_MISSION = 8;
  private static final List<String> LEVELS = List.of("easy", "normal", "hard");

  /** A tie on points plays on for a minute. */
  private static final int EXTRA_TICKS = 60 * Match.TICKS_PER_SECOND;

  private final Map<String, Integer> counts = new TreeMap<>();
  private final List<String> faults = new ArrayList<>();

  @Test
  void everyMatchAndMissionEndsInItsTimeWithNoException() {
    for (int number = 0; number < MATCHES; number++) {
      play("match " + number, match(number));
    }
    for (int number = 0; number < MATCHES / MATCHES_PER_MISSION; number++) {
      play("mission " + number, mission(number));
    }
    counts.forEach((what, count) -> System.out.println(count + "\t" + what));

    assertThat(faults).isEmpty();
  }

  /** Takes the arenas in turn, and moves each on to its next mode with every round. */
  private static Setup match(int number) {
    Rng rng = new Rng(Rng.mix(number));
    List<Library.Entry> arenas = Library.arenas();
    Library.Entry arena = arenas.get(number % arenas.size());
    List<String> modes = Modes.ids();
    List<String> teams = new ArrayList<>();
    for (int count = 2 + rng.below(arena.teams() - 1); count > 0; count--) {
      teams.add(rng.pick(LEVELS));
    }
    return Setup.EMPTY
        .with("seed", number)
        .with("arena", arena.id())
        .with("mode", modes.get((number % arenas.size() + number / arenas.size()) % modes.size()))
        .with("teams", String.join(",", teams))
        .with("allies", teams.size() > 2 && rng.chance(0.3) ? "1+3" : "")
        .with("weapons", rng.chance(0.3) ? rng.pick(Ids.all(Content.BUNDLED.sets)) : "");
  }

  private static Setup mission(int number) {
    Rng rng = new Rng(Rng.mix(number));
    List<Library.Entry> missions = Library.missions();
    return Setup.EMPTY
        .with("seed", number)
        .with("mission", missions.get(number % missions.size()).id())
        .with("difficulty", rng.pick(LEVELS))
        .with("teams", rng.pick(LEVELS));
  }

  private void play(String name, Setup setup) {
    try {
      Stackmates game = Stackmates.start(setup);
      Match match = game.match();
      while (!game.ended() && game.ticks() < match.limitTicks() + EXTRA_TICKS) {
        game.tick(List.of());
      }
      if (!game.ended()) {
        faults.add(name + " did not end");
      }
      count(setup.has("mission") ? "missions" : "matches of " + match.teams.size() + " teams");
      count("played: " + match.arena.world().name() + ", " + match.mode().id());
      count("verdict: " + match.verdict);
    } catch (RuntimeException fault) {
      faults.add(name + " threw " + fault + " at " + List.of(fault.getStackTrace()));
    }
  }

  private void count(String what) {
    counts.merge(what, 1, Integer::sum);
  }
}
