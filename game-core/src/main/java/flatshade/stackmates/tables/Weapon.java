package flatshade.stackmates.tables;

import flatshade.stackmates.pad.Recipe;
import flatshade.stackmates.tables.Gun.Style;
import java.util.List;

/** The hand weapons. A {@link WeaponSet} says which three a match builds. */
public enum Weapon {
  // Gun: style, damage, reload, range, speed, blast, count, spread, ammo
  STAPLER("Stapler", Recipe.LIGHT, new Gun(Style.SPRAY, 5, 10, 7, 24, 0, 1, 4, 70)),
  BUOY("Buoy", Recipe.THROWN, new Gun(Style.LOB, 48, 55, 8, 11, 2.1, 1, 0, 12)),
  DRAINPIPE("Drainpipe", Recipe.HEAVY, new Gun(Style.ROCKET, 70, 55, 9, 17, 2.0, 1, 0, 16)),

  FOGHORN("Foghorn", Recipe.LIGHT, new Gun(Style.SPREAD, 6, 42, 5.5, 24, 0, 5, 14, 18)),
  EGG_TIMER("Egg Timer", Recipe.THROWN, new Gun(Style.FUSE, 85, 70, 8, 12, 3.0, 1, 0, 9)),
  BLOWLAMP("Blowlamp", Recipe.HEAVY, new Gun(Style.FLAME, 6, 5, 5.5, 13, 0, 1, 7, 200)),

  CHILLER("Chiller", Recipe.LIGHT, new Gun(Style.FREEZE, 5, 14, 7, 20, 0, 1, 2, 55)),
  BARNACLE("Barnacle", Recipe.THROWN, new Gun(Style.CLUSTER, 28, 70, 8, 11, 1.6, 4, 0, 10)),
  CAPSTAN("Capstan", Recipe.HEAVY, new Gun(Style.SPIN_UP, 6, 4, 8.5, 28, 0, 1, 5, 240)),

  JUMP_LEAD("Jump Lead", Recipe.LIGHT, new Gun(Style.CHAIN, 11, 30, 5.5, 0, 0, 3, 0, 28)),
  GULL("Gull", Recipe.THROWN, new Gun(Style.HOMING, 38, 60, 9, 9, 1.5, 1, 0, 12)),
  LIGHTHOUSE("Lighthouse", Recipe.HEAVY, new Gun(Style.BEAM, 42, 38, 9, 0, 0, 1, 0, 24));

  public static final List<Weapon> ALL = List.of(values());

  private final String title;
  private final Recipe recipe;

  @SuppressWarnings("ImmutableEnumChecker") // A record of numbers.
  private final Gun plain;

  @SuppressWarnings("ImmutableEnumChecker")
  private final Gun boosted;

  Weapon(String title, Recipe recipe, Gun gun) {
    this.title = title;
    this.recipe = recipe;
    this.plain = gun;
    this.boosted = gun.boosted();
  }

  public String title() {
    return title;
  }

  /** The shape that builds it. */
  public Recipe recipe() {
    return recipe;
  }

  public Gun gun(boolean isSuper) {
    return isSuper ? boosted : plain;
  }
}
