package flatshade.stackmates.state;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a mode is played with: the bomb, or a team's animal. */
public final class Token extends Load {
  /** What it is. */
  public enum Kind {
    BOMB,
    ANIMAL;

    static final List<Kind> ALL = List.of(values());
  }

  public Kind kind;

  /** Whose animal it is. Only that team's enemies can lift it. */
  public @Nullable Team team;

  /** Ticks until a lit bomb goes off; 0 while it is not lit. */
  public int fuse;

  public Token(Kind kind, @Nullable Team team) {
    super(0.45, 0.9);
    this.kind = kind;
    this.team = team;
  }

  @Override
  void sync(MatchLedger ledger) {
    super.sync(ledger);
    kind = ledger.choice("kind", kind, Kind.ALL);
    team = ledger.optionalTeam("team", team);
    fuse = ledger.number("fuse", fuse);
  }
}
