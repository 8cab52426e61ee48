package flatshade.stackmates.ai;

import flatshade.stackmates.pad.Recipe;
import java.util.List;

/** The bots that there are. They differ in reaction, aim and planning, and never in stats. */
@SuppressWarnings("ImmutableEnumChecker") // Plans are records of unchanging lists.
enum Skill {
  // think, reaction, aim error, lead, dawdle, calm, firstAttackShare, level, plans
  EASY(12, 50, 20, 0, 100, 120, 0.25, 0, Plan.TOKEN),
  NORMAL(8, 28, 9, 0.5, 25, 90, 0.35, 1, Plan.STEADY),
  HARD(6, 14, 3, 1, 0, 80, 0.5, 2, Plan.FIREPOWER, Plan.ARMOUR, Plan.ELITE),
  /** A person's team-mates. */
  YOU(6, 20, 6, 0.8, 20, 60, 0.55, 1, Plan.STEADY),
  /** A model of someone's first game: slow, wild, and building small things. */
  BEGINNER(12, 40, 14, 0, 60, 60, 1, 0, Plan.FIRST_GAME),
  ONLY_LIGHT(Recipe.LIGHT),
  ONLY_THROWN(Recipe.THROWN),
  ONLY_HEAVY(Recipe.HEAVY),
  ONLY_TEAM_MATE(Recipe.TEAMMATE),
  ONLY_SPECIALIST(Recipe.SPECIALIST),
  ONLY_VEHICLE(Recipe.VEHICLE);

  static final List<Skill> ALL = List.of(values());

  /** Ticks between a unit's decisions. */
  final int thinkTicks;

  /** Ticks from noticing an enemy to attacking it. */
  final int reactionTicks;

  /** Degrees either way. */
  final int aimError;

  /** How much of a target's movement it allows for, from 0 to 1. */
  final double lead;

  /** Ticks of standing about after lifting or stacking a crate. */
  final int dawdleTicks;

  /** Seconds before it will attack a base. */
  final int calmSeconds;

  /**
   * The share of a base's health that it takes in its first attack, before it goes home to rearm.
   * Each later attack takes that much more.
   */
  final double firstAttackShare;

  /** A match draws one of these. */
  final List<Plan> plans;

  private final int level;

  /** What a bot can do from some level on. */
  enum Trick {
    STRAFE(1),
    RETREAT(1),
    REPAIR(1),
    RAID(1),
    FETCH_FAR(1),
    KEEP_TOGETHER(1),
    BREAK_CRATES(1),
    DODGE(2),
    THROW_CRATES(2),
    PICK_ON_THE_WEAK(2),
    WEIGH_THE_ODDS(2);

    private final int level;

    Trick(int level) {
      this.level = level;
    }
  }

  Skill(
      int think,
      int reaction,
      int error,
      double lead,
      int dawdle,
      int calm,
      double firstAttackShare,
      int level,
      Plan... all) {
    this.thinkTicks = think;
    this.reactionTicks = reaction;
    this.aimError = error;
    this.lead = lead;
    this.dawdleTicks = dawdle;
    this.calmSeconds = calm;
    this.firstAttackShare = firstAttackShare;
    this.level = level;
    this.plans = List.of(all);
  }

  /** The hard bot, held to one recipe. */
  Skill(Recipe only) {
    this(6, 14, 3, 1, 0, 0, 1, 2, Plan.only(only));
  }

  boolean knows(Trick trick) {
    return level >= trick.level;
  }
}
