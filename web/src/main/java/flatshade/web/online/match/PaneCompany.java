package flatshade.web.online.match;

import flatshade.engine.messages.Messages;
import flatshade.net.Lobby;
import flatshade.net.Person;
import flatshade.stackmates.present.hud.Readings;
import flatshade.stackmates.present.stage.Viewpoint;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.state.Seat;
import flatshade.stackmates.state.Unit;
import flatshade.web.dom.El;
import flatshade.web.stackmates.hud.Icon;
import flatshade.web.stackmates.hud.PaneHud;
import flatshade.web.stackmates.hud.Pin;
import flatshade.web.stackmates.hud.Signposts;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The other people as one pane shows them: a name and any emote over each, and their pings. */
final class PaneCompany {
  /** From the top of a body to its tag, in cells: clear of its health. */
  private static final double HEADROOM = 1.3;

  private static final double PING_HOVER = 4.5;

  private record Tag(Pin pin, El emote, El name) {}

  private final Messages words;
  private final Match match;
  private final PaneHud hud;
  private final Viewpoint viewpoint;
  private final @Nullable Signaller own;
  private final Signposts signs;
  private final List<Tag> tags = new ArrayList<>();
  private final List<El> blips = new ArrayList<>();

  /**
   * @param own none in a spectator's pane
   */
  PaneCompany(
      Messages words, Match match, PaneHud hud, Viewpoint viewpoint, @Nullable Signaller own) {
    this.words = words;
    this.match = match;
    this.hud = hud;
    this.viewpoint = viewpoint;
    this.own = own;
    signs = new Signposts(hud.pins.div("pings"), hud.lens);
    for (int i = 0; i < Seat.MOST; i++) {
      El tag = hud.pins.div("pin tag").show(false);
      tags.add(new Tag(new Pin(tag), tag.div("emote"), tag.add("bdi", "name")));
      blips.add(hud.radar.dial.div("blip pinged").show(false));
    }
  }

  void update(Lobby lobby, Remarks remarks) {
    for (Seat seat : match.seats) {
      showTag(seat, holderOf(seat, lobby), remarks);
    }
    int shown = 0;
    for (Remarks.Ping ping : remarks.pings) {
      if (shown < blips.size()
          && (own == null || own.steering.seat.team.isAlliedWith(ping.team()))) {
        signs.over(ping.x(), ping.y(), ping.z(), PING_HOVER, "alert", ping.name());
        hud.radar.place(blips.get(shown++).show(true), ping.x(), ping.z());
      }
    }
    signs.finish();
    while (shown < blips.size()) {
      blips.get(shown++).show(false);
    }
  }

  private void showTag(Seat seat, @Nullable Person person, Remarks remarks) {
    Tag tag = tags.get(seat.index);
    Unit unit = seat.unit;
    boolean mine = own != null && own.steering.seat == seat;
    int choosing = own != null && mine ? own.choosing() : 0;
    int emote = choosing > 0 ? choosing : remarks.emote(seat.index);
    if (person == null
        || unit == null
        || (mine && emote == 0)
        || viewpoint.misses(unit)
        || !hud.lens.find(
            unit.body(), Readings.height(unit.body()) + HEADROOM + unit.cratesCarried())) {
      tag.pin().element.show(false);
      return;
    }
    Icon.tint(tag.pin().element.show(true), seat.team)
        .flag("troubled", person.presence() != Person.Presence.HERE);
    tag.name().show(!mine).text(person.profile().name());
    tag.emote().show(emote > 0).flag("choosing", choosing > 0);
    if (emote > 0) {
      tag.emote().text(words.text(Gestures.emote(emote)));
    }
    hud.lens.pin(tag.pin());
  }

  private static @Nullable Person holderOf(Seat seat, Lobby lobby) {
    for (Person person : lobby.people()) {
      if (person.seats().contains(seat.index)) {
        return person;
      }
    }
    return null;
  }
}
