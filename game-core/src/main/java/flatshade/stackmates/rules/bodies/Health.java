package flatshade.stackmates.rules.bodies;

import flatshade.stackmates.content.Stat;
import flatshade.stackmates.events.Event;
import flatshade.stackmates.state.Actor;
import flatshade.stackmates.state.MatchState;
import flatshade.stackmates.state.Structure;
import flatshade.stackmates.state.Unit;
import org.jspecify.annotations.Nullable;

/** Hurting and healing. Nothing falls until the end of the tick, so trades are fair. */
public final class Health {
  /** The last to hurt something within this long gets the credit for its fall. */
  private static final int CREDIT_TICKS = 5 * MatchState.TICKS_PER_SECOND;

  private final MatchState match;

  public Health(MatchState match) {
    this.match = match;
  }

  public void hurt(Actor victim, int dealt, @Nullable Actor attacker) {
    int damage = victim instanceof Structure building ? building.feels(dealt, match.ticks) : dealt;
    if (victim.health <= 0 || !victim.alive() || damage <= 0) {
      return;
    }
    if (victim instanceof Unit unit && (unit.shielded() || unit.vehicle != null)) {
      return;
    }
    if (victim instanceof Structure base && base.rallyTick > match.ticks) {
      return;
    }
    boolean brittle = victim instanceof Unit unit && unit.frozen();
    int lost = Math.min(victim.health, brittle ? 2 * damage : damage);
    victim.health -= lost;
    if (attacker != null) {
      victim.lastAttacker = attacker;
      attacker.team.count(
          victim.isEnemyOf(attacker.team) ? Stat.DAMAGE : Stat.FRIENDLY_DAMAGE, lost);
    } else if (match.ticks - victim.hurtTick > CREDIT_TICKS) {
      victim.lastAttacker = null;
    }
    victim.hurtTick = match.ticks;
    match.events.add(
        new Event.Hurt(
            match.ticks,
            victim.spot(),
            victim.id,
            victim.team.index,
            attacker == null ? 0 : attacker.id,
            attacker == null ? -1 : attacker.team.index,
            lost));
  }

  public void heal(Actor actor, int amount) {
    int gained = Math.min(amount, actor.maxHealth - actor.health);
    if (gained > 0 && actor.alive()) {
      actor.health += gained;
      match.events.add(new Event.Healed(match.ticks, actor.spot(), actor.id, gained));
    }
  }

  /** Who is to be thanked for the fall of something, if anyone. */
  public @Nullable Actor creditFor(Actor victim) {
    return match.ticks - victim.hurtTick <= CREDIT_TICKS ? victim.lastAttacker : null;
  }
}
