package flatshade.stackmates.ai;

import flatshade.engine.math.Numbers;
import flatshade.engine.math.Rng;
import flatshade.engine.state.Cache;
import flatshade.stackmates.arena.Place;
import flatshade.stackmates.content.Gun;
import flatshade.stackmates.content.Rival;
import flatshade.stackmates.content.Trick;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.state.Actor;
import flatshade.stackmates.state.Crate;
import flatshade.stackmates.state.Entity;
import flatshade.stackmates.state.MatchLedger;
import flatshade.stackmates.state.Site;
import flatshade.stackmates.state.Structure;
import flatshade.stackmates.state.Team;
import flatshade.stackmates.state.Unit;
import flatshade.stackmates.state.Vehicle;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Decides when a team marches, defends and falls back, and keeps its squad together. */
final class Offensive {
  private static final int SECOND = Match.TICKS_PER_SECOND;
  private static final int REGROUP_TICKS = 25 * SECOND;

  /** A team that cannot get ready attacks with what it has after this long. */
  private static final int PATIENCE_TICKS = 25 * SECOND;

  private static final int LAST_CHANCE_TICKS = 50 * SECOND;
  private static final int ARMING_TICKS = SECOND;
  private static final int STRIKING_BACK_TICKS = 30 * SECOND;

  private static final double SKIRMISH_RANGE = 12;
  private static final double HOPELESS_ODDS = 2;

  /** A unit this much nearer the prey than the last of its squad waits for it. */
  private static final double STRUNG_OUT = 6;

  private static final double NOT_WORTH_WAITING = 26;

  /** Short of 1, so that a squad still creeps forward when its last unit cannot catch up. */
  private static final double WILLINGNESS_TO_WAIT = 0.8;

  /** How much the time of the first attack varies, either way. */
  private static final double CALM_SPREAD = 0.25;

  private static final double FAR_FROM_HOME = 16;
  private static final double ESCORT_RANGE = 4;

  private final Match match;
  private final Team team;
  private final Rival skill;
  private final Intel intel;
  private final Foreman foreman;
  private final Rng rng;
  @Cache private final List<Mind> squad = new ArrayList<>();
  private @Nullable Actor victim;
  private boolean marching;
  private int calmUntil;
  private int attacks;
  private int landmark;
  private int searchUntil = REGROUP_TICKS;

  /** The health of its prey at which this attack has done enough. */
  private double enough;

  Offensive(Match match, Team team, Rival skill, Intel intel, Foreman foreman, Rng rng) {
    this.match = match;
    this.team = team;
    this.skill = skill;
    this.intel = intel;
    this.foreman = foreman;
    this.rng = rng;
    calmUntil =
        Numbers.round(skill.calmSeconds * SECOND * (1 + rng.between(-CALM_SPREAD, CALM_SPREAD)));
  }

  /**
   * @param bots those with no other job; the ones that are not sent to fight stay at work
   * @param prey what the team's goals say to attack, if anything
   * @param hunts whether to search for enemies when there is no prey
   */
  void assign(List<Mind> bots, @Nullable Actor prey, boolean hunts) {
    boolean allIn =
        !team.baseStands() ? team.base == null || match.overtime : isSpent() || isStrikingBack();
    pickSquad(bots, allIn);
    Unit intruder = intel.intruder;
    Unit person = intel.person(team.home.x(), team.home.z());
    if (intruder != null) {
      defend(bots, intruder);
    } else if (person != null) {
      escort(person);
    }
    chauffeur(bots, prey);
    if (intel.hasPerson() || (bots.isEmpty() && team.size() > 1)) {
      return;
    }
    if (prey == null) {
      if (hunts) {
        search();
      }
      return;
    }
    if (victim == null || !victim.alive() || !marching || !(victim instanceof Structure)) {
      victim = prey;
      enough = prey.health - skill.firstAttackShare * (1 + attacks) * prey.maxHealth;
    }
    decide(victim, allIn);
    if (marching) {
      march(victim);
    } else if (intruder == null) {
      contestTheCrates();
    }
  }

