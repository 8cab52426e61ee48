package flatshade.stackmates.match;

import flatshade.engine.play.StateHash;
import org.jspecify.annotations.Nullable;

/** What a mode is played with: the bomb, or a team's animal. */
public final class Token extends Load {
  /** What it is. */
  public enum Kind {
    BOMB,
    ANIMAL
  }

  private final Kind kind;
  private final @Nullable Team team;
  int fuse;

  Token(Kind kind, @Nullable Team team) {
    super(0.45, 0.9);
    this.kind = kind;
    this.team = team;
  }

  public Kind kind() {
    return kind;
  }

  /** Whose animal it is. Only that team's enemies can lift it. */
  public @Nullable Team team() {
    return team;
  }

  /** Ticks until a lit bomb goes off; 0 while it is not lit. */
  public int fuse() {
    return fuse;
  }

  @Override
  void addTo(StateHash hash) {
    super.addTo(hash);
    hash.add(fuse);
  }
}
