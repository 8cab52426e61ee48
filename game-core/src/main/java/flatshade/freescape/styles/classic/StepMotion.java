package flatshade.freescape.styles.classic;

import static flatshade.engine.world.Point.CELL;

import flatshade.engine.math.Angle;
import flatshade.engine.math.Numbers;
import flatshade.engine.world.LiveItem;
import flatshade.engine.world.Point;
import flatshade.freescape.core.Player;
import flatshade.freescape.core.Simulation;
import flatshade.freescape.core.panel.Sounds;
import org.jspecify.annotations.Nullable;

/** Moves and turns the player in the original's steps, and gathers what one pass has touched. */
final class StepMotion {
  private final Simulation simulation;
  private final Player player;
  private final Obstacles obstacles;

  @Nullable LiveItem touched;
  boolean blocked;

  StepMotion(Simulation simulation) {
    this.simulation = simulation;
    player = simulation.player();
    obstacles = new Obstacles(simulation.state());
  }

  /** Rounds a pose that another style left to one that the original could have. */
  void snap() {
    int[] eye = FixedPoint.eye(player);
    if (!player.flying()) {
      int floor = Numbers.round(player.feet());
      eye[1] = (floor + player.bodyHeight()) * CELL - CELL / 2;
    }
    put(eye);
    player.face(
        FixedPoint.snap(player.yaw()),
        FixedPoint.snap(player.pitch()),
        FixedPoint.snap(player.roll()));
  }

  void turn(int yaw, int pitch, int roll) {
    double newPitch = Angle.signed(player.pitch()) + pitch;
    if (simulation.title().onFoot()) {
      player.face(player.yaw() + yaw, Numbers.clamp(newPitch, -90, 90), 0);
    } else {
      player.face(player.yaw() + yaw, newPitch, player.roll() + roll);
    }
  }

  void turnRound() {
    player.face(
        player.yaw() + 180, player.flying() ? -player.pitch() : player.pitch(), player.roll());
  }

  /** Takes a step forwards (1) or back (-1). Rounding comes first, so the two are equal. */
  void step(int sign) {
    int length =
        sign > 0 ? stride() : simulation.rules().backStride() * simulation.state().area().scale();
    int rise = 0;
    if (player.flying()) {
      rise = (length * -FixedPoint.sin(player.pitch())) >> FixedPoint.SHIFT;
      length = (length * Math.abs(FixedPoint.cos(player.pitch()))) >> FixedPoint.SHIFT;
    }
    int east = (length * FixedPoint.sin(player.yaw())) >> FixedPoint.SHIFT;
    int north = (length * FixedPoint.cos(player.yaw())) >> FixedPoint.SHIFT;
    if (player.flying()) {
      put(fly(sign * east, sign * rise, sign * north));
    } else if (simulation.title().lateEngine()) {
      sweep(sign * east, sign * north);
    } else {
      Move move = walk(sign * east, sign * north);
      move.make();
      land(move);
    }
  }

  void rise() {
    if (player.flying()) {
      put(fly(0, stride(), 0));
    } else if (player.level() < simulation.settings().highestLevel()) {
      int before = FixedPoint.eye(player)[1];
      int[] eye = fly(0, levelHeight(), 0);
      if (eye[1] == before + levelHeight()) {
        player.setLevel(player.level() + 1);
      } else {
        eye[1] = before;
      }
      put(eye);
    }
  }

  void lower() {
    if (player.flying()) {
      put(fly(0, -stride(), 0));
    } else if (player.level() > 1) {
      player.setLevel(player.level() - 1);
      player.moveTo(player.x(), player.y() - Point.inCells(levelHeight()), player.z());
    }
  }

  /** Drops the player if nothing is underfoot, and says whether that calls for a pass. */
  boolean fall() {
    if (simulation.title().lateEngine()) {
      int dropped = SweptStep.dropFrom(obstacles.boxes(), feet());
      player.moveTo(player.x(), player.y() - dropped, player.z());
      changedLevel(0, dropped);
      return false;
    }
    Move move = walk(0, 0);
    move.fall();
    if (move.dropped > 0) {
      land(move);
    }
    return move.dropped > 0;
  }

  /** Whether a flight from the eye would reach a point. */
  boolean reaches(Point point) {
    int[] target = {point.x(), point.y(), point.z()};
    return new Move(obstacles, null, FixedPoint.eye(player), target).arrives();
  }

  private int stride() {
    return simulation.rules().stride() * simulation.state().area().scale();
  }

  private int levelHeight() {
    return CELL * simulation.state().area().scale();
  }

  private int[] fly(int east, int up, int north) {
    int[] eye = FixedPoint.eye(player);
    Move move =
        new Move(obstacles, null, eye, new int[] {eye[0] + east, eye[1] + up, eye[2] + north});
    move.make();
    note(move);
    return move.end;
  }

  private Move walk(int east, int north) {
    int[] feet = FixedPoint.eye(player);
    feet[1] -= CELL * (player.bodyHeight() - 1);
    Move.Walker body =
        new Move.Walker(player.bodyHeight(), player.climbLimit(), simulation.title().onFoot());
    return new Move(obstacles, body, feet, new int[] {feet[0] + east, feet[1], feet[2] + north});
  }

  private void land(Move move) {
    note(move);
    move.end[1] += CELL * (player.bodyHeight() - 1);
    put(move.end);
    changedLevel(move.climbed, move.dropped);
  }

  private void sweep(int east, int north) {
    int[] feet = feet();
    int[] target = {feet[0] + east, feet[1], feet[2] + north};
    SweptStep step = new SweptStep(obstacles.boxes(), player.bodyHeight(), feet, target);
    step.make(player.climbLimit(), player.fallLimit());
    touched = step.touched;
    blocked = step.blocked;
    step.end[1] += CELL * player.bodyHeight() - CELL / 2;
    put(step.end);
    changedLevel(step.climbed, step.dropped);
  }

  private int[] feet() {
    int[] feet = FixedPoint.eye(player);
    feet[1] -= CELL * player.bodyHeight() - CELL / 2;
    return feet;
  }

  private void changedLevel(int climbed, int dropped) {
    if (climbed > 0) {
      simulation.panel().queueSound(Sounds.CLIMB);
    }
    if (dropped > 0) {
      simulation.fell(dropped);
    }
  }

  private void note(Move move) {
    touched = move.touched == null ? touched : move.touched;
    blocked |= move.blocked;
  }

  private void put(int[] eye) {
    player.moveTo(Point.inCells(eye[0]), Point.inCells(eye[1]), Point.inCells(eye[2]));
  }
}
