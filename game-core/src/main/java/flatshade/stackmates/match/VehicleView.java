package flatshade.stackmates.match;

import flatshade.stackmates.state.Unit;
import flatshade.stackmates.state.Vehicle;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A vehicle. Its team is that of its builder, and then of its latest driver. */
public final class VehicleView extends ActorView {
  VehicleView(Views views, Vehicle vehicle) {
    super(views, vehicle);
  }

  private Vehicle vehicle() {
    return (Vehicle) now();
  }

  /** The name of its kind, as the jar's {@code list} gives it. */
  public String type() {
    return vehicle().type.id();
  }

  public @Nullable UnitView driver() {
    Unit driver = vehicle().driver;
    return driver == null ? null : views.unit(driver);
  }

  /** Whoever is in its second seat. */
  public @Nullable UnitView gunner() {
    Unit gunner = vehicle().gunner;
    return gunner == null ? null : views.unit(gunner);
  }

  public List<LoadView> cargo() {
    return views.seen(vehicle().cargo, views::load);
  }
}
