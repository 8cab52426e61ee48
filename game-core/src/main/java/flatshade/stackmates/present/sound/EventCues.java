package flatshade.stackmates.present.sound;

import flatshade.stackmates.content.Gun;
import flatshade.stackmates.content.Ingredient;
import flatshade.stackmates.events.Event;
import flatshade.stackmates.present.stage.Mixes;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.state.Entity;
import flatshade.stackmates.state.Fixture;
import flatshade.stackmates.state.Seat;
import flatshade.stackmates.state.Team;
import flatshade.stackmates.state.Unit;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Which sound each event makes. */
final class EventCues {
  private final Match match;
  private final List<Seat> listeners;
  private final Map<Class<? extends Event>, Cue> local = new HashMap<>();
  private final Map<String, Cue> guns = new HashMap<>();
  private final Map<String, Cue> ingredients = new HashMap<>();

  EventCues(Match match, List<Seat> listeners) {
    this.match = match;
    this.listeners = listeners;
    for (Gun gun : match.content.guns) {
      guns.put(gun.id(), Cue.of(gun));
    }
    for (Ingredient ingredient : match.content.ingredients) {
      ingredients.put(ingredient.id(), Cue.of(ingredient));
    }
    local.put(Event.Jumped.class, Cue.JUMP);
    local.put(Event.Landed.class, Cue.LAND);
    local.put(Event.Splashed.class, Cue.SPLASH);
    local.put(Event.Teleported.class, Cue.TELEPORT);
    local.put(Event.Parachuted.class, Cue.PARACHUTE);
    local.put(Event.LoadLanded.class, Cue.CRATE_LANDS);
    local.put(Event.PutDown.class, Cue.CRATE_LANDS);
    local.put(Event.Disarmed.class, Cue.CRATE_LANDS);
    local.put(Event.Alighted.class, Cue.CRATE_LANDS);
    local.put(Event.Lifted.class, Cue.LIFT);
    local.put(Event.Robbed.class, Cue.LIFT);
    local.put(Event.Thrown.class, Cue.THROW);
    local.put(Event.Stacked.class, Cue.STACK);
    local.put(Event.Merged.class, Cue.MERGE);
    local.put(Event.Opened.class, Cue.OPEN);
    local.put(Event.Clicked.class, Cue.CLICK);
    local.put(Event.RunOver.class, Cue.KICK_LANDS);
    local.put(Event.CrateBroken.class, Cue.SPLINTER);
    local.put(Event.Arrived.class, Cue.ARRIVE);
    local.put(Event.Upgraded.class, Cue.UPGRADE);
    local.put(Event.Taken.class, Cue.TAKE);
    local.put(Event.Impact.class, Cue.IMPACT);
    local.put(Event.Exploded.class, Cue.BLAST);
    local.put(Event.Healed.class, Cue.HEAL);
    local.put(Event.Frozen.class, Cue.FREEZE);
    local.put(Event.KnockedOut.class, Cue.KNOCKOUT);
    local.put(Event.Boarded.class, Cue.BOARD);
    local.put(Event.VehicleWrecked.class, Cue.WRECK);
    local.put(Event.BuildingWrecked.class, Cue.WRECK);
    local.put(Event.Spilled.class, Cue.SPILL);
    local.put(Event.Snatched.class, Cue.CAW);
    local.put(Event.Ripened.class, Cue.RIPE);
    local.put(Event.FieldBuilt.class, Cue.BUILD);
    local.put(Event.Shunted.class, Cue.SCRAPE);
    local.put(Event.StackWrecked.class, Cue.SPLINTER);
    local.put(Event.Warned.class, Cue.ALARM);
    local.put(Event.Dazed.class, Cue.CLANG);
    local.put(Event.Rallied.class, Cue.SHOCK_WAVE);
    local.put(Event.Repaired.class, Cue.HAMMER);
  }

  /** What is heard wherever it happened. */
  @Nullable Cue announcement(Event event) {
    if (event instanceof Event.Switched change) {
      return isInHand(change.unit()) ? Cue.SWITCH : null;
    } else if (event instanceof Event.Ordered order) {
      return isInHand(order.by()) ? Cue.ORDER : null;
    } else if (event instanceof Event.Overtime) {
      return Cue.ALARM;
    } else if (event instanceof Event.RallyWarned) {
      return Cue.SIREN;
    } else if (event instanceof Event.Said) {
      return Cue.PICK;
    } else if (event instanceof Event.Sounded || event instanceof Event.ArenaChanged) {
      return Cue.MACHINERY;
    } else if (event instanceof Event.Captured post) {
      return isPlayed(post.team()) ? Cue.GOOD_NEWS : Cue.BAD_NEWS;
    } else if (event instanceof Event.Restored base) {
      return isPlayed(base.team()) ? Cue.GOOD_NEWS : Cue.BAD_NEWS;
    } else if (event instanceof Event.Scored score) {
      return isPlayed(score.team()) ? Cue.TAKE : Cue.PICK;
    } else if (event instanceof Event.TeamOut out) {
      return isPlayed(out.team()) ? Cue.BAD_NEWS : Cue.GOOD_NEWS;
    } else if (event instanceof Event.Ended) {
      return anyPlayerWon() || listeners.isEmpty() ? Cue.VICTORY : Cue.DEFEAT;
    }
    return null;
  }

  /** What is heard from where it happened. */
  @Nullable Cue effect(Event event) {
    if (event instanceof Event.Fired shot) {
      return guns.get(shot.gun());
    } else if (event instanceof Event.Hurt hurt) {
      Entity victim = match.find(hurt.victim());
      return victim == null || victim instanceof Unit ? Cue.HURT : Cue.IMPACT;
    } else if (event instanceof Event.Exploded blast && Mixes.isPop(match.content, blast)) {
      return Cue.POP;
    } else if (event instanceof Event.FixtureBroken broken) {
      boolean wild = match.find(broken.fixture()) instanceof Fixture bird && bird.isWildlife();
      return wild ? Cue.CAW : Cue.CLANG;
    } else if (event instanceof Event.Kicked kick) {
      return kick.target() == 0 ? Cue.KICK : Cue.KICK_LANDS;
    } else if (event instanceof Event.Refused refusal) {
      return isInHand(refusal.unit()) ? Cue.REFUSE : null;
    } else if (event instanceof Event.Picked pick) {
      return isInHand(pick.unit()) ? Cue.PICK : null;
    }
    return local.get(event.getClass());
  }

  @Nullable Cue of(@Nullable Ingredient ingredient) {
    return ingredient == null ? null : ingredients.get(ingredient.id());
  }

  private boolean isInHand(int id) {
    return match.find(id) instanceof Unit unit && listeners.contains(match.seatOf(unit));
  }

  private boolean isPlayed(int team) {
    for (int i = 0; i < listeners.size(); i++) {
      if (listeners.get(i).team.index == team) {
        return true;
      }
    }
    return false;
  }

  private boolean anyPlayerWon() {
    for (Team winner : match.winners) {
      if (isPlayed(winner.index)) {
        return true;
      }
    }
    return false;
  }
}
