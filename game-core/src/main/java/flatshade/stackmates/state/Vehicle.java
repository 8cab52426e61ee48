package flatshade.stackmates.state;

import flatshade.stackmates.content.VehicleType;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A vehicle. Anyone who finds it empty can take it. */
public final class Vehicle extends Actor {
  public VehicleType type;
  public boolean isSuper;

  /** The crates that it has scooped up. Do not change the list. */
  public final List<Crate> cargo = new ArrayList<>();

  public @Nullable Unit driver;
  public double turretYaw;

  public Vehicle(Team team, VehicleType type, boolean isSuper) {
    super(team, type.health(isSuper), type.radius(), type.height());
    this.type = type;
    this.isSuper = isSuper;
  }

  @Override
  void sync(MatchLedger ledger) {
    super.sync(ledger);
    type = ledger.choice("type", type, ledger.match.content.vehicles);
    isSuper = ledger.flag("is-super", isSuper);
    ledger.entities("cargo", cargo);
    driver = ledger.entity("driver", driver);
    turretYaw = ledger.exact("turret-yaw", turretYaw);
  }

  public @Nullable Crate topCrate() {
    return cargo.isEmpty() ? null : cargo.get(cargo.size() - 1);
  }
}
