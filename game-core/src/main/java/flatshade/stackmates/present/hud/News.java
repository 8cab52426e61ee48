package flatshade.stackmates.present.hud;

import flatshade.engine.messages.Message;
import flatshade.stackmates.content.Ids;
import flatshade.stackmates.content.Named;
import flatshade.stackmates.events.Event;
import flatshade.stackmates.match.Controls;
import flatshade.stackmates.pad.Recipe;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.state.Seat;
import flatshade.stackmates.state.Structure;
import flatshade.stackmates.state.Team;
import flatshade.stackmates.state.Unit;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The one line of text that tells a player what has just happened. */
public final class News {
  private static final String INTRODUCTION = "stackmates.news.introduction";
  private static final List<String> BUILDINGS =
      List.of("mast", "silo", "generator", "depot", "cage");
  private static final int LEAST_TICKS = 90;
  private static final int TICKS_PER_LETTER = 3;

  private final Match match;
  private final @Nullable Seat seat;
  private Message text = Message.NONE;
  private int until;
  private boolean introducing;

  /** The unit that the line is about, if it is advice for the one in hand, and its rounds then. */
  private @Nullable Unit advised;

  private int advisedAmmo;

  private boolean wasIdleHanded;

  /** News for a player, or with no seat for someone who watches. */
  public News(Match match, @Nullable Seat seat) {
    this.match = match;
    this.seat = seat;
  }

  /** Nothing once there has been time to read it, or it has ceased to be true. */
  public Message text() {
    return match.ticks < until ? text : Message.NONE;
  }

  /** Whether there is a line that does more than introduce a weapon or a class. */
  boolean isPressing() {
    return match.ticks < until && !introducing;
  }

  private void say(@Nullable Message line) {
    if (line != null) {
      text = line;
      introducing = line.id().equals(INTRODUCTION);
      advised = null;
      until = match.ticks + LEAST_TICKS + TICKS_PER_LETTER * line.toString().length();
    }
  }

  /** Says something of a unit, for as long as it is in hand and has not been armed afresh. */
  private void advise(Unit unit, @Nullable Message line) {
    if (line != null) {
      say(line);
      advised = unit;
      advisedAmmo = unit.ammo;
    }
  }

  /** Call after every tick of the match. */
  public void tick() {
    for (int i = 0; i < match.events.size(); i++) {
      hear(match.events.get(i));
    }
    Unit unit = seat == null ? null : seat.unit;
    if (advised != null && (advised != unit || advised.ammo > advisedAmmo)) {
      until = 0;
    }
    boolean firing = unit != null && unit.command.has(Controls.FIRE);
    if (unit != null && firing && wasIdleHanded && isEmptyHanded(unit)) {
      advise(unit, Message.of("stackmates.news.no-weapon"));
    }
    wasIdleHanded = !firing && isEmptyHanded(unit);
  }

  private static boolean isEmptyHanded(@Nullable Unit unit) {
    return unit != null && unit.gun() == null && unit.carried == null;
  }

  private void hear(Event event) {
    say(forEveryone(event));
    if (seat != null) {
      say(forTeam(event, seat.team));
    }
    if (seat != null && seat.unit != null) {
      advise(seat.unit, forUnit(event, seat.unit));
    }
  }

  private @Nullable Message forEveryone(Event event) {
    if (event instanceof Event.Said said) {
      return said.text();
    } else if (event instanceof Event.Overtime) {
      return Message.of("stackmates.news.overtime");
    } else if (event instanceof Event.TeamOut out) {
      return Message.of("stackmates.news.team-out", nameOf(out.team()));
    } else if (event instanceof Event.Captured post) {
      return Message.of("stackmates.news.captured", nameOf(post.team()));
    } else if (event instanceof Event.Restored base) {
      return Message.of("stackmates.news.restored", nameOf(base.team()));
    } else if (event instanceof Event.BuildingWrecked wreck
        && match.find(wreck.building()) instanceof Structure building
        && !building.boss) {
      return building.isBase()
          ? Message.of("stackmates.news.base-wrecked", nameOf(wreck.team()))
          : Message.of("stackmates.news.building-wrecked", nameOf(wreck.team()), nameOf(building));
    }
    return null;
  }

  private @Nullable Message forTeam(Event event, Team team) {
    int newcomer =
        event instanceof Event.Arrived arrival
            ? arrival.unit()
            : event instanceof Event.Upgraded upgrade ? upgrade.unit() : 0;
    if (newcomer != 0 && match.find(newcomer) instanceof Unit unit && unit.team == team) {
      return unit.unitClass.recipe() == Recipe.TEAMMATE ? null : introduce(unit.unitClass);
    }
    if (event instanceof Event.Ordered order
        && match.find(order.unit()) instanceof Unit unit
        && unit.team == team) {
      return Message.of(
          "stackmates.news.answer." + Ids.of(unit.order.kind()), unit.unitClass.title());
    }
    boolean baseLost =
        event instanceof Event.BuildingWrecked wreck
            && team.base != null
            && wreck.building() == team.base.id;
    return baseLost && !match.overtime ? Message.of("stackmates.news.own-base-wrecked") : null;
  }

  private static @Nullable Message forUnit(Event event, Unit unit) {
    if (event instanceof Event.Refused refusal && refusal.unit() == unit.id) {
      return refusal.reason();
    }
    if (event instanceof Event.Clicked click && click.unit() == unit.id) {
      return Message.of("stackmates.news.no-ammunition");
    }
    boolean armed =
        event instanceof Event.Taken taken && taken.by() == unit.id && !taken.weapon().isEmpty();
    return armed && unit.weapon != null ? introduce(unit.weapon) : null;
  }

  private static Message introduce(Named gear) {
    Message about = gear.label().about();
    return about.equals(Message.NONE)
        ? gear.title()
        : Message.of(INTRODUCTION, gear.title(), about);
  }

  private Message nameOf(int team) {
    return match.teams.get(team).colour().title();
  }

  /** Any other name is the author's, who can translate it. */
  private static Message nameOf(Structure building) {
    return BUILDINGS.contains(building.name)
        ? Message.of("stackmates.news.building." + building.name)
        : Message.verbatim(building.name);
  }
}
