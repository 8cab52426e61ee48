package flatshade.stackmates.match;

import flatshade.stackmates.tables.Balance;
import flatshade.stackmates.tables.UnitClass.Talent;
import java.util.ArrayList;
import java.util.List;

/** What wears on or off with time: fire, ice, shields, cloaks and healing. */
final class Conditions {
  /** Burning and healing come in pulses, this many ticks apart. */
  private static final int PULSE_TICKS = 30;

  /** A base heals only those who have not been hurt for this long. */
  private static final int CALM_TICKS = 3 * Match.TICKS_PER_SECOND;

  private final Match match;
  private final List<Entity> nearby = new ArrayList<>();

  Conditions(Match match) {
    this.match = match;
  }

  void tick(Unit unit) {
    unit.shielded = Math.max(0, unit.shielded - 1);
    unit.burning = Math.max(0, unit.burning - 1);
    unit.frozen = Math.max(0, unit.frozen - 1);
    unit.chill = Math.max(0, unit.chill - 1);
    int lastSeen = Math.max(unit.hurtTick, Math.max(unit.firedTick, unit.kickedTick));
    unit.cloaked =
        unit.has(Talent.HIDES)
            && match.ticks - lastSeen > Balance.CLOAK_TICKS
            && unit.vehicle == null
            && unit.carried == null
            && !match.overtime;
    if (match.ticks % PULSE_TICKS == 0) {
      pulse(unit);
    }
  }

  private void pulse(Unit unit) {
    if (unit.burning()) {
      match.damage.hurt(unit, Balance.BURN_DAMAGE, unit.lastAttacker);
    }
    Structure base = unit.team.base;
    if (base != null
        && base.alive()
        && match.ticks - unit.hurtTick > CALM_TICKS
        && unit.distanceTo(base) <= Balance.BASE_HEALING_RANGE) {
      match.damage.heal(unit, Balance.BASE_HEALING, null);
    }
    if (unit.has(Talent.HEALS) && !unit.frozen()) {
      healFriends(unit);
    }
  }

  private void healFriends(Unit medic) {
    int amount = medic.isSuper ? Balance.MEDIC_HEALING * 3 / 2 : Balance.MEDIC_HEALING;
    match.grid.search(medic.x, medic.z, Balance.MEDIC_RANGE, nearby);
    for (int i = 0; i < nearby.size(); i++) {
      if (nearby.get(i) instanceof Actor friend && !friend.isEnemyOf(medic.team)) {
        match.damage.heal(friend, friend == medic ? amount / 2 : amount, medic);
      }
    }
  }

  /** Hits in quick succession freeze. The frozen take no more chill, so they do get to thaw. */
  void chill(Unit unit) {
    if (unit.frozen()) {
      return;
    }
    unit.chill += Balance.CHILL_PER_HIT;
    if (unit.chill >= Balance.CHILL_TO_FREEZE) {
      unit.chill = 0;
      unit.frozen = Balance.FROZEN_TICKS;
      match.events.add(Event.Kind.FROZEN, unit);
    }
  }
}
