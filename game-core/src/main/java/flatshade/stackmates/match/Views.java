package flatshade.stackmates.match;

import flatshade.engine.BadInput;
import flatshade.stackmates.state.Entity;
import flatshade.stackmates.state.Load;
import flatshade.stackmates.state.MatchState;
import flatshade.stackmates.state.Pad;
import flatshade.stackmates.state.Pickup;
import flatshade.stackmates.state.Stack;
import flatshade.stackmates.state.Structure;
import flatshade.stackmates.state.Unit;
import flatshade.stackmates.state.Vehicle;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Makes the views of one observer, and knows what that observer can see. Not part of the API. */
public final class Views {
  final MatchState match;
  private final flatshade.stackmates.state.@Nullable Team eyes;

  /** For one team and its allies; with none, for someone who sees everything. */
  public Views(MatchState match, flatshade.stackmates.state.@Nullable Team eyes) {
    this.match = match;
    this.eyes = eyes;
  }

  public Team team(int index) {
    return new Team(this, match.teams.get(index));
  }

  public PadView pad(Pad pad) {
    return new PadView(this, pad);
  }

  public UnitView unit(Unit unit) {
    return new UnitView(this, unit);
  }

  public VehicleView vehicle(Vehicle vehicle) {
    return new VehicleView(this, vehicle);
  }

  public BuildingView building(Structure building) {
    return new BuildingView(this, building);
  }

  public StackView stack(Stack stack) {
    return new StackView(this, stack);
  }

  public LoadView load(Load load) {
    return new LoadView(this, load);
  }

  public PickupView pickup(Pickup pickup) {
    return new PickupView(this, pickup);
  }

  public EntityView entity(Entity entity) {
    if (entity instanceof Unit unit) {
      return unit(unit);
    } else if (entity instanceof Vehicle vehicle) {
      return vehicle(vehicle);
    } else if (entity instanceof Structure building) {
      return building(building);
    }
    if (entity instanceof Stack stack) {
      return stack(stack);
    }
    return entity instanceof Load load ? load(load) : pickup((Pickup) entity);
  }

  /** Views of those that are in sight. */
  public <E extends Entity, V> List<V> seen(List<E> entities, Function<E, V> view) {
    List<V> views = new ArrayList<>();
    for (E entity : entities) {
      if (!entity.gone && sees(entity)) {
        views.add(view.apply(entity));
      }
    }
    return List.copyOf(views);
  }

  /** What a view stands for. */
  public Entity resolve(EntityView view) {
    if (view.views.match != match) {
      throw new BadInput("That view is of another game.");
    }
    return view.now();
  }

  boolean sees(Entity entity) {
    return eyes == null || match.sees(eyes, entity);
  }

  boolean sees(double x, double z) {
    return eyes == null || match.sees(eyes, x, z);
  }

  boolean knowsPlansOf(flatshade.stackmates.state.Team team) {
    return eyes == null || eyes.isAlliedWith(team);
  }

  static BadInput outOfSight(Object view) {
    return new BadInput(view + " is out of this team's sight. Ask inSight() first.");
  }
}
