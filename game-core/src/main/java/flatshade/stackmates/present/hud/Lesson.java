package flatshade.stackmates.present.hud;

import flatshade.engine.messages.Message;
import flatshade.engine.play.Setup;
import flatshade.stackmates.content.Ids;
import flatshade.stackmates.events.Event;
import flatshade.stackmates.match.Controls;
import flatshade.stackmates.pad.Build;
import flatshade.stackmates.pad.Recipe;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.rules.building.Prompt;
import flatshade.stackmates.state.Crate;
import flatshade.stackmates.state.Load;
import flatshade.stackmates.state.Pad;
import flatshade.stackmates.state.Seat;
import flatshade.stackmates.state.Team;
import flatshade.stackmates.state.Unit;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The first minute, one verb at a time. The step is worked out afresh from the match on every tick,
 * so a player who drops a crate or builds the wrong thing is never left behind.
 */
public final class Lesson {
  /** The match that it is taught in: one trooper, and a rival who stays at home. */
  public static final Setup SETUP =
      Setup.EMPTY.with("teams", "you,idle").with("start-size", 1).with("seconds", 3600);

  /** Stands for the stick or keys that run, where a step names a button. */
  public static final int RUN = 0;

  private static final int PRAISE_TICKS = 100;
  private static final int FIRING_TICKS = 50;

  /** One thing to do. */
  public enum Step {
    FETCH(RUN),
    LIFT(Controls.ACT),
    CARRY(RUN),
    STACK(Controls.ACT),
    APPROACH(RUN),
    OPEN(Controls.KICK),
    FIRE(Controls.FIRE),
    FETCH_FOR_MATE(RUN),
    FETCH_SECOND(RUN),
    AIM_FOR_TOP(Controls.PICK),
    STACK_ON_TOP(Controls.ACT),
    ORDER(Controls.ORDER),
    SWITCH(Controls.SWITCH),
    PRAISE(-1);

    /** One of {@link Controls}' buttons, or {@link #RUN}; negative for none. */
    public final int button;

    Step(int button) {
      this.button = button;
    }

    public Message text() {
      return Message.of("stackmates.news.lesson." + Ids.of(this));
    }
  }

  private final Match match;
  private final Seat seat;
  private Step step = Step.FETCH;
  private boolean weaponBuilt;
  private int ticksSinceFiring;
  private boolean ordered;
  private int ticksSinceSwitching;
  private boolean pointing;
  private double x;
  private double y;
  private double z;

  public Lesson(Match match) {
    this.match = match;
    seat = match.seats.get(0);
  }

  /** Call after every tick of the match. */
  public void tick() {
    ticksSinceFiring += Integer.signum(ticksSinceFiring);
    ticksSinceSwitching += Integer.signum(ticksSinceSwitching);
    List<Event> events = match.events;
    for (int i = 0; i < events.size(); i++) {
      hear(events.get(i));
    }
    Unit unit = seat.unit;
    Pad pad = seat.team.pad;
    pointing = false;
    if (unit != null && pad != null) {
      weaponBuilt |= unit.armed();
      step = next(unit, pad);
    }
  }

  private void hear(Event event) {
    if (event instanceof Event.Fired shot && match.find(shot.unit()) instanceof Unit) {
      ticksSinceFiring = Math.max(1, ticksSinceFiring);
    } else if (event instanceof Event.Switched && step == Step.SWITCH) {
      ticksSinceSwitching = 1;
    }
    ordered |= event instanceof Event.Ordered;
  }

  private Step next(Unit unit, Pad pad) {
    Team team = seat.team;
    if (!weaponBuilt) {
      return towards(Recipe.Product.WEAPON, unit, pad);
    }
    if (ticksSinceFiring < FIRING_TICKS && unit.armed() && unit.carried == null) {
      return Step.FIRE;
    }
    if (team.size() < 2) {
      return towards(Recipe.Product.TROOPER, unit, pad);
    }
    if (!ordered) {
      return Step.ORDER;
    }
    return ticksSinceSwitching == 0 ? Step.SWITCH : Step.PRAISE;
  }

  private Step towards(Recipe.Product wanted, Unit unit, Pad pad) {
    boolean forMate = wanted == Recipe.Product.TROOPER;
    // A finished build comes first, since the rest of a tower may still be in hand.
    for (int i = 0; i < pad.builds().size(); i++) {
      Build build = pad.builds().get(i);
      // Anything bigger than was asked for has to be opened too, to make room.
      if (!forMate || build.recipe().product() == wanted || build.recipe().crates() > 2) {
        boolean inReach = build.equals(match.kick(unit).build);
        return inReach ? Step.OPEN : pointAt(pad.x, pad.y, pad.z, Step.APPROACH);
      }
    }
    Prompt action = match.action(unit);
    if (unit.carried != null) {
      if (action.verb != Prompt.Verb.STACK) {
        return pointAt(pad.x, pad.y, pad.z, Step.CARRY);
      }
      if (!forMate || pad.slots() == 0) {
        return Step.STACK;
      }
      return action.y > pad.y ? Step.STACK_ON_TOP : Step.AIM_FOR_TOP;
    }
    if (action.verb == Prompt.Verb.LIFT && action.pad == null) {
      return Step.LIFT;
    }
    Step fetch = !forMate ? Step.FETCH : pad.slots() == 0 ? Step.FETCH_FOR_MATE : Step.FETCH_SECOND;
    Crate crate = nearestCrate(unit);
    return crate == null ? fetch : pointAt(crate.x, crate.y, crate.z, fetch);
  }

  private @Nullable Crate nearestCrate(Unit unit) {
    Crate nearest = null;
    for (int i = 0; i < match.crates.size(); i++) {
      Crate crate = match.crates.get(i);
      boolean free = crate.state == Load.State.LOOSE || crate.state == Load.State.FALLING;
      if (free && (nearest == null || unit.distanceTo(crate) < unit.distanceTo(nearest))) {
        nearest = crate;
      }
    }
    return nearest;
  }

  private Step pointAt(double newX, double newY, double newZ, Step reason) {
    pointing = true;
    x = newX;
    y = newY;
    z = newZ;
    return reason;
  }

  public Step step() {
    return step;
  }

  public boolean finished() {
    return ticksSinceSwitching > PRAISE_TICKS;
  }

  /** Whether the step is about going to the place that {@link #x} and the others give. */
  public boolean pointing() {
    return pointing;
  }

  public double x() {
    return x;
  }

  public double y() {
    return y;
  }

  public double z() {
    return z;
  }
}
