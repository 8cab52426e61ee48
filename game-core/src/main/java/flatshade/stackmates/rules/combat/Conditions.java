package flatshade.stackmates.rules.combat;

import flatshade.engine.state.Cache;
import flatshade.stackmates.content.Trait;
import flatshade.stackmates.rules.bodies.Health;
import flatshade.stackmates.state.Actor;
import flatshade.stackmates.state.Entity;
import flatshade.stackmates.state.MatchState;
import flatshade.stackmates.state.Structure;
import flatshade.stackmates.state.Unit;
import java.util.ArrayList;
import java.util.List;

/** What wears on or off with time: fire, ice, shields, cloaks and healing. */
public final class Conditions {
  /** Burning and healing come in pulses, this many ticks apart. */
  private static final int PULSE_TICKS = 30;

  /** A base heals only those who have not been hurt for this long. */
  private static final int CALM_TICKS = 3 * MatchState.TICKS_PER_SECOND;

  private final MatchState match;
  private final Health health;
  @Cache private final List<Entity> nearby = new ArrayList<>();

  public Conditions(MatchState match, Health health) {
    this.match = match;
    this.health = health;
  }

  public void tick(Unit unit) {
    unit.shieldTicks = Math.max(0, unit.shieldTicks - 1);
    unit.burnTicks = Math.max(0, unit.burnTicks - 1);
    unit.frozenTicks = Math.max(0, unit.frozenTicks - 1);
    unit.chillTicks = Math.max(0, unit.chillTicks - 1);
    int lastSeen = Math.max(unit.hurtTick, Math.max(unit.firedTick, unit.kickedTick));
    unit.cloaked =
        unit.has(Trait.HIDES)
            && match.ticks - lastSeen > unit.unitClass.amount(Trait.HIDES, 0)
            && unit.vehicle == null
            && unit.carried == null
            && !match.overtime;
    if (match.ticks % PULSE_TICKS == 0) {
      pulse(unit);
    }
  }

  private void pulse(Unit unit) {
    if (unit.burning()) {
      health.hurt(unit, match.balance.burnDamage, unit.lastAttacker);
    }
    Structure base = unit.team.base;
    if (base != null
        && base.alive()
        && match.ticks - unit.hurtTick > CALM_TICKS
        && unit.distanceTo(base) <= match.balance.baseHealingRange) {
      health.heal(unit, match.balance.baseHealing);
    }
    if (unit.has(Trait.HEALS) && !unit.frozen()) {
      healFriends(unit);
    }
  }

  private void healFriends(Unit medic) {
    int usual = (int) medic.unitClass.amount(Trait.HEALS, 0);
    int amount = medic.isSuper ? usual * 3 / 2 : usual;
    match.grid.search(medic.x, medic.z, match.balance.medicRange, nearby);
    for (int i = 0; i < nearby.size(); i++) {
      if (nearby.get(i) instanceof Actor friend && !friend.isEnemyOf(medic.team)) {
        health.heal(friend, friend == medic ? amount / 2 : amount);
      }
    }
  }
}
