package flatshade.web.online.menus;

import flatshade.engine.messages.Message;
import flatshade.engine.messages.Messages;
import flatshade.engine.play.Setup;
import flatshade.net.Lobby;
import flatshade.net.Person;
import flatshade.stackmates.content.Content;
import flatshade.stackmates.content.Ids;
import flatshade.stackmates.content.Rival;
import flatshade.stackmates.content.TeamColour;
import flatshade.web.dom.El;
import flatshade.web.screens.Screen;
import flatshade.web.stackmates.hud.Icon;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** Who is on each team, and who watches. Choosing a tile moves the player to it. */
final class TeamTiles {
  private static final int WATCHING = -1;

  private record Tile(int team, El button, PersonList people, El bot) {}

  private final Messages words;
  private final List<Tile> tiles = new ArrayList<>();

  /**
   * @param choose is given a team's index, or -1 to watch
   */
  TeamTiles(Screen screen, Messages words, IntConsumer choose) {
    this.words = words;
    El grid = screen.body().div("tiles teams");
    for (TeamColour colour : TeamColour.ALL) {
      int team = colour.ordinal();
      El button =
          grid.button("button team", "", () -> choose.accept(team))
              .attr("data-tint", Ids.of(colour));
      El heading = button.div("heading line");
      new Icon(heading, "symbol").draw(colour.symbol());
      heading.div("").text(words.text(colour.title()));
      tiles.add(
          new Tile(
              team, button, new PersonList(button.div("people"), words), button.div("sentence")));
    }
    El bench = screen.body().button("button team bench wide", "", () -> choose.accept(WATCHING));
    bench.div("heading").text(words.text("online.lobby.watching"));
    tiles.add(
        new Tile(
            WATCHING, bench, new PersonList(bench.div("people"), words), bench.div("sentence")));
  }

  void show(Lobby lobby, @Nullable Person me) {
    for (Tile tile : tiles) {
      List<Person> people = on(tile.team(), lobby);
      tile.button()
          .show(tile.team() < lobby.plan().teams())
          .attr("aria-pressed", Boolean.toString(people.contains(me)));
      tile.people().show(people, lobby, me);
      tile.bot()
          .show(people.isEmpty())
          .text(words.text(standIn(tile.team(), lobby.plan().setup())));
    }
  }

  /** Someone with two seats on a team is there twice. */
  private static List<Person> on(int team, Lobby lobby) {
    List<Person> people = new ArrayList<>();
    for (Person person : lobby.people()) {
      for (int each : person.teams().isEmpty() ? List.of(WATCHING) : person.teams()) {
        if (each == team) {
          people.add(person);
        }
      }
    }
    return people;
  }

  private static Message standIn(int team, Setup setup) {
    if (team == WATCHING) {
      return Message.of("online.lobby.nobody");
    }
    List<String> players = setup.list("teams", "");
    Rival bot = team < players.size() ? Content.BUNDLED.bot(players.get(team)) : null;
    return bot == null
        ? Message.of("online.lobby.any-bot")
        : Message.of("online.lobby.bot", bot.title());
  }
}
