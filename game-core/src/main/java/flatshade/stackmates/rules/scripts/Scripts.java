package flatshade.stackmates.rules.scripts;

import flatshade.engine.collision.Hit;
import flatshade.engine.math.Angle;
import flatshade.engine.messages.Message;
import flatshade.engine.script.Effects;
import flatshade.engine.script.Interpreter;
import flatshade.engine.script.MissingObject;
import flatshade.engine.script.Opcode;
import flatshade.engine.script.Script;
import flatshade.engine.script.Trigger;
import flatshade.engine.state.Cache;
import flatshade.engine.world.LiveItem;
import flatshade.engine.world.WorldState;
import flatshade.stackmates.arena.Place;
import flatshade.stackmates.events.Event;
import flatshade.stackmates.events.Spot;
import flatshade.stackmates.rules.bodies.Health;
import flatshade.stackmates.rules.bodies.Physics;
import flatshade.stackmates.rules.bodies.Roster;
import flatshade.stackmates.state.Actor;
import flatshade.stackmates.state.Entity;
import flatshade.stackmates.state.Fixture;
import flatshade.stackmates.state.MatchLedger;
import flatshade.stackmates.state.MatchState;
import flatshade.stackmates.state.Stack;
import flatshade.stackmates.state.Unit;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Runs the arena's FCL: a solid's script when it is touched or shot, and the area's timer scripts
 * once a second. Several passes can be waiting in DELAY at once, and play goes on meanwhile.
 */
public final class Scripts {
  private static final int FIFTIETHS_PER_SECOND = 50;

  /** More passes than this waiting at once are not started. */
  private static final int MOST_PASSES = 32;

  /** Blasts look for scripted solids along this many headings. */
  private static final int BLAST_RAYS = 8;

  /** A blast counts as this many shots. */
  private static final int SHOTS_PER_BLAST = 4;

  private final MatchState match;
  private final Physics physics;
  private final Health health;
  private final Roster roster;
  @Cache private final Hit hit = new Hit();
  private final WorldState world;
  private final List<Pass> passes = new ArrayList<>();
  @Cache private final List<LiveItem> blasted = new ArrayList<>();
  private final boolean anyShootable;
  private int revision;

  public Scripts(MatchState match, Physics physics, Health health, Roster roster) {
    this.match = match;
    this.physics = physics;
    this.health = health;
    this.roster = roster;
    world = match.terrain.world();
    revision = world.showings();
    boolean shootable = false;
    for (LiveItem item : world.present()) {
      shootable |= item.script().answers(Trigger.SHOT);
    }
    anyShootable = shootable;
  }

  public void touch(Actor actor, @Nullable LiveItem bumped, @Nullable LiveItem floor) {
    LiveItem item =
        answers(bumped, Trigger.TOUCH) ? bumped : answers(floor, Trigger.TOUCH) ? floor : null;
    LiveItem before = actor.touching;
    actor.touching = item;
    if (item != null && item != before) {
      begin(item, item.script(), Trigger.TOUCH, actor);
    }
  }

  private static boolean answers(@Nullable LiveItem item, Trigger trigger) {
    return item != null && item.script().answers(trigger);
  }

  public void shoot(LiveItem item, @Nullable Actor shooter) {
    if (item.visible() && answers(item, Trigger.SHOT)) {
      begin(item, item.script(), Trigger.SHOT, shooter instanceof Unit unit ? unit.body() : null);
    }
  }

  public void blast(double x, double y, double z, double radius, @Nullable Actor attacker) {
    blasted.clear();
    for (int i = 0; anyShootable && i < BLAST_RAYS; i++) {
      double dx = Angle.sin(360.0 * i / BLAST_RAYS) * radius;
      double dz = Angle.cos(360.0 * i / BLAST_RAYS) * radius;
      if (match.terrain.space().ray(x, y, z, dx, 0, dz, hit) && !blasted.contains(hit.item())) {
        blasted.add(hit.item());
      }
    }
    for (int i = 0; i < blasted.size(); i++) {
      LiveItem item = blasted.get(i);
      // A wall that counts its hits feels a blast as several; a switch is thrown once.
      int shots = counts(item.script()) ? SHOTS_PER_BLAST : 1;
      for (int shot = 0; shot < shots; shot++) {
        shoot(item, attacker);
      }
    }
  }

  private static boolean counts(Script script) {
    for (int i = 0; i < script.instructions().size(); i++) {
      Opcode opcode = script.instructions().get(i).opcode();
      if (opcode.counts()) {
        return true;
      }
    }
    return false;
  }

  public void tick() {
    for (int i = 0; i < passes.size(); i++) {
      Pass pass = passes.get(i);
      if (pass.interpreter.running() && match.ticks >= pass.resumeTick) {
        pass.resume();
      }
    }
    if (match.ticks % MatchState.TICKS_PER_SECOND == 0) {
      begin(null, Script.NONE, Trigger.TIMER, null);
    }
    if (revision != world.showings()) {
      revision = world.showings();
      match.events.add(new Event.ArenaChanged(match.ticks));
      resettle();
    }
  }

