package flatshade.web.online.menus;

import flatshade.engine.BadInput;
import flatshade.engine.messages.Message;
import flatshade.engine.play.Setup;
import flatshade.net.Person;
import flatshade.net.client.Client;
import flatshade.stackmates.rules.Match;
import flatshade.web.input.Action;
import flatshade.web.online.link.Connector;
import flatshade.web.online.link.Visit;
import flatshade.web.screens.Screen;
import flatshade.web.stackmates.StackmatesApp;
import flatshade.web.stackmates.controls.ControlList;
import java.util.List;

/** The way from one of a room's menus to the next, and what they share. */
public final class RoomMenus {
  final Widgets widgets;
  final StackmatesApp game;
  final Visit visit;
  final Client client;
  final Nickname nickname;
  final Planner planner;
  final RoomActions actions;
  private final Connector.Reach reach;

  public RoomMenus(
      Widgets widgets,
      StackmatesApp game,
      Visit visit,
      Connector.Reach reach,
      Nickname nickname,
      RoomActions actions) {
    this.widgets = widgets;
    this.game = game;
    this.visit = visit;
    this.reach = reach;
    this.nickname = nickname;
    this.actions = actions;
    client = visit.client;
    planner = new Planner(widgets.host, game, client, actions::showLobby);
  }

  public void lobby() {
    new LobbyScreen(this);
  }

  public void results(Match match, Message headline, Setup setup) {
    new ResultsScreen(this, match, headline, setup);
  }

  /** The gestures are listed with the other controls. */
  public void fillPause(Screen screen, List<Action> gestures) {
    screen.text(widgets.words.text("online.match.goes-on"));
    ShareBar share = new ShareBar(widgets, screen, "online.lobby.link", "online.lobby.copy");
    share.show(visit.room == null ? visit.link() : "");
    if (visit.room != null) {
      widgets.button(screen, "online.lobby.invite", this::invite);
    }
    widgets.button(screen, "online.lobby.title", this::lobby);
    widgets.button(screen, "online.lobby.leave", this::leave);
    ControlList.addTo(screen, widgets.host, game.actions, game.party, gestures);
  }

  /** Makes a file the plan. It is refused on any page but the host's, and during a match. */
  public void proposeFile(String name, byte[] bytes) {
    if (!isHost() || client.lobby().playing()) {
      throw new BadInput(Message.of("online.lobby.not-now"));
    }
    planner.open(name, bytes);
  }

  void invite() {
    if (visit.room != null) {
      new InviteScreen(widgets, visit, visit.room, reach);
    }
  }

  /** A room in this page ends with its host's stay, so then it asks first. */
  void leave() {
    if (visit.room == null || client.lobby().people().size() == 1) {
      actions.leave();
      return;
    }
    Screen screen = widgets.open(Message.of("online.lobby.end-question"), "over");
    screen.text(widgets.words.text("online.lobby.end-warning"));
    screen.primary(widgets.words.text("shell.menu.cancel"), screen::close);
    widgets.button(screen, "online.lobby.leave", actions::leave);
  }

  boolean isHost() {
    Person me = client.me();
    return me != null && me.host();
  }

  boolean isReady() {
    Person me = client.me();
    return me != null && me.ready();
  }

  /** The host's button starts the match, and anyone else's says whether they are ready. */
  void go() {
    if (isHost()) {
      actions.start();
    } else {
      client.ready(!isReady());
    }
  }

  /** What that button says, given what it says to a host for whom all are ready. */
  String goLabel(String start) {
    if (isHost()) {
      return widgets.words.text(unready() == 0 ? start : "online.lobby.start-anyway");
    }
    return widgets.words.text(isReady() ? "online.lobby.not-ready" : "online.lobby.ready");
  }

  /** Whom the room is waiting for, given what to say if that is this guest. */
  Message waitingFor(String prompt) {
    if (client.status() != Client.Status.CONNECTED) {
      return Message.of("online.match.reconnecting");
    }
    if (client.lobby().playing()) {
      return actions.isInMatch() ? Message.NONE : Message.of("online.lobby.next-match");
    }
    if (isHost()) {
      return unready() > 0 ? Message.of("online.lobby.unready", unready()) : Message.NONE;
    }
    return Message.of(isReady() ? "online.lobby.host-starts" : prompt);
  }

  private int unready() {
    int count = 0;
    for (Person person : client.lobby().people()) {
      count += person.host() || person.ready() || person.teams().isEmpty() ? 0 : 1;
    }
    return count;
  }
}
