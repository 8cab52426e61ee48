package flatshade.web.stackmates.menus;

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
    return Best.time(store, DAILY + date).read();
  }

  Outcome record(Match match, Team team, Setup setup) {
    boolean won = match.winners.contains(team);
    int seconds = Math.max(1, match.ticks / Match.TICKS_PER_SECOND);
    Best best = bestFor(match, setup);
    int oldBest = best == null ? 0 : won ? best.offer(seconds) : best.read();
    Run run = moveRunOn(setup, won);
    Tallies before = tallies();
    Tallies after = tallies();
    after.add(match, team);
    after.add(Tallies.DAILIES, won && setup.has("daily") && oldBest == 0 ? 1 : 0);
    after.add(Tallies.RUNGS, won && run != null ? 1 : 0);
    after.add(Tallies.RUNS, run != null && run.isComplete() ? 1 : 0);
    store.writeProgress(TALLIES, after.write());
    return new Outcome(before, after, won, best == null ? 0 : seconds, oldBest, run);
  }

  /** Null if the match was not the run's next: another tab may have moved it on. */
  private @Nullable Run moveRunOn(Setup played, boolean won) {
    Run run = run();
    if (run == null || !run.write().equals(played.text("run", ""))) {
      return null;
    }
    Run after = won ? run.won() : run;
    keep(won ? after : null);
    return after;
  }

  /** Missions and hold-out keep records of their own, and perks or friends would spoil a time. */
  private @Nullable Best bestFor(Match match, Setup setup) {
    if (setup.has("daily")) {
      return Best.time(store, DAILY + setup.text("daily", ""));
    }
    Rival rival =
        match.teams.size() == 2 && match.seats.size() == 1
            ? Ladder.rivalOf(match, match.teams.get(1 - match.seats.get(0).team.index))
            : null;
    if (rival == null
        || setup.has("perks")
        || setup.has("seconds")
        || match.mode() instanceof HoldOut) {
      return null;
    }
    String arena = Ids.of(match.arena.world().name());
    return Best.time(store, TIMES + arena + "/" + match.mode().id() + "/" + rival.id());
  }

  private String read(String name) {
    String stored = store.read(name);
    return stored == null ? "" : stored;
  }
}
