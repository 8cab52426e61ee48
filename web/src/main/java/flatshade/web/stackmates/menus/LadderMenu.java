package flatshade.web.stackmates.menus;

import flatshade.engine.messages.Message;
import flatshade.engine.messages.Messages;
import flatshade.engine.play.Setup;
import flatshade.stackmates.Library;
import flatshade.stackmates.content.Rival;
import flatshade.stackmates.present.hud.Ladder;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.state.Team;
import flatshade.web.dom.El;
import flatshade.web.screens.Screen;
import flatshade.web.shell.Host;
import flatshade.web.stackmates.hud.Icon;
import flatshade.web.storage.Option;
import java.util.ArrayList;
import java.util.List;

/** The rivals: who has been beaten, who is next and where, and what they say afterwards. */
final class LadderMenu {
  private static final String ALONE = "you";

  private final Host host;
  private final Messages words;
  private final Ladder ladder;
  private final Launcher launcher;
  private final Choice arena;

  LadderMenu(Host host, Progress progress, Launcher launcher) {
    this.host = host;
    this.launcher = launcher;
    words = host.words();
    ladder = progress.ladder();
    List<Option> arenas = new ArrayList<>();
    for (Library.Entry entry : Library.arenas()) {
      arenas.add(new Option(entry.id(), Message.verbatim(entry.title())));
    }
    arena = new Choice(host, "ladder-arena", Message.of("stackmates.settings.arena"), arenas);
  }

  void open() {
    Screen screen = host.screens().open(words.text("stackmates.menus.rivals"), "roomy ladder");
    El tiles = screen.body().div("tiles").attr("data-tint", "flare");
    for (Rival rival : ladder.rungs) {
      boolean open = ladder.isOpen(rival);
      boolean beaten = ladder.isBeaten(rival);
      El tile = tiles.button("button tile", "", () -> play(ALONE, rival));
      if (rival == ladder.next()) {
        screen.startAt(tile.flag("primary", true));
      } else if (!open) {
        tile.attr("disabled", "");
      }
      new Icon(tile.flag("beaten", beaten), "head").draw(rival.face.text());
      El name = tile.div("line");
      new Icon(name, beaten ? "medal" : "").draw(beaten ? "tick" : open ? "flag" : "lock");
      name.div("").text(words.text(rival.title()));
      Message role = rival.label().role();
      tile.div("sentence")
          .text(words.text(beaten ? Message.of("stackmates.menus.beaten", role) : role));
      tile.div("sentence about").show(open).text(words.text(rival.label().about()));
    }
    arena.addTo(screen, () -> {});
    screen.button(words.text("stackmates.menus.back"), screen::close);
  }

  /** Says whom Play would meet, and where. */
  void introduceNext(El line) {
    Rival next = ladder.next();
    Message place = arena.options().get(arena.index()).label();
    new Icon(line.attr("data-tint", "flare"), "head").draw(next.face.text());
    line.div("sentence")
        .text(words.text("stackmates.menus.up-next", next.title(), next.label().role(), place));
  }

  void playNext() {
    play(ALONE, ladder.next());
  }

  private void play(String people, Rival rival) {
    Setup setup = Setup.EMPTY.with("teams", people + "," + rival.id()).with("arena", arena.id());
    arena.advance();
    launcher.play(setup);
  }

  /** The last word, from the first rival who played against the first person. */
  void quote(Screen screen, Match match) {
    for (Team team : match.teams) {
      Rival rival = Ladder.rivalOf(match, team);
      boolean against = !match.seats.isEmpty() && !team.isAlliedWith(match.seats.get(0).team);
      if (rival != null && against && !match.winners.isEmpty()) {
        Message said = rival.says(match.winners.contains(team) ? Rival.Line.WON : Rival.Line.LOST);
        El line = Icon.tint(screen.body().div("quote line wide"), team);
        new Icon(line.show(!said.equals(Message.NONE)), "head").draw(rival.face.text());
        line.div("sentence").text(words.text("stackmates.news.introduction", rival.title(), said));
        return;
      }
    }
  }

  /** Adds a button for the rung above one that was just won, and says whether it did. */
  boolean offerNext(Screen screen, Match match) {
    Rival beaten = ladder.beatenIn(match);
    Rival next = ladder.next();
    boolean climbs = beaten != null && beaten != next;
    if (climbs) {
      String people = ALONE + ("+" + ALONE).repeat(match.seats.size() - 1);
      screen.primary(
          words.text("stackmates.menus.next-rival", next.title()), () -> play(people, next));
    }
    return climbs;
  }
}
