package flatshade.web.online;

import flatshade.engine.BadInput;
import flatshade.engine.messages.Message;
import flatshade.engine.play.Command;
import flatshade.engine.play.Setup;
import flatshade.net.Lobby;
import flatshade.stackmates.rules.Match;
import flatshade.web.dom.PlainObject;
import flatshade.web.dom.Stage;
import flatshade.web.online.link.Connector;
import flatshade.web.online.link.Network;
import flatshade.web.online.match.Gestures;
import flatshade.web.online.match.RoomLoop;
import flatshade.web.online.menus.Nickname;
import flatshade.web.online.menus.Widgets;
import flatshade.web.screens.Screen;
import flatshade.web.shell.App;
import flatshade.web.shell.Host;
import flatshade.web.shell.Parameter;
import flatshade.web.stackmates.Opener;
import flatshade.web.stackmates.StackmatesApp;
import flatshade.web.stackmates.StateReport;
import flatshade.web.storage.Option;
import flatshade.web.storage.Setting;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLDocument;

/** Stackmates in a room. Between a room's matches, the game itself plays bots behind the menus. */
final class OnlineApp implements App {
  /** Menus are filled again this often, besides whenever the room changes. */
  static final int REFRESH_MILLIS = 100;

  private static final List<String> DELAYS = List.of("0", "1", "2", "3", "4");
  private static final int USUAL_DELAY = 2;

  final Host host;
  final Stage stage;
  final Network network;
  final StackmatesApp game;
  final Gestures gestures;
  final Nickname nickname;
  final Connector connector;
  final Widgets widgets;
  final Doors doors;

  private final Setting delay;
  private @Nullable Lobby refreshedFor;
  private double refreshedAt;

  OnlineApp(Host host, Stage stage, Network network) {
    this.host = host;
    this.stage = stage;
    this.network = network;
    game = new StackmatesApp(host);
    gestures = new Gestures(host.controls());
    nickname = new Nickname(host, game.progress.career, network.random());
    connector = new Connector(network, host.setup(), nickname::profile);
    widgets = new Widgets(host, stage, network);
    doors = new Doors(this);

    List<Option> delays = new ArrayList<>();
    for (String ticks : DELAYS) {
      delays.add(
          new Option(
              ticks,
              Message.of("online.lobby.ping", delays.size() * 1000 / Match.TICKS_PER_SECOND)));
    }
    delay =
        host.settings()
            .choice("input-delay", Message.of("online.match.input-delay"), delays, USUAL_DELAY);
    beatEvery(REFRESH_MILLIS);
    stage.listen(HTMLDocument.current(), "visibilitychange", event -> visibilityChanged());
  }

  @Override
  public void start(Setup page) {
    try {
      if (page.has("room")) {
        doors.join(page.text("room", ""));
      } else if (page.has("invite")) {
        doors.answer(page.text("invite", ""));
      } else {
        page.choice("online", "", List.of("new"));
        doors.make(page);
      }
    } catch (BadInput refusal) {
      doors.explain(refusal.reason(), screen -> screen);
    }
  }

  /** A world becomes the plan of the room: of a new one, or of the one that this page hosts. */
  @Override
  public void open(String name, byte[] bytes, boolean edit) {
    Stay stay = doors.stay();
    if (stay == null) {
      doors.make(host.setup(), name, bytes);
    } else {
      stay.menus.proposeFile(name, bytes);
    }
  }

  /** In ticks. */
  int inputDelay() {
    return delay.index();
  }

  void beatEvery(int millis) {
    network.every(millis, none -> beat());
  }

  private void beat() {
    doors.follow();
    Stay stay = doors.stay();
    Lobby lobby = stay == null ? null : stay.visit.client.lobby();
    if (!Objects.equals(lobby, refreshedFor) || network.millis() - refreshedAt > REFRESH_MILLIS) {
      refreshedFor = lobby;
      refreshedAt = network.millis();
      widgets.refresh();
    }
  }

  private void visibilityChanged() {
    // A key that is let go in another tab is never heard of.
    stage.signal("blur");
    Stay stay = doors.stay();
    if (stay != null) {
      stay.visit.client.hide(network.isHidden());
    }
  }

  private @Nullable RoomLoop loop() {
    Stay stay = doors.stay();
    return stay == null ? null : stay.loop();
  }

  @Override
  public List<Parameter> parameters(Setup page) {
    List<Parameter> all =
        new ArrayList<>(Opener.parameters(page.with("menu", ""), page.has("mission")));
    for (String name : List.of("online", "room", "invite")) {
      all.add(Parameter.of(name, true));
    }
    return all;
  }

  @Override
  public boolean hasPlayer() {
    return false;
  }

  @Override
  public List<Command> commands() {
    return game.commands();
  }

  @Override
  public void ticked() {
    game.ticked();
  }

  @Override
  public void ended() {
    Stay stay = doors.stay();
    if (stay != null) {
      stay.ended();
    }
  }

  @Override
  public void draw(double seconds, double blend) {
    Stay stay = doors.stay();
    RoomLoop loop = loop();
    if (stay != null && loop != null) {
      stay.draw(loop, seconds, blend);
    } else {
      game.draw(seconds, blend);
    }
  }

  @Override
  public void graphicsRestored() {
    game.graphicsRestored();
  }

  @Override
  public void describe(PlainObject state) {
    RoomLoop loop = loop();
    if (loop == null) {
      game.describe(state);
    } else {
      StateReport.fill(state, loop.display().match, loop.seats());
    }
    Stay stay = doors.stay();
    RoomReport.fill(
        state.child("online"), stay != null && doors.hasEntered() ? stay.visit : null, loop);
  }

  @Override
  public Message pauseTitle() {
    return Message.of("online.match.menu");
  }

  @Override
  public void fillPauseScreen(Screen screen) {
    Stay stay = doors.stay();
    if (stay != null && stay.loop() != null) {
      stay.fillPause(screen);
    }
  }
}
