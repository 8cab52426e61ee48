package flatshade.stackmates.match;

import flatshade.engine.play.StateHash;
import flatshade.stackmates.tables.Gun;
import org.jspecify.annotations.Nullable;

/**
 * A bullet, flame, rocket or bomb in flight. Its position is its centre. Shots are recycled, so do
 * not keep one past the tick.
 */
public final class Shot extends Entity {
  Gun gun;
  Unit shooter;
  int ticksLeft;
  boolean bomblet;
  double targetX;
  double targetY;
  double targetZ;

  /** What a homing shot is after, or what a flame has just passed through. */
  @Nullable Actor mark;

  Shot(Gun gun, Unit shooter) {
    super(0.15, 0);
    this.gun = gun;
    this.shooter = shooter;
  }

  public Gun gun() {
    return gun;
  }

  public Team team() {
    return shooter.team;
  }

  /** Until it fades or goes off by itself. */
  public int ticksLeft() {
    return ticksLeft;
  }

  /** Whether it is a piece of a cluster. */
  public boolean bomblet() {
    return bomblet;
  }

  /** Where an arcing shot will go off, for the warning ring and for dodging. */
  public double targetX() {
    return targetX;
  }

  public double targetY() {
    return targetY;
  }

  public double targetZ() {
    return targetZ;
  }

  @Override
  void addTo(StateHash hash) {
    super.addTo(hash);
    hash.add(ticksLeft);
  }
}