  /** Whether its base has just rallied, and its new crew should make the most of it. */
  private boolean isStrikingBack() {
    Structure base = team.base;
    return base != null
        && skill.knows(Trick.STRIKES_BACK)
        && match.ticks > base.rallyTick + ARMING_TICKS
        && match.ticks < base.rallyTick + STRIKING_BACK_TICKS;
  }

  /**
   * Takes the squad to the nearest contested zone, if the enemy holds it and can be beaten there.
   */
  private void contestTheCrates() {
    Site zone = null;
    for (int i = 0; i < match.sites.size() && skill.knows(Trick.FETCHES_FAR); i++) {
      Site site = match.sites.get(i);
      if (site.kind == Site.Kind.DROP
          && site.owner == null
          && (zone == null || site.distanceTo(team.home) < zone.distanceTo(team.home))) {
        zone = site;
      }
    }
    double strength = 0;
    for (int i = 0; i < squad.size(); i++) {
      strength += Intel.strength(squad.get(i).unit);
    }
    double danger = zone == null ? 0 : intel.dangerAt(zone.x, zone.z, Gun.MAX_RANGE);
    for (int i = 0; zone != null && danger > 0 && danger < strength && i < squad.size(); i++) {
      if (squad.get(i).unit.carried == null) {
        squad.get(i).assign(Job.ATTACK, null, zone.x, zone.y, zone.z, zone.radius());
      }
    }
  }

  /** Whether there is nothing left to build with, or no time left to build in. */
  private boolean isSpent() {
    boolean used = team.rationed() && team.cratesLeft == 0 && !intel.seesCrates();
    return used || (match.overtime && match.limitTicks() - match.ticks < LAST_CHANCE_TICKS);
  }

  /** The armed go, but a team of three or more that is still building leaves a hand at home. */
  private void pickSquad(List<Mind> bots, boolean allIn) {
    squad.clear();
    boolean overdue = match.ticks > calmUntil + PATIENCE_TICKS && foreman.recipe == null;
    Mind weakest = null;
    for (int i = 0; i < bots.size(); i++) {
      Mind bot = bots.get(i);
      if (bot.unit.armed() || allIn || overdue) {
        squad.add(bot);
        if (weakest == null || Intel.firepower(bot.unit) < Intel.firepower(weakest.unit)) {
          weakest = bot;
        }
      }
    }
    boolean repairing = team.base != null && !team.baseStands();
    boolean building = foreman.recipe != null && team.size() > 2;
    if (!allIn && squad.size() == bots.size() && (repairing || building)) {
      squad.remove(weakest);
    }
  }

  private void defend(List<Mind> bots, Unit intruder) {
    for (int i = 0; i < bots.size(); i++) {
      Mind bot = bots.get(i);
      // The unarmed do more good at the pad, unless the intruder is unarmed too.
      if (bot.unit.armed() || (!intruder.armed() && bot.unit.carried == null)) {
        bot.attack(intruder.body());
      }
    }
  }

  /** A bot that has a person for a gunner takes them to the fight. */
  private void chauffeur(List<Mind> bots, @Nullable Actor prey) {
    for (int i = 0; i < bots.size() && prey != null && intel.intruder == null; i++) {
      Vehicle vehicle = bots.get(i).unit.vehicle;
      if (vehicle != null && vehicle.gunner != null && match.seatOf(vehicle.gunner) != null) {
        bots.get(i).attack(prey);
      }
    }
  }

  /** Armed team-mates go along with a person who leaves home. */
  private void escort(Unit person) {
    boolean away = person.distanceTo(team.home) > FAR_FROM_HOME;
    if (team.base == null || (away && !(person.carried instanceof Crate))) {
      for (int i = 0; i < squad.size(); i++) {
        squad.get(i).assign(Job.GUARD, person, ESCORT_RANGE);
      }
    }
  }

