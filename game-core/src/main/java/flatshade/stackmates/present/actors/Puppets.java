package flatshade.stackmates.present.actors;

import flatshade.engine.math.Angle;
import flatshade.engine.scene.Turns;
import flatshade.engine.scene.Vec3;
import flatshade.stackmates.pad.Slots;
import flatshade.stackmates.present.effects.Flourishes;
import flatshade.stackmates.present.effects.Trails;
import flatshade.stackmates.present.stage.Ease;
import flatshade.stackmates.present.stage.Stage;
import flatshade.stackmates.present.stage.Viewpoint;
import flatshade.stackmates.rules.building.Prompt;
import flatshade.stackmates.state.Actor;
import flatshade.stackmates.state.Crate;
import flatshade.stackmates.state.Entity;
import flatshade.stackmates.state.Pad;
import flatshade.stackmates.state.Stack;
import flatshade.stackmates.state.Unit;
import flatshade.stackmates.state.Vehicle;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Keeps a puppet for each unit, vehicle and stack, and moves it from frame to frame. */
public final class Puppets {
  private static final float STRIDES_A_SECOND = 3;
  private static final float RUNNING_SPEED = 6;
  private static final float TURN_LAG = 0.04f;
  private static final float HEAD_LAG = 0.06f;
  private static final float SNAP_SECONDS = 0.09f;
  private static final float HIT_FREEZE_SECONDS = 0.04f;

  /** How high over its slot a snapped crate hovers. */
  private static final float HOVER = 0.55f;

  // A tower is a weak spring, which trails by so many degrees for each cell a second.
  private static final float TRAIL = 1.1f;
  private static final float STIFFNESS = 70;
  private static final float DAMPING = 3.5f;
  private static final float LONGEST_SWING_SECONDS = 0.05f;

  public final List<Puppet> all = new ArrayList<>();

  private final Stage stage;
  private final Physiques physiques;
  private final Flourishes effects;
  private final Trails trails;

  public Puppets(Stage stage, Flourishes effects) {
    this.stage = stage;
    physiques = new Physiques(stage);
    this.effects = effects;
    trails = new Trails(stage, effects);
    enrol();
  }

  public Puppet of(Actor actor) {
    Puppet puppet = find(actor);
    if (puppet == null) {
      puppet = new Puppet(actor, physiques);
      all.add(puppet);
    }
    return puppet;
  }

  private @Nullable Puppet find(Actor actor) {
    for (int i = 0; i < all.size(); i++) {
      if (all.get(i).actor == actor) {
        return all.get(i);
      }
    }
    return null;
  }

  /** A puppet that is never drawn. */
  public Puppet understudy() {
    return new Puppet(
        new Unit(stage.match.teams.get(0), stage.match.content.trooper, false), physiques);
  }

  private void enrol() {
    enrol(stage.match.units);
    enrol(stage.match.vehicles);
    enrol(stage.match.stacks);
  }

  private void enrol(List<? extends Actor> actors) {
    for (int i = 0; i < actors.size(); i++) {
      of(actors.get(i));
    }
  }

  /**
   * An actor born after a tick that was then gone back to has not fallen. Its puppet passes to the
   * one that the replay made in its place, or leaves with no fuss.
   */
  public void recast(int tick) {
    for (int i = all.size() - 1; i >= 0; i--) {
      Puppet puppet = all.get(i);
      if (puppet.actor.gone && puppet.actor.bornTick > tick) {
        Actor twin = twinOf(puppet.actor, tick);
        if (twin == null) {
          all.remove(i);
        } else {
          puppet.actor = twin;
        }
      }
    }
  }

  private @Nullable Actor twinOf(Actor undone, int tick) {
    for (List<? extends Entity> entities : stage.match.everything) {
      for (Entity entity : entities) {
        if (entity.bornTick > tick
            && entity.getClass() == undone.getClass()
            && entity instanceof Actor twin
            && twin.team == undone.team
            && find(twin) == null) {
          return twin;
        }
      }
    }
    return null;
  }

  public void tick() {
    int present = 0;
    for (int i = all.size() - 1; i >= 0; i--) {
      Puppet puppet = all.get(i);
      if (!puppet.actor.gone) {
        present++;
        trails.follow(puppet.actor, puppet.at, puppet.facing);
      } else if (puppet.goneAt == Stage.LONG_AGO) {
        puppet.goneAt = stage.now;
      }
    }
    if (present
        < stage.match.units.size() + stage.match.vehicles.size() + stage.match.stacks.size()) {
      enrol();
    }
  }

