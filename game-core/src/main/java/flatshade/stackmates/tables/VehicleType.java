package flatshade.stackmates.tables;

import flatshade.stackmates.tables.Gun.Style;
import java.util.List;

/** What the whole cube can give, the default first. */
public enum VehicleType {
  // title, role, health, speed, turn, radius, height, cargo, ram, jump, gun
  TUG("Tug", "tank", 520, 4.6, 200, 0.95, 1.6, 2, 70, 0, cannon()),
  DINGHY("Dinghy", "bike", 220, 11.5, 420, 0.55, 1.5, 1, 45, 1.6, machineGun(6, 7)),
  RUNABOUT("Runabout", "buggy", 360, 9.0, 300, 0.85, 1.4, 4, 90, 0, scatterGun()),
  GANTRY("Gantry", "walker", 620, 3.9, 360, 0.85, 2.6, 1, 55, 2.2, machineGun(7, 5));

  public static final List<VehicleType> ALL = List.of(values());

  private final String title;
  private final String role;
  private final int health;
  private final double speed;
  private final int turnRate;
  private final double radius;
  private final double height;
  private final int cargo;
  private final int ramDamage;
  private final double jumpHeight;

  @SuppressWarnings("ImmutableEnumChecker") // A record of numbers.
  private final Gun plain;

  @SuppressWarnings("ImmutableEnumChecker")
  private final Gun boosted;

  VehicleType(
      String title,
      String role,
      int health,
      double speed,
      int turnRate,
      double radius,
      double height,
      int cargo,
      int ramDamage,
      double jumpHeight,
      Gun gun) {
    this.title = title;
    this.role = role;
    this.health = health;
    this.speed = speed;
    this.turnRate = turnRate;
    this.radius = radius;
    this.height = height;
    this.cargo = cargo;
    this.ramDamage = ramDamage;
    this.jumpHeight = jumpHeight;
    this.plain = gun;
    this.boosted = gun.boosted();
  }

  private static Gun cannon() {
    return new Gun(Style.ROCKET, 70, 60, 9, 20, 2.0, 1, 0, 0);
  }

  private static Gun machineGun(int damage, int reload) {
    return new Gun(Style.SPRAY, damage, reload, 8, 28, 0, 1, 5, 0);
  }

  private static Gun scatterGun() {
    return new Gun(Style.SPREAD, 8, 38, 6.5, 26, 0, 5, 12, 0);
  }

  public String title() {
    return title;
  }

  public String role() {
    return role;
  }

  public int health(boolean isSuper) {
    return Balance.fullHealth(health, isSuper);
  }

  /** Cells a second. */
  public double speed() {
    return speed;
  }

  /** Degrees a second. */
  public int turnRate() {
    return turnRate;
  }

  /** Half its width, in cells. */
  public double radius() {
    return radius;
  }

  public double height() {
    return height;
  }

  /** How many crates it hauls. */
  public int cargo() {
    return cargo;
  }

  /** What running a unit over does to it. */
  public int ramDamage() {
    return ramDamage;
  }

  /** Cells; 0 if it cannot jump. */
  public double jumpHeight() {
    return jumpHeight;
  }

  public Gun gun(boolean isSuper) {
    return isSuper ? boosted : plain;
  }
}
