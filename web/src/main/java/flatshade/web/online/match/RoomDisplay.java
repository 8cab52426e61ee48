package flatshade.web.online.match;

import flatshade.engine.messages.Message;
import flatshade.engine.play.Command;
import flatshade.net.Lobby;
import flatshade.net.Person;
import flatshade.net.Signal;
import flatshade.net.client.Client;
import flatshade.stackmates.career.Wardrobe;
import flatshade.stackmates.events.Spot;
import flatshade.stackmates.present.sound.Cue;
import flatshade.stackmates.state.Seat;
import flatshade.web.dom.El;
import flatshade.web.dom.Stage;
import flatshade.web.online.menus.PersonList;
import flatshade.web.shell.Host;
import flatshade.web.stackmates.MatchDisplay;
import flatshade.web.stackmates.hud.PaneHud;
import flatshade.web.stackmates.hud.Radar;
import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.TextRectangle;

/** A room's match on screen, for one set of seats: the usual display, and the company round it. */
final class RoomDisplay {
  private static final double NEWS_SECONDS = 3;

  final MatchDisplay display;
  final List<Seat> seats;
  private final Host host;
  private final Client client;
  private final Wardrobe wardrobe;
  private final Remarks remarks;
  private final List<Signaller> signallers = new ArrayList<>();
  private final List<PaneCompany> panes = new ArrayList<>();
  private final PersonList company;
  private final El plate;
  private Lobby lobby;
  private Message news = Message.NONE;
  private double newsSeconds;

  RoomDisplay(
      Host host,
      Stage stage,
      Client client,
      Gestures gestures,
      Wardrobe wardrobe,
      MatchDisplay display,
      List<Seat> seats) {
    this.host = host;
    this.client = client;
    this.wardrobe = wardrobe;
    this.display = display;
    this.seats = seats;
    remarks = new Remarks(display.match);
    for (int i = 0; i < display.huds.size(); i++) {
      PaneHud hud = display.huds.get(i);
      Signaller signaller =
          i < seats.size() ? new Signaller(client, gestures, display.players.get(i)) : null;
      panes.add(
          new PaneCompany(host.words(), display.match, hud, display.view.viewpoint(i), signaller));
      if (signaller != null) {
        signallers.add(signaller);
        pingByRadar(stage, hud.radar, signaller);
      }
    }
    company =
        new PersonList(host.hud().div("people company").attr("aria-hidden", "true"), host.words());
    plate = host.hud().div("link-state plate").attr("role", "status");
    lobby = client.lobby();
    listCompany();
    if (seats.isEmpty()) {
      news = Message.of("online.match.watching");
      newsSeconds = 2 * NEWS_SECONDS;
    }
  }

  private static void pingByRadar(Stage stage, Radar radar, Signaller signaller) {
    HTMLElement dial = radar.dial.flag("pingable", true).node();
    stage.listen(
        dial,
        "pointerdown",
        event -> {
          // The map lies within the dial's rim.
          TextRectangle box = dial.getBoundingClientRect();
          double right = event.getClientX() - (box.getLeft() + box.getRight()) / 2.0;
          double down = event.getClientY() - (box.getTop() + box.getBottom()) / 2.0;
          Spot spot =
              radar.placeAt(
                  0.5 + right / dial.getClientWidth(), 0.5 + down / dial.getClientHeight());
          signaller.ping(spot.x(), spot.z());
        });
  }

  /** The next tick's command for each seat. */
  List<Command> commands() {
    List<Command> commands = display.commands();
    for (int i = 0; i < commands.size(); i++) {
      signallers.get(i).read(commands.get(i));
    }
    return commands;
  }

  /**
   * @param state how the link stands, which comes before any news of people
   */
  void update(double seconds, Message state) {
    if (!client.lobby().equals(lobby)) {
      takeLobby(client.lobby());
    }
    remarks.advance(seconds);
    for (Signal signal : client.takeSignals()) {
      Person from = lobby.person(signal.person());
      if (from != null && remarks.hear(signal, from, seats)) {
        host.speaker().play(Cue.BEEP.sound);
      }
    }
    for (PaneCompany pane : panes) {
      pane.update(lobby, remarks);
    }
    newsSeconds -= seconds;
    plate.text(host.words().text(state.equals(Message.NONE) && newsSeconds > 0 ? news : state));
  }

  private void takeLobby(Lobby next) {
    Message change = Comings.between(lobby, next, client.me());
    if (!change.equals(Message.NONE)) {
      news = change;
      newsSeconds = NEWS_SECONDS;
    }
    lobby = next;
    listCompany();
  }

  private void listCompany() {
    List<Person> players = new ArrayList<>(lobby.people());
    players.removeIf(person -> person.seats().isEmpty());
    for (Person person : players) {
      for (int seat : person.seats()) {
        display.view.dress(seat, wardrobe.outfit(person.profile().look()));
      }
    }
    company.show(players, lobby, client.me());
  }
}
