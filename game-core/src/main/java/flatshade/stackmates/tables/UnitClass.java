package flatshade.stackmates.tables;

import java.util.List;

/** The seven classes. Each has one {@link Talent} that no other has. */
public enum UnitClass {
  // title, role, health, speed, jump, kick, sight, talent
  RIVET("Rivet", "trooper", 120, 6.0, 1.3, 14, 13, Talent.HAULS),
  BOSUN("Bosun", "commando", 190, 6.2, 1.3, 20, 13, Talent.SHOOTS),
  PATCH("Patch", "medic", 150, 6.0, 1.3, 12, 13, Talent.HEALS),
  ZIP("Zip", "scout", 140, 8.0, 2.4, 18, 19, Talent.RAIDS),
  BOLLARD("Bollard", "armoured heavy", 310, 4.6, 1.2, 40, 13, Talent.ENDURES),
  STOWAWAY("Stowaway", "stealth", 140, 5.8, 1.3, 28, 13, Talent.HIDES),
  KITE("Kite", "flying hero", 180, 6.6, 1.3, 16, 15, Talent.FLIES);

  /** The job that only one class does. */
  public enum Talent {
    HAULS("Hauls crates at full speed and gets more repair out of each."),
    SHOOTS("Reloads faster and fires at a full run."),
    HEALS("Heals every friend nearby."),
    RAIDS("Sprints, jumps high, sees far and prises crates out of a rival's builds."),
    ENDURES("Shrugs off blasts, stops vehicles dead and kicks bases apart."),
    HIDES("Unseen until it attacks. Its kick steals a gun."),
    FLIES("Flies while jump is held, and has an eye beam. No guns, no vehicles.");

    private final String description;

    Talent(String description) {
      this.description = description;
    }

    public String description() {
      return description;
    }
  }

  public static final List<UnitClass> ALL = List.of(values());

  /** What the specialist recipe can give, the default first. */
  public static final List<UnitClass> SPECIALISTS =
      List.of(BOSUN, PATCH, ZIP, BOLLARD, STOWAWAY, KITE);

  private final String title;
  private final String role;
  private final int health;
  private final double speed;
  private final double jumpHeight;
  private final int kickDamage;
  private final int sight;
  private final Talent talent;

  UnitClass(
      String title,
      String role,
      int health,
      double speed,
      double jumpHeight,
      int kickDamage,
      int sight,
      Talent talent) {
    this.title = title;
    this.role = role;
    this.health = health;
    this.speed = speed;
    this.jumpHeight = jumpHeight;
    this.kickDamage = kickDamage;
    this.sight = sight;
    this.talent = talent;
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

  /** Cells. */
  public double jumpHeight() {
    return jumpHeight;
  }

  public int kickDamage() {
    return kickDamage;
  }

  /** How far it sees for its team, in cells. */
  public int sight() {
    return sight;
  }

  public Talent talent() {
    return talent;
  }
}
