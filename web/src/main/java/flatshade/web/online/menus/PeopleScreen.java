package flatshade.web.online.menus;

import flatshade.engine.messages.Message;
import flatshade.engine.messages.Messages;
import flatshade.net.Lobby;
import flatshade.net.Person;
import flatshade.net.client.Client;
import flatshade.web.dom.El;
import flatshade.web.screens.Screen;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Where the host locks the room, and removes people. */
final class PeopleScreen {
  private final Widgets widgets;
  private final Client client;
  private final El list;
  private final El nobody;
  private final Map<Integer, El> rows = new LinkedHashMap<>();

  PeopleScreen(Widgets widgets, Client client) {
    this.widgets = widgets;
    this.client = client;
    Messages words = widgets.words;
    Screen screen = widgets.open(Message.of("online.lobby.people"), "");
    List<String> doors =
        List.of(words.text("online.lobby.open"), words.text("online.lobby.locked"));
    screen
        .choice(
            words.text("online.lobby.door"),
            doors,
            client.lobby().locked() ? 1 : 0,
            index -> client.lock(index == 1))
        .flag("wide", true);
    list = screen.body().div("tiles");
    nobody = screen.text(words.text("online.lobby.alone"));
    widgets.button(screen, "shell.menu.back", screen::close);
    widgets.keepFresh(screen, this::refresh);
  }

  private void refresh() {
    Lobby lobby = client.lobby();
    for (Person person : lobby.people()) {
      int id = person.id();
      if (!person.equals(client.me())) {
        rows.computeIfAbsent(id, key -> list.button("button removal", "", () -> client.remove(id)))
            .text(widgets.words.text("online.lobby.remove", person.profile().name()));
      }
    }
    rows.forEach((id, row) -> row.show(lobby.person(id) != null));
    nobody.show(lobby.people().size() == 1);
  }
}
