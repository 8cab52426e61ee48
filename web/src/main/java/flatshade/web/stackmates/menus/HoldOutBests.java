package flatshade.web.stackmates.menus;

import flatshade.engine.messages.Message;
import flatshade.stackmates.content.Ids;
import flatshade.stackmates.modes.HoldOut;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.state.Team;
import flatshade.web.storage.Store;

/** The best scores at hold-out, for each arena and attacker. */
final class HoldOutBests {
  private final Store store;
  private Message latest = Message.NONE;

  HoldOutBests(Store store) {
    this.store = store;
  }

  /** Keeps the score of a finished match, if people played it and it is their best. */
  void record(Match match, boolean replayed) {
    latest = Message.NONE;
    if (replayed || !(match.mode() instanceof HoldOut) || match.seats.isEmpty()) {
      return;
    }
    Team attacker = match.teams.get(match.teams.size() - 1);
    var bot = match.content.bot(attacker.player());
    String rival = bot == null ? attacker.player() : bot.id();
    String folder = "stackmates/hold-out/" + Ids.of(match.arena.world().name()) + "/" + rival;
    int score = match.teams.get(0).score;
    int best = Best.score(store, folder).offer(score);
    if (score + best == 0) {
      return;
    }
    latest =
        score > best
            ? Message.of("stackmates.menus.best-score.new", score)
            : Message.of("stackmates.menus.best-score.old", score, best);
  }

  /** How the match last recorded compares with the best; nothing if it was of another mode. */
  Message latest() {
    return latest;
  }
}
