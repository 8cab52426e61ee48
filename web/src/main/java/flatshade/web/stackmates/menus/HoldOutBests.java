package flatshade.web.stackmates.menus;

import flatshade.engine.math.Numbers;
import flatshade.engine.messages.Message;
import flatshade.stackmates.content.Ids;
import flatshade.stackmates.modes.HoldOut;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.state.Team;
import flatshade.web.storage.Store;

/**
 * The best scores at hold-out, for each arena and attacker. Each score that was once the best is a
 * name of its own, which holds the format's version, so two tabs or an import lose none.
 */
final class HoldOutBests {
  private static final String VERSION = "1";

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
    String folder = "stackmates/hold-out/" + Ids.of(match.arena.world().name()) + "/" + rival + "/";
    int best = 0;
    for (String name : store.names(folder)) {
      double points = Numbers.parse(name.substring(folder.length()));
      best = points > best ? (int) points : best;
    }
    int score = match.teams.get(0).score;
    if (score + best == 0) {
      return;
    }
    if (score > best) {
      store.writeProgress(folder + score, VERSION);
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
