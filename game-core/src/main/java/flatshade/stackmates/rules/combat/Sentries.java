package flatshade.stackmates.rules.combat;

import flatshade.engine.math.Numbers;
import flatshade.engine.state.Cache;
import flatshade.stackmates.content.Gun;
import flatshade.stackmates.state.Actor;
import flatshade.stackmates.state.Entity;
import flatshade.stackmates.state.MatchState;
import flatshade.stackmates.state.Stack;
import flatshade.stackmates.state.Unit;
import flatshade.stackmates.state.Vehicle;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Fires the guns of stacks in the field, at the nearest enemy or else at whatever it has built. */
public final class Sentries {
  private static final int LOOK_TICKS = 12;
  private static final double LEAD = 0.7;
  private static final double BUILDING_COST = 20;

  private final MatchState match;
  private final Aiming aiming;
  private final Gunnery gunnery;
  @Cache private final Aim aim = new Aim();
  @Cache private final List<Entity> nearby = new ArrayList<>();

  public Sentries(MatchState match, Aiming aiming, Gunnery gunnery) {
    this.match = match;
    this.aiming = aiming;
    this.gunnery = gunnery;
  }

  public void tick() {
    for (int i = 0; i < match.stacks.size(); i++) {
      Stack stack = match.stacks.get(i);
      Gun gun = stack.gun();
      if (gun != null && stack.alive() && stack.shunter == null && --stack.reload <= 0) {
        fire(stack, gun);
      }
    }
  }

  private void fire(Stack stack, Gun gun) {
    Actor target = target(stack, gun);
    stack.reload = LOOK_TICKS;
    if (target != null) {
      double seconds = gun.secondsToFly(LEAD * stack.distanceTo(target));
      aim.set(
                  target.x + target.vx * seconds,
                  gun.arcs() ? target.y : target.middleY(),
                  target.z + target.vz * seconds)
              .target =
          target;
      stack.aimYaw = stack.headingTo(aim);
      int salvo = gun.salvo(match.ticks - stack.firedTick);
      stack.firedTick = match.ticks;
      stack.reload = Numbers.round(gun.reload() * stack.mix.below().reloads());
      gunnery.shoot(stack, stack.radius, gun, stack.mix, aim, salvo);
    }
  }

  private @Nullable Actor target(Stack stack, Gun gun) {
    match.near(stack.x, stack.z, gun.range(), nearby);
    Actor best = null;
    double least = Double.MAX_VALUE;
    for (int i = 0; i < nearby.size(); i++) {
      if (nearby.get(i) instanceof Actor actor && aiming.isTarget(actor, stack.team)) {
        boolean manned =
            actor instanceof Unit || (actor instanceof Vehicle vehicle && vehicle.driver != null);
        double cost = stack.distanceTo(actor) + (manned ? 0 : BUILDING_COST);
        if (cost < least && (gun.arcs() || match.isClear(stack, actor))) {
          least = cost;
          best = actor;
        }
      }
    }
    return best;
  }
}
