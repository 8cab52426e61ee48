package flatshade.stackmates.state;

import flatshade.engine.world.LiveItem;
import flatshade.stackmates.content.Mix;
import org.jspecify.annotations.Nullable;

/** An entity that has a team and can be hurt. */
public abstract sealed class Actor extends Entity permits Unit, Vehicle, Structure, Stack {

  /** A vehicle's team is that of its builder, and then of its latest driver. */
  public Team team;

  public int health;
  public int maxHealth;

  /** Whether a mission has made a boss of it, to be dressed and announced as one. */
  public boolean boss;

  /** When it was last hurt, or {@link #NEVER}. */
  public int hurtTick = NEVER;

  public @Nullable Actor lastAttacker;

  /** The ingredients that it was built with. */
  public Mix mix = Mix.PLAIN;

  /** A knock takes away its grip until this tick. */
  public int staggeredUntil;

  /** Where it last stood well clear of an edge, to be put back after a fall. */
  public double safeX;

  public double safeY;
  public double safeZ;

  /** The scripted solid that it is touching, whose script does not run again until it lets go. */
  public @Nullable LiveItem touching;

  Actor(Team team, int health, double radius, double height) {
    super(radius, height);
    this.team = team;
    this.health = health;
    this.maxHealth = health;
  }

  /** Whether it is there to be attacked. A wrecked base is not, although it has not gone. */
  public boolean alive() {
    return !gone && health > 0;
  }

  public boolean isEnemyOf(Team other) {
    return !team.isAlliedWith(other);
  }

  public void noteSafeGround() {
    safeX = x;
    safeY = y;
    safeZ = z;
  }

  @Override
  public void forgetOthers() {
    lastAttacker = null;
  }

  @Override
  void sync(MatchLedger ledger) {
    super.sync(ledger);
    team = ledger.team("team", team);
    health = ledger.number("health", health);
    maxHealth = ledger.number("max-health", maxHealth);
    boss = ledger.flag("boss", boss);
    mix = ledger.mix(mix);
    hurtTick = ledger.number("hurt-tick", hurtTick);
    lastAttacker = ledger.entity("last-attacker", lastAttacker);
    staggeredUntil = ledger.number("staggered-until", staggeredUntil);
    safeX = ledger.exact("safe-x", safeX);
    safeY = ledger.exact("safe-y", safeY);
    safeZ = ledger.exact("safe-z", safeZ);
    touching = ledger.optional("touching", touching, ledger.match.terrain.world().present());
  }
}
