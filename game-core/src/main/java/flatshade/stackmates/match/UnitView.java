package flatshade.stackmates.match;

import flatshade.engine.play.Command;
import flatshade.stackmates.content.Gun;
import flatshade.stackmates.content.Ids;
import flatshade.stackmates.content.Weapon;
import flatshade.stackmates.state.Actor;
import flatshade.stackmates.state.Load;
import flatshade.stackmates.state.Unit;
import flatshade.stackmates.state.Vehicle;
import org.jspecify.annotations.Nullable;

/** A member of a team. */
public final class UnitView extends ActorView {
  UnitView(Views views, Unit unit) {
    super(views, unit);
  }

  private Unit unit() {
    return (Unit) now();
  }

  /** The name of its class, as the jar's {@code list} gives it. */
  public String unitClass() {
    return unit().unitClass.id();
  }

  public boolean isSuper() {
    return unit().isSuper;
  }

  /** The name of the weapon that it holds; empty for none. */
  public String weapon() {
    Weapon weapon = unit().weapon;
    return weapon == null ? "" : weapon.id();
  }

  public int ammo() {
    return unit().ammo;
  }

  /** Whether it has a gun with something in it. */
  public boolean armed() {
    return unit().armed();
  }

  /** How far its gun reaches; 0 if it has none. */
  public double range() {
    Gun gun = unit().gun();
    return gun == null ? 0 : gun.range();
  }

  public @Nullable LoadView carried() {
    Load load = unit().carried;
    return load == null ? null : views.load(load);
  }

  /** How many crates are in its tower, the one in its hands included. */
  public int cratesCarried() {
    return unit().cratesCarried();
  }

  /** What it is driving. */
  public @Nullable VehicleView vehicle() {
    Vehicle vehicle = unit().vehicle;
    return vehicle == null ? null : views.vehicle(vehicle);
  }

  public boolean frozen() {
    return unit().frozen();
  }

  public boolean burning() {
    return unit().burning();
  }

  public boolean cloaked() {
    return unit().cloaked;
  }

  /** Free, follow, attack, hold or build; empty for a bot's enemy. */
  public String order() {
    return views.knowsPlansOf(unit().team) ? Ids.of(unit().order.kind()) : "";
  }

  /** Whom it has been told to follow or attack. */
  public @Nullable EntityView orderTarget() {
    Actor target = views.knowsPlansOf(unit().team) ? unit().order.target() : null;
    return target == null ? null : views.entity(target);
  }

  /** The same command, aimed from this unit at a point of the arena. */
  public Command aimAt(Command command, double x, double z) {
    return Controls.aimAt(command, unit(), x, z);
  }
}
