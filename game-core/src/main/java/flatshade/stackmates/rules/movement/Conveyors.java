package flatshade.stackmates.rules.movement;

import flatshade.stackmates.arena.Belt;
import flatshade.stackmates.rules.bodies.Physics;
import flatshade.stackmates.rules.scripts.Scripts;
import flatshade.stackmates.state.Actor;
import flatshade.stackmates.state.Entity;
import flatshade.stackmates.state.Fixture;
import flatshade.stackmates.state.MatchState;
import flatshade.stackmates.state.Unit;
import flatshade.stackmates.state.Vehicle;
import java.util.List;

/** Moves whatever stands on a belt, as far as walls and edges let it go. */
public final class Conveyors {
  private final MatchState match;
  private final Physics physics;
  private final Scripts scripts;

  public Conveyors(MatchState match, Physics physics, Scripts scripts) {
    this.match = match;
    this.physics = physics;
    this.scripts = scripts;
  }

  public void tick() {
    for (int i = 0; !match.terrain.belts().isEmpty() && i < match.everything.size(); i++) {
      List<? extends Entity> entities = match.everything.get(i);
      for (int j = 0; j < entities.size(); j++) {
        convey(entities.get(j));
      }
    }
  }

  private void convey(Entity entity) {
    boolean loose = entity.filed && entity.grounded && !(entity instanceof Fixture);
    Belt belt = loose ? match.terrain.beltUnder(entity.x, entity.y, entity.z) : null;
    if (belt == null) {
      return;
    }
    physics.shove(
        entity,
        belt.east() * MatchState.SECONDS_PER_TICK,
        belt.north() * MatchState.SECONDS_PER_TICK);
    match.grid.file(entity);
    if (entity instanceof Unit || entity instanceof Vehicle) {
      scripts.touch((Actor) entity, physics.bumped, physics.floor);
    }
  }
}
