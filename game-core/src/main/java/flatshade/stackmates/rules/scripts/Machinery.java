package flatshade.stackmates.rules.scripts;

import flatshade.engine.script.Script;
import flatshade.engine.state.Cache;
import flatshade.engine.world.LiveAnimation;
import flatshade.engine.world.LiveItem;
import flatshade.engine.world.Point;
import flatshade.engine.world.Stance;
import flatshade.stackmates.content.VehicleType;
import flatshade.stackmates.rules.bodies.Physics;
import flatshade.stackmates.state.Actor;
import flatshade.stackmates.state.Entity;
import flatshade.stackmates.state.Load;
import flatshade.stackmates.state.MatchState;
import flatshade.stackmates.state.Pad;
import flatshade.stackmates.state.Position;
import flatshade.stackmates.state.Site;
import flatshade.stackmates.state.Unit;
import flatshade.stackmates.state.Vehicle;
import java.util.ArrayList;
import java.util.List;

/**
 * Plays the arena's animations: ferries, lifts and sliding doors. What moves carries all that is on
 * it, pads and drop zones included, and pushes what is in its way.
 */
public final class Machinery {
  /** Whoever jumps on a deck comes down where they left it, as on a real one. */
  private static final double HIGHEST_HOP = 4;

  /** Nothing is wider than this from its centre, nor is pushed from further off. */
  private static final double NEAR = VehicleType.WIDEST + 1;

  private final MatchState match;
  private final Physics physics;
  private final Scripts scripts;
  @Cache private final List<Position> riders = new ArrayList<>();
  @Cache private final List<Entity> nearby = new ArrayList<>();

  public Machinery(MatchState match, Physics physics, Scripts scripts) {
    this.match = match;
    this.physics = physics;
    this.scripts = scripts;
  }

  public void tick() {
    List<LiveAnimation> animations = match.terrain.world().animations();
    for (int i = 0; i < animations.size(); i++) {
      LiveAnimation animation = animations.get(i);
      Script cue = animation.cue();
      if (cue == null && animation.playing()) {
        advance(animation);
      } else if (cue != null && scripts.cue(animation.item(), cue)) {
        animation.passCue();
        settleRound(animation, Stance.AS_WRITTEN);
      }
    }
  }

  private void advance(LiveAnimation animation) {
    boolean moves = animation.underWay() && !animation.members().isEmpty();
    Stance before = animation.stance();
    riders.clear();
    if (moves) {
      findRiders(animation.members());
    }
    animation.tick();
    if (!animation.stance().equals(before)) {
      Stance change = before.inverse().then(animation.stance());
      for (int i = 0; i < riders.size(); i++) {
        carry(riders.get(i), change);
      }
      settleRound(animation, change);
    }
  }

  private void findRiders(List<LiveItem> decks) {
    findRiders(match.pads, decks);
    findRiders(match.sites, decks);
    for (int i = 0; i < match.everything.size(); i++) {
      findRiders(match.everything.get(i), decks);
    }
  }

  private void findRiders(List<? extends Position> things, List<LiveItem> decks) {
    for (int i = 0; i < things.size(); i++) {
      Position thing = things.get(i);
      boolean parachutes = thing instanceof Load load && load.state == Load.State.FALLING;
      if (parachutes || !(thing instanceof Entity entity) || entity.filed) {
        for (int j = 0; j < decks.size(); j++) {
          LiveItem deck = decks.get(j);
          double above = thing.y - Point.inCells(deck.position().y() + deck.size().y());
          if ((parachutes || above < HIGHEST_HOP)
              && isNear(thing, deck)
              && deck.equals(match.terrain.deckUnder(thing.x, thing.y, thing.z))) {
            riders.add(thing);
          }
        }
      }
    }
  }

  private static boolean isNear(Position thing, LiveItem solid) {
    double east = thing.x - Point.inCells(solid.position().x());
    double north = thing.z - Point.inCells(solid.position().z());
    return east > -NEAR
        && east < Point.inCells(solid.size().x()) + NEAR
        && north > -NEAR
        && north < Point.inCells(solid.size().z()) + NEAR;
  }

  private void carry(Position thing, Stance change) {
    double x = moved(thing, change, 0);
    double y = moved(thing, change, 1);
    double z = moved(thing, change, 2);
    if (thing instanceof Pad pad) {
      pad.carryTo(x, y, z);
    } else if (thing instanceof Site site) {
      site.carryTo(x, y, z);
    } else if (thing instanceof Entity entity) {
      carry(entity, x, y, z);
    }
  }

  /** A wall that the deck passes under scrapes its riders off. */
  private void carry(Entity entity, double x, double y, double z) {
    double fromX = entity.x;
    double fromZ = entity.z;
    if (entity instanceof Load load) {
      load.landingY += y - entity.y;
    }
    entity.moveTo(x, y, z);
    if (entity.filed && physics.isInsideSolid(entity)) {
      entity.moveTo(fromX, y, fromZ);
    }
    if (entity.filed) {
      match.grid.file(entity);
    }
  }

  private static double moved(Position thing, Stance change, int axis) {
    return change.rotate(axis, thing.x, thing.y, thing.z) + change.at(axis, 3) / Point.CELL;
  }

  /** Pushes what has been run into, and lets fall what has lost its floor. */
  private void settleRound(LiveAnimation animation, Stance change) {
    for (int i = 0; i < animation.members().size(); i++) {
      LiveItem solid = animation.members().get(i);
      double width = Point.inCells(solid.size().x());
      double depth = Point.inCells(solid.size().z());
      match.grid.search(
          Point.inCells(solid.position().x()) + width / 2,
          Point.inCells(solid.position().z()) + depth / 2,
          (width + depth) / 2 + NEAR,
          nearby);
      for (int j = 0; j < nearby.size(); j++) {
        Entity entity = nearby.get(j);
        if (physics.isInside(entity, solid)) {
          carry(entity, change);
          if (entity instanceof Unit || entity instanceof Vehicle) {
            scripts.touch((Actor) entity, solid, null);
          }
        }
        scripts.resettle(entity);
      }
    }
  }
}
