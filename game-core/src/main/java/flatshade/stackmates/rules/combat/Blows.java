package flatshade.stackmates.rules.combat;

import flatshade.engine.state.Cache;
import flatshade.stackmates.arena.Place;
import flatshade.stackmates.arena.Terrain;
import flatshade.stackmates.content.Ingredient;
import flatshade.stackmates.events.Event;
import flatshade.stackmates.events.Spot;
import flatshade.stackmates.rules.bodies.Health;
import flatshade.stackmates.rules.bodies.Roster;
import flatshade.stackmates.rules.movement.Movement;
import flatshade.stackmates.state.Actor;
import flatshade.stackmates.state.Blow;
import flatshade.stackmates.state.Crate;
import flatshade.stackmates.state.Entity;
import flatshade.stackmates.state.MatchState;
import flatshade.stackmates.state.Stack;
import flatshade.stackmates.state.Structure;
import flatshade.stackmates.state.Unit;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lands the blows that were warned of, and moves the giants that come down with them. */
public final class Blows {
  private static final int MOST = 64;
  private static final int LEAP_TICKS = 36;
  private static final double LEAP_HEIGHT = 5;
  private static final double SHOVE = 11;
  private static final double LIFT = 7;

  private final MatchState match;
  private final Health health;
  private final Roster roster;
  private final Movement movement;
  @Cache private final List<Entity> nearby = new ArrayList<>();

  public Blows(MatchState match, Health health, Roster roster, Movement movement) {
    this.match = match;
    this.health = health;
    this.roster = roster;
    this.movement = movement;
  }

  /** The part of a blow that is the same wherever it lands. */
  public record Force(
      Blow.Kind kind, double radius, int damage, int crates, @Nullable Ingredient ingredient) {}

  /** Marks the ground at a place, if there is any, for a blow that lands so many ticks from now. */
  public void warn(Force force, @Nullable Structure by, Spot at, int ticks) {
    double ground = match.terrain.groundAt(at.x(), at.y() + Place.HEADROOM, at.z());
    if (ground == Terrain.NO_GROUND || match.blows.size() == MOST) {
      return;
    }
    Blow blow = new Blow();
    blow.moveTo(at.x(), ground, at.z());
    blow.kind = force.kind();
    blow.radius = force.radius();
    blow.damage = force.damage();
    blow.crates = force.crates();
    blow.ingredient = force.ingredient();
    blow.by = by;
    blow.warnedTick = match.ticks;
    blow.dueTick = match.ticks + ticks;
    if (match.blows.isEmpty()) {
      match.events.add(new Event.Warned(match.ticks, blow.spot()));
    }
    match.blows.add(blow);
  }

  public void tick() {
    for (int i = match.blows.size() - 1; i >= 0; i--) {
      Blow blow = match.blows.get(i);
      Structure giant = blow.by;
      int left = blow.dueTick - match.ticks;
      if (giant != null && blow.kind == Blow.Kind.LANDING && left < LEAP_TICKS) {
        leap(giant, blow, Math.max(0, left));
      }
      if (left <= 0) {
        land(match.blows.remove(i));
      }
    }
  }

  private static void leap(Structure giant, Blow blow, int left) {
    double height = blow.y + 4 * LEAP_HEIGHT * left * (LEAP_TICKS - left) / LEAP_TICKS / LEAP_TICKS;
    giant.moveTo(
        giant.x + (blow.x - giant.x) / (left + 1),
        height,
        giant.z + (blow.z - giant.z) / (left + 1));
    giant.grounded = left == 0;
  }

  /** Only what has its centre inside the ring is hit, so that the ring tells the truth. */
  private void land(Blow blow) {
    Structure giant = blow.by;
    match.events.add(new Event.Exploded(match.ticks, blow.spot(), Math.min(blow.radius, 4)));
    match.grid.search(blow.x, blow.z, blow.radius, nearby);
    for (int i = 0; i < nearby.size(); i++) {
      Entity entity = nearby.get(i);
      if (!blow.covers(entity.x, entity.z, 0) || Math.abs(entity.y - blow.y) > Place.HEADROOM) {
        continue;
      }
      if (entity instanceof Actor actor && blow.threatens(actor.team)) {
        hit(blow, actor);
      } else if (entity instanceof Crate && giant != null && blow.kind == Blow.Kind.GULP) {
        match.events.add(new Event.CrateBroken(match.ticks, entity.spot(), giant.id));
        roster.retire(entity);
        health.heal(giant, giant.sheds);
        giant.shed = Math.max(0, giant.shed - 1);
      }
    }
    for (int i = 0; i < blow.crates && match.crates.size() < Roster.MOST_CRATES; i++) {
      roster.fling(blow, 0, match.rng.between(0, 360), blow.radius).ingredient = blow.ingredient;
    }
  }

  private void hit(Blow blow, Actor victim) {
    health.hurt(victim, blow.damage, blow.by);
    if (victim instanceof Unit unit) {
      movement.knock(unit, blow.x, blow.z, SHOVE, LIFT);
    } else if (victim instanceof Stack && blow.by != null && blow.kind == Blow.Kind.LANDING) {
      blow.by.stubbedTick = match.ticks;
      victim.health = 0;
    }
  }
}