  /** Sends the squad round the enemies' homes and the arena's other landmarks. */
  private void search() {
    int teams = match.teams.size();
    int index = landmark % (teams + match.sites.size());
    Place place =
        index < teams ? match.teams.get(index).home : match.sites.get(index - teams).place;
    boolean done = index < teams && match.teams.get(index).isAlliedWith(team);
    for (int i = 0; i < squad.size(); i++) {
      squad.get(i).assign(Job.ATTACK, null, place.x(), place.y(), place.z(), ESCORT_RANGE);
      done |= squad.get(i).unit.distanceTo(place) <= STRUNG_OUT;
    }
    if (done || match.ticks > searchUntil) {
      landmark++;
      searchUntil = match.ticks + REGROUP_TICKS;
    }
  }

  private void decide(Actor prey, boolean allIn) {
    boolean isBase = prey instanceof Structure building && building.isBase();
    int now = match.ticks;
    if (allIn) {
      marching = true;
    } else if (!marching) {
      // A base that has spent its rally is worth going for with whatever there is.
      boolean spent =
          prey instanceof Structure base && base.rallyTick != Entity.NEVER && squad.size() > 1;
      boolean ready = foreman.ready || spent || now > calmUntil + PATIENCE_TICKS;
      boolean complete = foreman.ready && foreman.recipe == null && team.baseStands();
      boolean due =
          now >= calmUntil
              || match.overtime
              || (complete && !isBase && skill.knows(Trick.WEIGHS_THE_ODDS));
      marching = due && ready && !squad.isEmpty() && intel.intruder == null;
    } else if (squad.isEmpty() || isOutmatched() || (isBase && prey.health < enough)) {
      marching = false;
      attacks++;
      calmUntil = now + (REGROUP_TICKS + rng.below(REGROUP_TICKS)) / 3;
    }
  }

  private boolean isOutmatched() {
    if (!skill.knows(Trick.WEIGHS_THE_ODDS)) {
      return squad.size() == 1 && team.size() > 1 && !foreman.ready;
    }
    double danger = 0;
    double strength = 0;
    for (int i = 0; i < squad.size(); i++) {
      Unit unit = squad.get(i).unit;
      danger = Math.max(danger, intel.dangerAt(unit.x, unit.z, SKIRMISH_RANGE));
      strength += Intel.strength(unit);
    }
    return danger > strength * HOPELESS_ODDS;
  }

  private void march(Actor prey) {
    double rear = 0;
    for (int i = 0; i < squad.size(); i++) {
      double distance = squad.get(i).unit.distanceTo(prey);
      rear = Math.max(rear, distance);
    }
    for (int i = 0; i < squad.size(); i++) {
      Mind bot = squad.get(i);
      Unit unit = bot.unit;
      double distance = unit.distanceTo(prey);
      if (bot.job == Job.ATTACK && distance > SKIRMISH_RANGE) {
        continue; // It is needed at home, and not yet committed.
      }
      double lead = rear - distance;
      boolean waits = lead > STRUNG_OUT && lead < NOT_WORTH_WAITING && distance > SKIRMISH_RANGE;
      if (waits
          && team.baseStands()
          && skill.knows(Trick.KEEPS_TOGETHER)
          && rng.chance(WILLINGNESS_TO_WAIT)) {
        bot.assign(Job.GUARD, null, unit.x, unit.y, unit.z, ESCORT_RANGE);
      } else {
        bot.attack(prey);
      }
    }
  }

  void sync(MatchLedger ledger) {
    victim = ledger.entity("victim", victim);
    marching = ledger.flag("marching", marching);
    calmUntil = ledger.number("calm-until", calmUntil);
    attacks = ledger.number("attacks", attacks);
    landmark = ledger.number("landmark", landmark);
    searchUntil = ledger.number("search-until", searchUntil);
    enough = ledger.exact("enough", enough);
  }
}
