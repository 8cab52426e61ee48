package flatshade.freescape.core;

import flatshade.engine.collision.Body;
import flatshade.engine.collision.CollisionSpace;
import flatshade.engine.collision.Hit;
import flatshade.engine.collision.Mover;
import flatshade.engine.script.Script;
import flatshade.engine.script.Trigger;
import flatshade.engine.state.Cache;
import flatshade.engine.state.Ledger;
import flatshade.engine.world.LiveAnimation;
import flatshade.engine.world.LiveItem;
import flatshade.engine.world.Point;
import flatshade.engine.world.Stance;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Plays the animations around the player. What moves carries a player who stands on it and pushes
 * one who is in its way; where there is no room to be pushed, it waits. Lengths are in cells.
 */
final class Traffic {

  /** Covers the rounding of turned corners to whole units. */
  private static final double SLACK = 4.0 / Point.CELL;

  private static final double HAIR = 1e-6;

  /** Something that keeps running into the player answers twice a second, as a wall does. */
  private static final int TICKS_BETWEEN_TOUCHES = 24;

  private final Simulation simulation;
  private final Player player;
  private final Passes passes;
  private int untilTouch;
  @Cache private final Body body = new Body(Player.RADIUS, 0);
  @Cache private final Hit hit = new Hit();
  @Cache private CollisionSpace space = new CollisionSpace(List.of());
  @Cache private int spaceArea = -1;

  Traffic(Simulation simulation, Passes passes) {
    this.simulation = simulation;
    this.passes = passes;
    player = simulation.player();
  }

  void tick(Style style) {
    untilTouch = Math.max(0, untilTouch - 1);
    List<LiveAnimation> animations = simulation.state().animations();
    int arrivals = simulation.travel().arrivals();
    for (int i = 0; i < animations.size() && arrivals == simulation.travel().arrivals(); i++) {
      LiveAnimation animation = animations.get(i);
      Script cue = animation.cue();
      if (cue == null && animation.playing()) {
        advance(animation, style);
      } else if (cue != null && !simulation.busy()) {
        animation.passCue();
        if (simulation.ending() == null) {
          passes.beginAlone(cue);
        }
      }
    }
  }

  void sync(Ledger ledger) {
    untilTouch = ledger.entry("until-touch", untilTouch, 0, TICKS_BETWEEN_TOUCHES);
  }

  private void advance(LiveAnimation animation, Style style) {
    LiveAnimation.Progress before = animation.progress();
    player.fit(body);
    LiveItem carrier = carrier(animation, style);
    // Whatever the player is already inside does not block them, so nor does it push.
    LiveItem alreadyInside = struckBy(animation);
    Stance from = carrier != null ? carrier.stance() : animation.stance();
    double surface = body.y - hit.fraction;
    animation.tick();
    if (simulation.ending() != null || alreadyInside != null) {
      return;
    }
    if (carrier != null) {
      body.y = surface;
      follow(from.inverse().then(carrier.stance()), style);
    }
    LiveItem pusher = struckBy(animation);
    if (pusher != null && carrier == null) {
      follow(from.inverse().then(animation.stance()), style);
      stepOut(pusher);
    }
    if (pusher == null && carrier == null) {
      return;
    }
    if (struckBy(animation) != null || (isBuried() && !wasBuried())) {
      animation.restore(before);
    } else {
      double eye = body.y + body.height - Player.RADIUS;
      player.moveTo(body.x, eye, body.z);
    }
    if (pusher != null
        && untilTouch == 0
        && simulation.takesInput()
        && pusher.script().answers(Trigger.TOUCH)) {
      untilTouch = TICKS_BETWEEN_TOUCHES;
      simulation.moved(pusher, false);
    }
  }

  /** The member that the player stands on, if any. The hit then says how far down it is. */
  private @Nullable LiveItem carrier(LiveAnimation animation, Style style) {
    boolean near = false;
    for (int i = 0; i < animation.members().size(); i++) {
      near |= body.isNear(animation.members().get(i), 1);
    }
    boolean standing =
        near
            && !player.flying()
            && space().sweep(body, 0, -1, 0, hit)
            && body.y - style.footing(body.y - hit.fraction) < SLACK;
    return standing && animation.members().contains(hit.item()) ? hit.item() : null;
  }

  private @Nullable LiveItem struckBy(LiveAnimation animation) {
    for (int i = 0; i < animation.members().size(); i++) {
      LiveItem member = animation.members().get(i);
      if (body.isNear(member, 0) && space().overlaps(body, member)) {
        return member;
      }
    }
    return null;
  }

  /** Moves the body as the point at its feet has been moved, as far as there is room. */
  private void follow(Stance change, Style style) {
    double[] by = new double[3];
    for (int axis = 0; axis < 3; axis++) {
      double now = axis == 0 ? body.x : axis == 1 ? body.y : body.z;
      by[axis] =
          change.rotate(axis, body.x, body.y, body.z) + change.at(axis, 3) / Point.CELL - now;
    }
    Mover mover = new Mover(space());
    if (player.flying()) {
      mover.fly(body, by[0], by[1], by[2]);
      return;
    }
    // Up, across and down, so that the floor is not in the way.
    double lift = Math.max(0, by[1]) + SLACK;
    body.y += lift;
    mover.fly(body, by[0], 0, by[2]);
    if (!mover.drop(body, lift - by[1] + SLACK)) {
      body.y += SLACK;
    }
    body.y = style.footing(Math.max(0, body.y));
  }

  /** A turning face does not move as the point at the feet does, so it may still graze the body. */
  private void stepOut(LiveItem pusher) {
    double x = body.x;
    double z = body.z;
    for (int i = 0; i < 16 && space().overlaps(body, pusher); i++) {
      double step = (i / 4 + 1) * (i % 2 == 0 ? SLACK : -SLACK);
      body.moveTo(i % 4 < 2 ? x + step : x, body.y, i % 4 < 2 ? z : z + step);
    }
  }

  private boolean isBuried() {
    return Math.min(body.x, body.z) < Player.RADIUS - HAIR
        || Math.max(body.x, body.z) > AreaSize.WIDTH - Player.RADIUS + HAIR
        || space().overlap(body) != null;
  }

  /** The classic style lets a player stand where this body would graze a wall. */
  private boolean wasBuried() {
    double x = body.x;
    double y = body.y;
    double z = body.z;
    LiveItem now = space().overlap(body);
    player.fit(body);
    boolean same = now != null && now.equals(space().overlap(body));
    body.moveTo(x, y, z);
    return same;
  }

  private CollisionSpace space() {
    if (spaceArea != simulation.state().area().id()) {
      spaceArea = simulation.state().area().id();
      space = new CollisionSpace(simulation.state().present());
    }
    return space;
  }
}
