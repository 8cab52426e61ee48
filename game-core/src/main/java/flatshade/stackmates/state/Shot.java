package flatshade.stackmates.state;

import flatshade.stackmates.content.Gun;
import flatshade.stackmates.content.Mix;
import org.jspecify.annotations.Nullable;

/** A bullet, flame, rocket or bomb in flight. Its position is its centre. */
public final class Shot extends Entity {
  public Gun gun;
  public Actor shooter;
  public Mix mix = Mix.PLAIN;

  /** How many times it has bounced, each of which leaves it weaker. */
  public int bounces;

  /** Until it fades or goes off by itself. */
  public int ticksLeft;

  /** Whether it is a piece of a cluster. */
  public boolean bomblet;

  /** Whether it has turned round, and is on its way back to its shooter. */
  public boolean returning;

  /** Where an arcing shot will go off, for the warning ring and for dodging. */
  public double targetX;

  public double targetY;
  public double targetZ;

  /** What a homing shot is after, or what a piercing one has just passed through. */
  public @Nullable Actor mark;

  public Shot(Gun gun, Actor shooter) {
    super(0.15, 0);
    this.gun = gun;
    this.shooter = shooter;
  }

  /** Cells a second, as it leaves the gun. */
  public double fullSpeed() {
    return gun.speed() * mix.below().shotSpeed();
  }

  public Team team() {
    return shooter.team;
  }

  @Override
  void sync(MatchLedger ledger) {
    super.sync(ledger);
    gun = ledger.gun(gun);
    shooter = ledger.required("shooter", shooter);
    ticksLeft = ledger.number("ticks-left", ticksLeft);
    mix = ledger.mix(mix);
    bounces = ledger.count("bounces", bounces);
    bomblet = ledger.flag("bomblet", bomblet);
    returning = ledger.flag("returning", returning);
    targetX = ledger.exact("target-x", targetX);
    targetY = ledger.exact("target-y", targetY);
    targetZ = ledger.exact("target-z", targetZ);
    mark = ledger.entity("mark", mark);
  }
}