  /** A script that is waiting in DELAY is not started again until it has finished. */
  private void begin(
      @Nullable LiveItem source, Script script, Trigger trigger, @Nullable Actor actor) {
    Pass pass = passFor(source, actor);
    if (pass != null) {
      pass.interpreter.begin(script, trigger.bit());
      pass.resume();
    }
  }

  /** Runs the script that an animation has come to. False if it must wait for the one before. */
  boolean cue(LiveItem animation, Script script) {
    Pass pass = passFor(animation, null);
    if (pass != null) {
      pass.interpreter.beginAlone(script, Trigger.TOUCH.bit());
      pass.resume();
    }
    return pass != null;
  }

  private @Nullable Pass passFor(@Nullable LiveItem source, @Nullable Actor actor) {
    Pass free = null;
    for (int i = 0; i < passes.size(); i++) {
      Pass pass = passes.get(i);
      if (!pass.interpreter.running()) {
        free = pass;
      } else if (pass.source == source) {
        return null;
      }
    }
    if (free == null && passes.size() < MOST_PASSES) {
      free = new Pass();
      passes.add(free);
    }
    if (free != null) {
      free.source = source;
      free.actor = actor;
    }
    return free;
  }

  /** After solids come or go: what stood on one falls, and what is inside one is moved out. */
  private void resettle() {
    for (int i = 0; i < match.everything.size(); i++) {
      List<? extends Entity> entities = match.everything.get(i);
      for (int j = 0; j < entities.size(); j++) {
        resettle(entities.get(j));
      }
    }
  }

  void resettle(Entity entity) {
    if (!entity.filed || entity instanceof Fixture) {
      return;
    }
    entity.grounded &= physics.isSupported(entity);
    if (!(entity instanceof Actor actor)) {
      roster.freeFromWalls(entity);
    } else if (physics.isInsideSolid(actor) && actor instanceof Stack) {
      actor.health = 0;
    } else if (physics.isInsideSolid(actor)) {
      roster.putBack(actor, actor.x, actor.y, actor.z);
    }
  }

  /** Lists the world too, since a restore changes its revision without anything having happened. */
  public void sync(MatchLedger ledger) {
    boolean unsettled = ledger.flag("unsettled", revision != world.showings());
    world.sync(ledger);
    revision = world.showings() - (unsettled ? 1 : 0);
    ledger.resize("passes", passes, Pass::new);
    for (Pass pass : passes) {
      pass.sync(ledger);
    }
  }

  /** One run of the interpreter, on behalf of whoever set it off. */
  private final class Pass implements Effects {
    final Interpreter interpreter = new Interpreter(world, this, MissingObject.FAILS_TESTS);
    @Nullable LiveItem source;
    @Nullable Actor actor;
    int resumeTick;

    void sync(MatchLedger ledger) {
      interpreter.sync(ledger);
      if (interpreter.running()) {
        source = ledger.optional("source", source, world.present());
        actor = ledger.entity("actor", actor);
        resumeTick = ledger.number("resume-tick", resumeTick);
      }
    }

    void resume() {
      resumeTick =
          match.ticks + interpreter.resume() * MatchState.TICKS_PER_SECOND / FIFTIETHS_PER_SECOND;
    }

    @Override
    public void goTo(int area, int entrance) {
      Place exit = match.terrain.entrance(entrance);
      Actor traveller = actor;
      if (exit == null || traveller == null || !traveller.filed) {
        return;
      }
      Spot from = traveller.spot();
      traveller.yaw = exit.yaw();
      roster.putBack(traveller, exit.x(), exit.y(), exit.z());
      match.events.add(new Event.Teleported(match.ticks, from, traveller.id, traveller.spot()));
    }

    @Override
    public void addShield(int change) {
      if (actor != null) {
        health.heal(actor, change);
        health.hurt(actor, -change, null);
      }
    }

    /** Energy is a spring: it throws the toucher that many cells into the air. */
    @Override
    public void addEnergy(int cells) {
      if (actor != null && cells > 0) {
        actor.setVelocity(actor.vx, physics.leapSpeed(cells), actor.vz);
        match.events.add(new Event.Jumped(match.ticks, actor.spot(), actor.id));
      }
    }

    @Override
    public void sound(int number) {
      match.events.add(new Event.Sounded(match.ticks, number));
    }

    @Override
    public void print(int message) {
      List<String> messages = world.world().messages();
      if (message >= 1 && message <= messages.size()) {
        match.events.add(new Event.Said(match.ticks, Message.verbatim(messages.get(message - 1))));
      }
    }
  }
}
