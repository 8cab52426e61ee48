package flatshade.freescape.games.castle;

import flatshade.engine.state.Fixed;
import flatshade.freescape.core.Player;
import flatshade.freescape.core.Verb;
import flatshade.freescape.core.panel.Notice;
import java.util.List;

/** A way of getting about, from the slowest. A player's level and step say which is theirs. */
@Fixed
@SuppressWarnings("ImmutableEnumChecker") // Verbs and notices are records of plain values.
public enum Gait {
  CRAWL(new Verb("crawl", 1 << 23), new Notice("freescape.castle.crawling"), 30, 0.3, 0),
  WALK(new Verb("walk", 1 << 24), new Notice("freescape.castle.walking"), 60, 0.5, 3),
  RUN(new Verb("run", 1 << 25), new Notice("freescape.castle.running"), 240, 1, 5);

  public static final List<Gait> ALL = List.of(values());

  public final Verb verb;
  final Notice chosen;
  final int usualStride;
  final double pace;
  final int leastStrength;

  Gait(Verb verb, Notice chosen, int usualStride, double pace, int leastStrength) {
    this.verb = verb;
    this.chosen = chosen;
    this.usualStride = usualStride;
    this.pace = pace;
    this.leastStrength = leastStrength;
  }

  public static Gait of(Player player) {
    return player.level() == 1 ? CRAWL : player.step() == 0 ? WALK : RUN;
  }

  public Gait faster() {
    return this == CRAWL ? WALK : RUN;
  }

  public Gait slower() {
    return this == RUN ? WALK : CRAWL;
  }
}
