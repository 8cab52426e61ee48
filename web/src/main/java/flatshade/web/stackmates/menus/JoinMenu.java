package flatshade.web.stackmates.menus;

import flatshade.stackmates.tables.TeamColour;
import flatshade.web.dom.El;
import flatshade.web.input.Action;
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
final class JoinMenu {
  private final Controls controls;
  private final PlayerActions actions;
  private final Party party;
  private final int most;
  private final int teams;
  private final List<Device> halves;
  private final El places;

  /** Opens it for so many people, who choose among so many teams. Backing out empties the party. */
  JoinMenu(Host host, PlayerActions actions, Party party, int most, int teams, Runnable next) {
    this.actions = actions;
    this.party = party;
    this.most = most;
    this.teams = teams;
    controls = host.controls();
    halves = List.of(controls.keyboard(Scheme.LEFT_KEYS), controls.keyboard(Scheme.RIGHT_KEYS));
    party.clear();
    Screen screen =
        host.screens().open("Who’s playing?", "roomy").onClose(() -> controls.watch(null));
    screen.text(
        teams > 1
            ? "Left and right change your team. Pick the same one to be team-mates."
            : "You share one team.");
    places = screen.body().div("tiles").attr("aria-live", "polite");
    Runnable back =
        () -> {
          party.clear();
          screen.close();
        };
    screen.onBack(back);
    screen.primary(
        "Ready",
        () -> {
          screen.close();
          next.run();
        });
    screen.button("Back", back);
    controls.watch(this::pressed);
    show();
  }

  private boolean pressed(Device source, String control) {
    boolean pad = source.scheme() == Scheme.GAMEPAD;
    boolean used = pad && pressed(source, control, PadControl.A, PadControl.B);
    for (int i = 0; !pad && !used && i < halves.size(); i++) {
      Scheme half = halves.get(i).scheme();
      used = pressed(halves.get(i), control, first(actions.use, half), first(actions.kick, half));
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
        party.join(device, party.members().size() % teams);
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

  private static String first(Action action, Scheme scheme) {
    return action.controls(scheme).isEmpty() ? "" : action.controls(scheme).get(0);
  }

  private void show() {
    places.clear();
    for (Party.Member member : party.members()) {
      TeamColour colour = TeamColour.ALL.get(member.team);
      El place = places.div("tile place").attr("data-tint", colour.title());
      new Icon(place, "head").draw("Rivet");
      El name = place.div("line");
      new Icon(name, "symbol").draw(colour.symbol());
      name.div("").text(colour.title());
      int socket = controls.pads().indexOf(member.device);
      place
          .div("sentence")
          .text(socket < 0 ? member.device.scheme().label() : "Gamepad " + (socket + 1));
    }
    List<String> ways = new ArrayList<>(List.of("A on a gamepad"));
    for (Device half : halves) {
      if (party.holding(half) == null) {
        ways.add(
            half.prompt(actions.use)
                + (half == halves.get(0) ? " for left keys" : " for right keys"));
      }
    }
    for (int i = party.members().size(); i < most; i++) {
      El place = places.div("tile place");
      place.div("").text("Press to join");
      for (String way : ways) {
        place.div("sentence").text(way);
      }
    }
  }
}
