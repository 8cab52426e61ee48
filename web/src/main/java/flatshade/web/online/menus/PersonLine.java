package flatshade.web.online.menus;

import flatshade.engine.messages.Message;
import flatshade.engine.messages.Messages;
import flatshade.net.Lobby;
import flatshade.net.Person;
import flatshade.stackmates.content.Ids;
import flatshade.web.dom.El;
import flatshade.web.stackmates.hud.Icon;

/** One person in a list: their name, whether they host or are ready, their wins and their ping. */
final class PersonLine {
  private static final int SLOW_MILLIS = 150;

  final El line;
  private final Messages words;
  private final Icon mark;
  private final El name;
  private final El wins;
  private final El ping;

  PersonLine(El parent, Messages words) {
    this.words = words;
    line = parent.div("person line");
    mark = new Icon(line.div("mark"), "");
    name = line.add("bdi", "name");
    wins = line.div("wins");
    ping = line.div("ping");
  }

  /**
   * @param lobby says whether readiness and wins mean anything yet
   */
  void show(Person person, Lobby lobby, boolean own) {
    boolean here = person.presence() == Person.Presence.HERE;
    boolean ready = person.ready() && !lobby.playing();
    line.show(true).flag("own", own).flag("troubled", !here);
    line.attr(
        "title",
        words.text(
            person.host()
                ? Message.of("online.lobby.host")
                : ready ? Message.of("online.lobby.is-ready") : Message.NONE));
    mark.draw(person.host() ? "star" : ready ? "tick" : "");
    line.flag("ready", ready);
    name.text(person.profile().name());
    wins.show(lobby.played() > 0).text(words.text("online.lobby.wins", person.wins()));
    ping.flag("slow", person.pingMillis() > SLOW_MILLIS);
    ping.text(
        here
            ? words.text("online.lobby.ping", person.pingMillis())
            : words.text("online.lobby.presence." + Ids.of(person.presence())));
  }
}
