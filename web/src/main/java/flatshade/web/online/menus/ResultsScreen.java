package flatshade.web.online.menus;

import flatshade.engine.messages.Message;
import flatshade.engine.play.Setup;
import flatshade.net.Lobby;
import flatshade.net.Person;
import flatshade.stackmates.rules.Match;
import flatshade.web.dom.El;
import flatshade.web.screens.Screen;
import flatshade.web.stackmates.menus.ResultsMenu;
import java.util.ArrayList;
import java.util.List;

/** How a room's match went, the running tally, and the way to the next. */
final class ResultsScreen {
  private final RoomMenus menus;
  private final PersonList tally;
  private final El status;
  private final El go;

  ResultsScreen(RoomMenus menus, Match match, Message headline, Setup setup) {
    this.menus = menus;
    Widgets widgets = menus.widgets;
    Screen screen = widgets.open(headline, "over results").onBack(() -> {});
    tally = new PersonList(screen.body().div("people running wide"), widgets.words);
    status = widgets.status(screen);
    menus.game.menus.addRewards(screen);
    ResultsMenu.fill(screen, widgets.words, match);
    boolean next = menus.isHost() && menus.planner.menus.offerNextMission(screen, match, setup);
    go = next ? screen.button("", menus::go) : screen.primary("", menus::go);
    widgets.button(screen, "online.lobby.title", menus.actions::showLobby);
    widgets.button(screen, "online.lobby.leave", menus::leave);
    widgets.keepFresh(screen, this::refresh);
  }

  private void refresh() {
    Lobby lobby = menus.client.lobby();
    List<Person> players = new ArrayList<>(lobby.people());
    players.removeIf(person -> person.teams().isEmpty() && person.wins() == 0);
    tally.show(players, lobby, menus.client.me());
    status.text(menus.widgets.words.text(menus.waitingFor("online.lobby.ready-again")));
    go.text(menus.goLabel("stackmates.menus.rematch"));
  }
}
