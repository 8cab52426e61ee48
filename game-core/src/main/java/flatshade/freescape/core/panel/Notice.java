package flatshade.freescape.core.panel;

/** What the rules can tell the player. A world rewords one with a {@code says} row. */
public enum Notice {
  SECTOR_SAFE("sector-safe", "This sector is safe"),
  SECTOR_UNSAFE("sector-unsafe", "Pressure is rising here"),
  NOT_A_SECTOR("not-a-sector", "Nothing to drill for here"),
  WORKING("working", "Working"),
  RIG_PLACED("rig-placed", "The rig is up"),
  RIG_COLLECTED("rig-collected", "The rig is stowed"),
  RIG_ALREADY_HERE("rig-already-here", "This sector already has a rig"),
  NO_RIG_HERE("no-rig-here", "This sector has no rig"),
  SITE_UNSUITABLE("site-unsuitable", "A rig cannot stand there"),
  LOW_ENERGY("low-energy", "That takes 5 energy"),
  IN_JET("in-jet", "The jet cannot handle a rig"),
  NO_GAS("no-gas", "A dry hole"),
  GAS_AMOUNT("gas-amount", "A pocket of {} cubic feet"),
  GAS_SHARE("gas-share", "{}% tapped"),
  OUT_OF_REACH("out-of-reach", "Too far away"),
  NO_EFFECT("no-effect", "Nothing happens"),
  UNREADABLE("unreadable", "The writing cannot be made out"),
  WON("won", "You did it"),
  OUT_OF_SHIELD("out-of-shield", "Your shield gave way"),
  OUT_OF_ENERGY("out-of-energy", "Your energy ran out"),
  OUT_OF_TIME("out-of-time", "Time ran out"),
  FATAL_FALL("fatal-fall", "You fell too far"),
  OUT_OF_STRENGTH("out-of-strength", "Your strength gave out"),
  CRUSHED("crushed", "You were crushed"),
  OVERRUN("overrun", "The spirits have won");

  final String key;

  /** Our wording. A number goes in place of the braces. */
  final String words;

  Notice(String key, String words) {
    this.key = key;
    this.words = words;
  }
}
