package flatshade.stackmates.state;

import flatshade.engine.math.Angle;
import flatshade.stackmates.content.VehicleType;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A vehicle. Anyone who finds it empty can take it. */
public final class Vehicle extends Actor {
  /** Degrees either side of straight ahead. */
  private static final double BLADE_COVERS = 60;

  public VehicleType type;
  public boolean isSuper;

  /** The crates that it has scooped up. Do not change the list. */
  public final List<Crate> cargo = new ArrayList<>();

  public @Nullable Unit driver;

  /** Whoever is in its second seat, which is empty unless there is a driver. */
  public @Nullable Unit gunner;

  public double turretYaw;

  public Vehicle(Team team, VehicleType type, boolean isSuper) {
    super(team, type.health(isSuper), type.radius(), type.height());
    this.type = type;
    this.isSuper = isSuper;
  }

  @Override
  void sync(MatchLedger ledger) {
    super.sync(ledger);
    type = ledger.named("type", type, ledger.match.content.vehicles);
    isSuper = ledger.flag("is-super", isSuper);
    ledger.entities("cargo", cargo);
    driver = ledger.entity("driver", driver);
    gunner = ledger.entity("gunner", gunner);
    turretYaw = ledger.exact("turret-yaw", turretYaw);
  }

  public @Nullable Crate topCrate() {
    return cargo.isEmpty() ? null : cargo.get(cargo.size() - 1);
  }

  public boolean hasSeatFor(Unit unit) {
    return driver == null || (type.gunners() != null && gunner == null && !isEnemyOf(unit.team));
  }

  public boolean isFlying() {
    return type.flies() > 0 && driver != null;
  }

  /** Whether it has a blade, and that is turned towards somewhere. */
  public boolean shieldsFrom(Position attacker) {
    return type.blade() > 0 && Math.abs(Angle.signed(headingTo(attacker) - yaw)) < BLADE_COVERS;
  }

  @Override
  public boolean floats() {
    return type.floats() > 0;
  }
}
