package flatshade.web.freescape.hud;

import flatshade.engine.messages.Message;
import flatshade.engine.messages.Messages;
import flatshade.freescape.core.Verb;
import flatshade.freescape.games.driller.Driller;
import flatshade.freescape.games.driller.RigSite;
import flatshade.web.dom.El;
import flatshade.web.freescape.controls.Buttons;
import flatshade.web.freescape.play.GameView;
import flatshade.web.input.Device;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Says what a second press of Drill or Collect would do, or why it would not; and what is wrong
 * with a rig that has missed.
 */
final class RigPrompt {
  private final El box;
  private final Device device;
  private final Buttons buttons;
  private final Dashboard dashboard;
  private final Messages words;
  private @Nullable Verb shownAction;
  private @Nullable RigSite shownSite;
  private Message shownShortfall = Message.NONE;

  RigPrompt(El box, Device device, Buttons buttons, Dashboard dashboard, Messages words) {
    this.words = words;
    this.box = box;
    this.device = device;
    this.buttons = buttons;
    this.dashboard = dashboard;
  }

  void update(GameView view, boolean keysChanged) {
    Verb pending = view.simulation.takesInput() ? view.rig.pending() : null;
    RigSite site = pending == null ? null : view.rig.site();
    Message shortfall = Message.NONE;
    if (view.simulation.takesInput() && view.simulation.rules() instanceof Driller driller) {
      shortfall = driller.shortfall();
    }
    if (!keysChanged
        && shortfall.equals(shownShortfall)
        && Objects.equals(pending, shownAction)
        && Objects.equals(site, shownSite)) {
      return;
    }
    shownAction = pending;
    shownSite = site;
    shownShortfall = shortfall;
    RigSite.Problem problem = site == null ? null : site.problem();
    box.clear().flag("refused", problem != null);
    if (Driller.COLLECT.equals(pending)) {
      offer(device.prompt(buttons.collect), words.text("freescape.display.collect"));
    } else if (site != null) {
      if (problem == null) {
        int half = RigSite.WIDTH / 2;
        offer(
            device.prompt(buttons.use),
            words.text(
                "freescape.display.drill", dashboard.place(site.x() + half, site.z() + half)));
      } else {
        box.add("span", "").text(words.text(problem.explanation()));
      }
      if (view.rig.outline() != null) {
        offer(device.prompt(buttons.collect), words.text("freescape.display.cancel"));
      }
    } else if (!shortfall.equals(Message.NONE)) {
      box.add("span", "").text(words.text(shortfall));
      offer(device.prompt(buttons.collect), words.text("freescape.driller.rig-again"));
    }
  }

  private void offer(String key, String what) {
    El offer = box.add("span", "offer");
    offer.add("span", "key").text(key);
    offer.add("span", "").text(what);
  }
}
