package flatshade.web.stackmates.menus;

import flatshade.engine.math.Numbers;
import flatshade.engine.play.Setup;
import flatshade.stackmates.career.Run;
import flatshade.stackmates.career.Tallies;
import flatshade.stackmates.content.Ids;
import flatshade.stackmates.content.Rival;
import flatshade.stackmates.modes.HoldOut;
import flatshade.stackmates.present.hud.Ladder;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.state.Team;
import flatshade.web.storage.Store;
import org.jspecify.annotations.Nullable;

/** The run in hand, the tallies, the best times and the look, as they are stored. */
public final class Career {
  private static final String VERSION = "1";
  private static final String RUN = "stackmates/run";
  private static final String TALLIES = "stackmates/tallies";
  private static final String DAILY = "stackmates/daily/";
  private static final String TIMES = "stackmates/times/";
  private static final String LOOK = "stackmates/look";

  /**
   * What a finished match changed.
   *
   * @param run as it now stands, if the match was its next; one that is lost stands as it was
   * @param seconds how long it took, if it is of a kind that has a best time; otherwise 0
   * @param oldBest the best time before it, in seconds; 0 for none
   */
  record Outcome(
      Tallies before, Tallies after, boolean won, int seconds, int oldBest, @Nullable Run run) {}

  private final Store store;

  Career(Store store) {
    this.store = store;
  }

  Tallies tallies() {
    return new Tallies(read(TALLIES));
  }

  @Nullable Run run() {
    return Run.read(read(RUN));
  }

  void keep(@Nullable Run run) {
    if (run == null || run.isComplete()) {
      store.remove(RUN);
    } else {
      store.writeProgress(RUN, run.write());
    }
  }

  /** The names of the hat and the paint that are worn; empty for neither. */
  public String look() {
    String stored = read(LOOK);
    return stored.startsWith(VERSION + ",") ? stored.substring(VERSION.length() + 1) : "";
  }

  void wear(String look) {
    store.write(LOOK, VERSION + "," + look);
  }

  /** The quickest win of a daily match, in seconds; 0 for none. */
  int bestOn(String date) {
    return best(DAILY + date + "/");
  }

  Outcome record(Match match, Team team, Setup setup) {
    boolean won = match.winners.contains(team);
    int seconds = Math.max(1, match.ticks / Match.TICKS_PER_SECOND);
    String folder = timesFolder(match, setup);
    int oldBest = folder.isEmpty() ? 0 : best(folder);
    if (won && !folder.isEmpty() && (oldBest == 0 || seconds < oldBest)) {
      store.writeProgress(folder + seconds, VERSION);
    }
    Run run = run();
    // Another tab may have moved the run on.
    run = run != null && run.write().equals(setup.text("run", "")) ? run : null;
    if (run != null) {
      run = won ? run.won() : run;
      keep(won ? run : null);
    }
    Tallies before = tallies();
    Tallies after = tallies();
    after.add(match, team);
    after.add(Tallies.DAILIES, won && setup.has("daily") && oldBest == 0 ? 1 : 0);
    after.add(Tallies.RUNGS, won && run != null ? 1 : 0);
    after.add(Tallies.RUNS, run != null && run.isComplete() ? 1 : 0);
    store.writeProgress(TALLIES, after.write());
    return new Outcome(before, after, won, folder.isEmpty() ? 0 : seconds, oldBest, run);
  }

  /** Missions and hold-out keep records of their own, and perks or friends would spoil a time. */
  private static String timesFolder(Match match, Setup setup) {
    if (setup.has("daily")) {
      return DAILY + setup.text("daily", "") + "/";
    }
    Rival rival =
        match.teams.size() == 2 && match.seats.size() == 1
            ? Ladder.rivalOf(match, match.teams.get(1 - match.seats.get(0).team.index))
            : null;
    return rival == null
            || setup.has("perks")
            || setup.has("seconds")
            || match.mode() instanceof HoldOut
        ? ""
        : TIMES
            + Ids.of(match.arena.world().name())
            + "/"
            + match.mode().id()
            + "/"
            + rival.id()
            + "/";
  }

  /** Each time that was once the best is a name of its own, so two tabs or an import lose none. */
  private int best(String folder) {
    int best = 0;
    for (String name : store.names(folder)) {
      double seconds = Numbers.parse(name.substring(folder.length()));
      best =
          seconds >= 1 && (best == 0 || seconds < best)
              ? (int) Math.min(seconds, Integer.MAX_VALUE)
              : best;
    }
    return best;
  }

  private String read(String name) {
    String stored = store.read(name);
    return stored == null ? "" : stored;
  }
}
