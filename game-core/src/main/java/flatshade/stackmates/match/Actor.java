package flatshade.stackmates.match;

import flatshade.engine.play.StateHash;
import flatshade.engine.world.LiveItem;
import org.jspecify.annotations.Nullable;

/** An entity that has a team and can be hurt. */
public abstract sealed class Actor extends Entity permits Unit, Vehicle, Structure {
  Team team;
  int health;
  int maxHealth;
  boolean boss;
  int hurtTick = NEVER;
  @Nullable Unit lastAttacker;

  /** A knock takes away its grip until this tick. */
  int staggeredUntil;

  /** Where it last stood well clear of an edge, to be put back after a fall. */
  double safeX;

  double safeY;
  double safeZ;

  /** The scripted solid that it is touching, whose script does not run again until it lets go. */
  @Nullable LiveItem touching;

  Actor(Team team, int health, double radius, double height) {
    super(radius, height);
    this.team = team;
    this.health = health;
    this.maxHealth = health;
  }

  /** A vehicle's team is that of its builder, and then of its latest driver. */
  public Team team() {
    return team;
  }

  public int health() {
    return health;
  }

  public int maxHealth() {
    return maxHealth;
  }

  /** Whether a mission has made a boss of it, to be dressed and announced as one. */
  public boolean boss() {
    return boss;
  }

  /** When it was last hurt, or {@link #NEVER}. */
  public int hurtTick() {
    return hurtTick;
  }

  /** Whether it is there to be attacked. A wrecked base is not, although it has not gone. */
  public boolean alive() {
    return !gone && health > 0;
  }

  public boolean isEnemyOf(Team other) {
    return !team.isAlliedWith(other);
  }

  @Override
  void addTo(StateHash hash) {
    super.addTo(hash);
    hash.add(team.index()).add(health).add(maxHealth).add(hurtTick).add(staggeredUntil);
    hash.add(safeX).add(safeY).add(safeZ);
  }
}
