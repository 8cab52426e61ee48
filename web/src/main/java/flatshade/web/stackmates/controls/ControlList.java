package flatshade.web.stackmates.controls;

import flatshade.web.dom.El;
import flatshade.web.input.Action;
import flatshade.web.input.Device;
import flatshade.web.input.Scheme;
import flatshade.web.screens.Screen;
import flatshade.web.shell.Host;
import java.util.ArrayList;
import java.util.List;

/** The pause screen's lists of controls: one for each kind of device in play. */
public final class ControlList {
  private final Host host;
  private final PlayerActions actions;
  private final Device device;
  private final List<Action> more;

  private ControlList(Host host, PlayerActions actions, Device device, List<Action> more) {
    this.more = more;
    this.host = host;
    this.actions = actions;
    this.device = device;
  }

  public static void addTo(Screen screen, Host host, PlayerActions actions, Party party) {
    addTo(screen, host, actions, party, List.of());
  }

  /** With more actions after the usual ones. */
  public static void addTo(
      Screen screen, Host host, PlayerActions actions, Party party, List<Action> more) {
    List<Scheme> listed = new ArrayList<>();
    for (Device device : party.inPlay()) {
      if (!listed.contains(device.scheme())) {
        listed.add(device.scheme());
        new ControlList(host, actions, device, more).addTo(screen, party.inPlay().size() > 1);
      }
    }
  }

  private void addTo(Screen screen, boolean headed) {
    if (headed) {
      screen.text(host.words().text(device.scheme().label()));
    }
    El byTouch = screen.text(host.words().text("stackmates.controls.by-touch"));
    El legend = screen.body().div("legend");
    host.controls()
        .keepFresh(
            legend,
            () -> {
              byTouch.show(device.scheme() == Scheme.TOUCH);
              fill(legend.clear().show(device.scheme() != Scheme.TOUCH));
            });
  }

  private void fill(El legend) {
    add(legend, actions.runPrompt(device), host.words().text("stackmates.controls.run"));
    List<Action> listed =
        new ArrayList<>(
            List.of(
                actions.use,
                actions.kick,
                actions.jump,
                actions.fireAtPointer,
                actions.fire,
                actions.pick,
                actions.switchUnit,
                actions.drop));
    listed.addAll(actions.orders);
    listed.addAll(more);
    for (Action action : listed) {
      add(legend, device.prompt(action), action.label());
    }
  }

  private static void add(El legend, String key, String label) {
    if (!key.isEmpty()) {
      El line = legend.div("line");
      line.div("cap").text(key);
      line.div("").text(label);
    }
  }
}