  public void advance() {
    for (int i = all.size() - 1; i >= 0; i--) {
      Puppet puppet = all.get(i);
      if (!puppet.actor.gone) {
        move(puppet);
      } else if (!(puppet.actor instanceof Unit)
          || stage.now - puppet.goneAt > Puppet.TUMBLE_SECONDS) {
        effects.fallApart(puppet.at, Stage.livery(puppet.actor.team));
        all.remove(i);
      }
    }
  }

  private void move(Puppet puppet) {
    Actor actor = puppet.actor;
    if (stage.now - puppet.struckAt < HIT_FREEZE_SECONDS && actor instanceof Unit) {
      return;
    }
    float seconds = stage.elapsed;
    float speed = stage.match.ended ? 0 : (float) actor.speed();
    puppet.at.set(stage.place(actor));
    puppet.pace =
        Ease.mix(puppet.pace, Math.min(1, speed / RUNNING_SPEED), Ease.catchUp(seconds, HEAD_LAG));
    float turn = (float) Angle.signed(stage.yaw(actor) - puppet.facing);
    puppet.facing += turn * Ease.catchUp(seconds, TURN_LAG);
    puppet.bank =
        Ease.mix(
            puppet.bank,
            Math.max(-20, Math.min(20, -turn * puppet.pace)),
            Ease.catchUp(seconds, 0.1f));
    if (actor instanceof Vehicle vehicle) {
      puppet.strides += speed * seconds;
      puppet.aim = turned(puppet.aim, (float) vehicle.turretYaw, TURN_LAG);
    } else if (actor instanceof Stack stack) {
      puppet.aim = turned(puppet.aim, (float) stack.aimYaw, TURN_LAG);
    } else if (actor instanceof Unit unit && !unit.frozen()) {
      puppet.strides += STRIDES_A_SECOND * seconds * (0.5f + speed / RUNNING_SPEED / 2);
      boolean aiming = unit.gun() != null && unit.carried == null;
      puppet.aim = aiming ? turned(puppet.aim, (float) unit.aimYaw, TURN_LAG) : puppet.facing;
      puppet.headYaw = turned(puppet.headYaw, puppet.aim + glance(puppet), HEAD_LAG);
      carry(puppet, unit);
      wobble(puppet, unit);
    }
  }

  private float turned(float from, float to, float lag) {
    return from + (float) Angle.signed(to - from) * Ease.catchUp(stage.elapsed, lag);
  }

  /** A head turns a little towards the camera, so that its face shows from the side too. */
  private static float glance(Puppet puppet) {
    return Turns.sin((Viewpoint.YAW + 180 - puppet.aim) / 360) * (38 - 14 * puppet.pace);
  }

  private void wobble(Puppet puppet, Unit unit) {
    Vec3 lean = puppet.lean;
    Vec3 leaning = puppet.leaning;
    if (unit.tower.isEmpty() || stage.reducedMotion) {
      lean.set(leaning.set(0, 0, 0));
      return;
    }
    float seconds = Math.min(stage.elapsed, LONGEST_SWING_SECONDS);
    float east = 2 * stage.sway(0.9f, unit.id * 0.3f) - TRAIL * (float) unit.vx;
    float north = 2 * stage.sway(0.7f, 0) - TRAIL * (float) unit.vz;
    leaning.x += (STIFFNESS * (east - lean.x) - DAMPING * leaning.x) * seconds;
    leaning.z += (STIFFNESS * (north - lean.z) - DAMPING * leaning.z) * seconds;
    lean.add(leaning, seconds);
  }

  /** Holds a load overhead, or flies it over the slot that it would go to. */
  private void carry(Puppet puppet, Unit unit) {
    Prompt prompt = unit.carried instanceof Crate ? stage.match.action(unit) : null;
    Pad pad = prompt != null && prompt.verb == Prompt.Verb.STACK ? prompt.pad : null;
    int slot = prompt == null || pad == null ? Slots.NONE : prompt.slot;
    if (slot != puppet.slot) {
      puppet.holdFrom.set(puppet.hold);
      puppet.holdMovedAt = stage.now - stage.elapsed;
    }
    puppet.pad = pad;
    puppet.slot = slot;
    if (pad == null) {
      puppet.hold.set(0, Hands.overhead(puppet) + unit.tower.size() * Hands.CARRIED_SIZE, 0);
    } else {
      float y = (float) pad.slotY(slot) + Stage.PAD_HEIGHT + HOVER + stage.sway(1.5f, 0) * 0.04f;
      puppet.hold.set((float) pad.slotX(slot), y, (float) pad.slotZ(slot)).add(puppet.at, -1);
    }
    float flown =
        Ease.overshoot(Ease.between(stage.now - puppet.holdMovedAt, 0, SNAP_SECONDS * 1.6f));
    puppet.hold.add(puppet.hold, flown - 1).add(puppet.holdFrom, 1 - flown);
  }
}
