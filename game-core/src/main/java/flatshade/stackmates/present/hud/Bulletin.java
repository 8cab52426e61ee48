package flatshade.stackmates.present.hud;

import flatshade.engine.messages.Message;
import flatshade.stackmates.content.Ids;
import flatshade.stackmates.events.Event;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.rules.building.Prompt;
import flatshade.stackmates.state.Seat;
import flatshade.stackmates.state.Structure;
import flatshade.stackmates.state.Unit;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Chooses the one line that a player is shown. A rally's countdown comes first, and then news.
 * Discoveries, rivals' remarks and tips are cards, which wait their turn and stay until there has
 * been time to read them.
 */
public final class Bulletin {
  private static final int LEAST_TICKS = 130;
  private static final int TICKS_PER_LETTER = 3;
  private static final int TIP_GAP_TICKS = 5 * Match.TICKS_PER_SECOND;
  private static final int LOOK_TICKS = 6;

  private final Match match;
  private final Seat seat;
  private final Marks found;
  private final Marks tipsRead;
  private final News news;
  private final Banter banter;
  private final List<Line> discoveries = new ArrayList<>();
  private Line line = Line.NONE;
  private @Nullable Line card;
  private @Nullable Tip tip;
  private int ticksLeft;
  private int nextTipTick;
  private boolean quiet;
  private boolean buildOrdered;

  public Bulletin(Match match, Seat seat, Marks found, Marks tipsRead) {
    this.match = match;
    this.seat = seat;
    this.found = found;
    this.tipsRead = tipsRead;
    news = new News(match, seat);
    banter = new Banter(match, seat.team);
  }

  /** Shows no cards, since a lesson has the player's attention. Discoveries are still kept. */
  public void hush() {
    quiet = true;
  }

  public Line line() {
    return line;
  }

  /** Call after every tick of the match. Says whether a discovery has just been announced. */
  public boolean tick() {
    news.tick();
    for (int i = 0; i < match.events.size(); i++) {
      hear(match.events.get(i));
    }
    buildOrdered = seat.team.plan != null;
    Unit unit = seat.unit;
    Line warning = countdown();
    if (match.ended || warning != null || unit == null || quiet || news.isPressing()) {
      show(warning, unit == null && !match.ended ? Readings.absence(seat.team) : news.text());
      return false;
    }
    boolean discovered = deal(unit);
    show(card, news.text());
    if (card != null && --ticksLeft <= 0) {
      putAway();
    }
    return discovered;
  }

  private void show(@Nullable Line first, Message otherwise) {
    if (first != null) {
      line = first;
    } else if (!line.text().equals(otherwise)) {
      line = Line.news(otherwise);
    }
  }

  private void hear(Event event) {
    banter.hear(event);
    if (event instanceof Event.Opened opened) {
      discover(opened.by(), opened.result());
    } else if (event instanceof Event.FieldBuilt built) {
      discover(built.by(), built.result());
    }
  }

  /** What team-mates build unasked is not the player's discovery. */
  private void discover(int builder, String id) {
    if (match.find(builder) instanceof Unit unit
        && (unit == seat.unit || (unit.team == seat.team && buildOrdered))
        && found.add(id)) {
      Result result = new Book(match.content, found).find(id);
      if (result != null) {
        String row =
            result.mix().count() > 1
                ? "stackmates.news.long-discovery"
                : "stackmates.news.discovery";
        Message text = Message.of(row, result.title(), result.about());
        discoveries.add(new Line(Line.Kind.DISCOVERY, text, "book", 0, null));
      }
    }
  }

  /** A discovery cuts any other card short; a tip that it cuts is offered again. */
  private boolean deal(Unit unit) {
    if (!discoveries.isEmpty() && (card == null || card.kind() != Line.Kind.DISCOVERY)) {
      hold(discoveries.remove(0), null);
      return true;
    }
    if (card == null) {
      hold(banter.take(), null);
    }
    // Someone who is about to open a build has its bubble to read.
    boolean due =
        match.ticks >= nextTipTick
            && match.ticks % LOOK_TICKS == 0
            && (unit.carried != null || match.kick(unit).verb != Prompt.Verb.OPEN);
    for (int i = 0; due && card == null && i < Tip.ALL.size(); i++) {
      Tip each = Tip.ALL.get(i);
      Line offer = each.offer(match, unit);
      hold(offer == null || tipsRead.has(Ids.of(each)) ? null : offer, each);
    }
    return false;
  }

  private void hold(@Nullable Line newCard, @Nullable Tip newTip) {
    if (newCard != null) {
      card = newCard;
      tip = newTip;
      ticksLeft = LEAST_TICKS + TICKS_PER_LETTER * newCard.text().toString().length();
    }
  }

  private void putAway() {
    if (tip != null) {
      tipsRead.add(Ids.of(tip));
      nextTipTick = match.ticks + TIP_GAP_TICKS;
    }
    card = null;
  }

  /** Of several rallies, one that would hit the player comes first. */
  private @Nullable Line countdown() {
    Line warning = null;
    Unit unit = seat.unit;
    for (int i = 0; i < match.structures.size() && !match.ended; i++) {
      Structure base = match.structures.get(i);
      int seconds = Readings.secondsToRally(match, base);
      if (seconds > 0) {
        if (unit != null
            && base.isEnemyOf(seat.team)
            && unit.distanceTo(base) <= match.balance.rallyRange) {
          return warning("inside", base, seconds);
        }
        warning = warning(base.team == seat.team ? "own" : "other", base, seconds);
      }
    }
    return warning;
  }

  private static Line warning(String whose, Structure base, int seconds) {
    Message text =
        Message.of("stackmates.news.rally." + whose, seconds, base.team.colour().title());
    return new Line(Line.Kind.WARNING, text, "alert", 0, null);
  }
}
