package flatshade.stackmates.match;

import flatshade.stackmates.tables.VehicleType;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A vehicle. Anyone who finds it empty can take it. */
public final class Vehicle extends Actor {
  private final VehicleType type;
  private final boolean isSuper;
  final List<Crate> cargo = new ArrayList<>();
  @Nullable Unit driver;
  double turretYaw;

  Vehicle(Team team, VehicleType type, boolean isSuper) {
    super(team, type.health(isSuper), type.radius(), type.height());
    this.type = type;
    this.isSuper = isSuper;
  }

  public VehicleType type() {
    return type;
  }

  public boolean isSuper() {
    return isSuper;
  }

  public @Nullable Unit driver() {
    return driver;
  }

  public double turretYaw() {
    return turretYaw;
  }

  /** The crates that it has scooped up. Do not change the list. */
  public List<Crate> cargo() {
    return cargo;
  }
}
