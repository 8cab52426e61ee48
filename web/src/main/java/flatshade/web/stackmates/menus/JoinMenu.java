package flatshade.web.stackmates.menus;

import flatshade.engine.messages.Message;
import flatshade.engine.messages.Messages;
import flatshade.stackmates.content.Ids;
import flatshade.stackmates.content.TeamColour;
import flatshade.web.dom.El;
import flatshade.web.input.Controls;
import flatshade.web.input.Device;
import flatshade.web.input.PadControl;
import flatshade.web.input.Scheme;
import flatshade.web.screens.Screen;
import flatshade.web.shell.Host;
import flatshade.web.stackmates.controls.Party;
import flatshade.web.stackmates.controls.PlayerActions;
import flatshade.web.stackmates.hud.Icon;
import java.util.ArrayList;
import java.util.List;

/** Where people press a button to join, and step left or right to their team. */
public final class JoinMenu {
  private static final int FEWEST = 2;

  private final Messages words;
  private final Controls controls;
  private final PlayerActions actions;
  private final Party party;
  private final int most;
  private final int teams;
  private final List<Device> halves;
  private final El places;
  private final El warning;

  /** Opens it for so many people, who choose among so many teams. Backing out empties the party. */
  public JoinMenu(
      Host host, PlayerActions actions, Party party, int most, int teams, Runnable next) {
    this.actions = actions;
    this.party = party;
    this.most = most;
    this.teams = teams;
    words = host.words();
    controls = host.controls();
    halves = List.of(controls.keyboard(Scheme.LEFT_KEYS), controls.keyboard(Scheme.RIGHT_KEYS));
    party.clear();
    Screen screen =
        host.screens()
            .open(words.text("stackmates.join.title"), "roomy")
            .onClose(() -> controls.watch(null));
    screen.text(words.text(teams > 1 ? "stackmates.join.teams" : "stackmates.join.one-team"));
    places = screen.body().div("tiles").attr("aria-live", "polite");
    warning = screen.text("").attr("role", "status");
    Runnable back =
        () -> {
          party.clear();
          screen.close();
        };
    screen.onBack(back);
    screen.primary(
        words.text("stackmates.join.ready"),
        () -> {
          if (party.members().size() < FEWEST) {
            warn(Message.of("stackmates.join.too-few"));
          } else {
            host.load(() -> giveWay(screen, next));
          }
        });
    screen.button(words.text("stackmates.join.back"), back);
    controls.watch(this::pressed);
    controls.keepFresh(places, this::show);
  }

  /** It stays up while what follows is fetched, and backing out meanwhile still counts. */
  private void giveWay(Screen screen, Runnable next) {
    if (party.members().size() >= FEWEST) {
      next.run();
      screen.close();
    }
  }

  private boolean pressed(Device source, String control) {
    boolean pad = source.scheme() == Scheme.GAMEPAD;
    boolean used = pad && pressed(source, control, PadControl.A, PadControl.B);
    for (int i = 0; !pad && !used && i < halves.size(); i++) {
      Scheme half = halves.get(i).scheme();
      used = pressed(halves.get(i), control, actions.use.first(half), actions.kick.first(half));
    }
    if (used) {
      show();
    }
    return used;
  }

  private boolean pressed(Device device, String control, String join, String leave) {
    Party.Member member = party.holding(device);
    if (member == null) {
      boolean joins = control.equals(join);
      if (joins && party.members().size() < most) {
        party.join(device, teams);
      }
      return joins;
    }
    if (control.equals(leave)) {
      return party.members().remove(member);
    }
    boolean pad = device.scheme() == Scheme.GAMEPAD;
    boolean left =
        actions.left.controls(device.scheme()).contains(control)
            || (pad && control.equals(PadControl.LEFT));
    boolean right =
        actions.right.controls(device.scheme()).contains(control)
            || (pad && control.equals(PadControl.RIGHT));
    member.team = (member.team + (left ? teams - 1 : right ? 1 : 0)) % teams;
    return left || right;
  }

  private void warn(Message message) {
    warning.text(words.text(message)).show(!message.equals(Message.NONE));
  }

  private void show() {
    boolean shared = party.holding(halves.get(0)) != null && party.holding(halves.get(1)) != null;
    warn(shared ? controls.clash(Scheme.LEFT_KEYS) : Message.NONE);
    places.clear();
    for (Party.Member member : party.members()) {
      TeamColour colour = TeamColour.ALL.get(member.team);
      El place = places.div("tile place").attr("data-tint", Ids.of(colour));
      new Icon(place, "head").draw("rivet");
      El name = place.div("line");
      new Icon(name, "symbol").draw(colour.symbol());
      name.div("").text(words.text(colour.title()));
      int socket = controls.pads().indexOf(member.device);
      place
          .div("sentence")
          .text(
              words.text(
                  socket < 0
                      ? member.device.scheme().label()
                      : Message.of("stackmates.join.gamepad", socket + 1)));
    }
    List<String> ways = new ArrayList<>();
    ways.add(words.text("stackmates.join.by-pad", controls.label(PadControl.A)));
    for (Device half : halves) {
      if (party.holding(half) == null) {
        String id = half == halves.get(0) ? "stackmates.join.by-left" : "stackmates.join.by-right";
        ways.add(words.text(id, half.prompt(actions.use)));
      }
    }
    for (int i = party.members().size(); i < most; i++) {
      El place = places.div("tile place");
      place.div("").text(words.text("stackmates.join.free"));
      for (String way : ways) {
        place.div("sentence").text(way);
      }
    }
  }
}
