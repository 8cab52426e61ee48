package flatshade.net.client;

import flatshade.engine.play.Game;
import flatshade.net.Clock;
import flatshade.net.wire.CommandLog;
import flatshade.net.wire.Row;
import flatshade.net.wire.Up;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The game that plays closed ticks only. It alone speaks to the room of hashes and of the end. */
final class Confirmed<G extends Game> {
  private static final double REPORT_MILLIS = 100;

  private final Clock clock;
  private final Feed feed;
  private final Adapter<G, ?> adapter;
  private final Map<Integer, String> checks = new LinkedHashMap<>();
  private List<String> unreported = new ArrayList<>();
  private int lastChecked;
  private double reportedAt;
  private CommandLog.Cursor cursor;

  G game;

  /** The commands of its latest tick. */
  Row row = Row.IDLE;

  Confirmed(Clock clock, Feed feed, Adapter<G, ?> adapter) {
    this.clock = clock;
    this.feed = feed;
    this.adapter = adapter;
    game = adapter.start();
    cursor = feed.log.fromStart();
  }

  /** Starts afresh, with nothing of the game that drifted: not even its caches. */
  void rebuild() {
    game = adapter.start();
    cursor = feed.log.fromStart();
    row = Row.IDLE;
    checks.clear();
    unreported.clear();
    feed.endUntold = true;
    feed.line.send(new Up.Ask(Up.Verb.REBUILT, feed.round.number()));
  }

  int ticks() {
    return game.ticks();
  }

  boolean canPlay() {
    return !game.ended() && game.ticks() < feed.log.ticks();
  }

  boolean isOver() {
    return game.ended() || feed.endsAt(game.ticks());
  }

  void play() {
    row = cursor.next();
    game.tick(row.commands());
    int every = feed.round.checkEvery();
    if (ticks() % every == 0 && ticks() > feed.closed - Up.Checks.MOST * every - Pace.JUMP_TICKS) {
      check(every);
    }
  }

  private void check(int every) {
    if (unreported.size() == Up.Checks.MOST || ticks() != lastChecked + every) {
      sendChecks();
    }
    String hash = game.hash();
    lastChecked = ticks();
    unreported.add(hash);
    checks.put(lastChecked, hash);
    if (checks.size() > Up.Checks.MOST) {
      checks.remove(checks.keySet().iterator().next());
    }
  }

  Map<Integer, String> checks() {
    return new LinkedHashMap<>(checks);
  }

  void report() {
    if (clock.millis() - reportedAt >= REPORT_MILLIS) {
      sendChecks();
    }
    if (game.ended() && feed.endUntold && feed.line.link() != null) {
      feed.endUntold = false;
      feed.line.send(new Up.Ended(feed.round.number(), ticks(), adapter.winners(game)));
    }
  }

  private void sendChecks() {
    if (!unreported.isEmpty()) {
      int first = lastChecked - (unreported.size() - 1) * feed.round.checkEvery();
      feed.line.send(new Up.Checks(feed.round.number(), first, unreported));
      unreported = new ArrayList<>();
      reportedAt = clock.millis();
    }
  }
}
