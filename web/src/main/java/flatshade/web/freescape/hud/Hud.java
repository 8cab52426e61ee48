package flatshade.web.freescape.hud;

import flatshade.freescape.modern.Hazard;
import flatshade.freescape.rules.Action;
import flatshade.freescape.rules.Expedition;
import flatshade.freescape.rules.Player;
import flatshade.freescape.rules.panel.Event;
import flatshade.web.dom.El;
import flatshade.web.freescape.controls.Buttons;
import flatshade.web.freescape.play.Play;
import flatshade.web.input.Device;
import flatshade.web.input.Scheme;
import flatshade.web.shell.Host;
import java.util.ArrayList;
import java.util.List;

/** All that lies over one game's picture: instruments, sights, messages, warnings and controls. */
public final class Hud {
  /** Numbers that changed on every frame could not be read. */
  private static final int TICKS_BETWEEN_READINGS = 4;

  /** Energy or shield at or under this brings a warning. */
  static final int LOW = 10;

  private static final int UNDER_FIRE_TICKS = 40;
  private static final int OPENING_CELLS = 16;
  private static final int FLASH_TICKS = 8;
  private static final int OPENING_TICKS_A_LETTER = 3;

  private final Host host;
  private final Play play;
  private final Device device;
  private final Legend legend;
  private final El root;
  private final Dashboard dashboard;
  private final El message;
  private final El warning;
  private final RigPrompt prompt;
  private final El controls;
  private final El opening;
  private final double startX;
  private final double startZ;
  private int readAt = -TICKS_BETWEEN_READINGS;
  private int hurtAt = -UNDER_FIRE_TICKS;
  private int shield;
  private boolean wasFlying;
  private int openingEnds;
  private int legendState = -1;

  public Hud(Host host, Play play, Buttons buttons) {
    this.host = host;
    this.play = play;
    device = host.controls().anyone();
    legend = new Legend(device, buttons);
    root = host.hud().div("cockpit");
    root.div("alarm");
    root.div("sights");
    dashboard = new Dashboard(root, play.expedition);
    controls = root.div("legend");
    opening = root.div("opening").show(false);
    El captions = root.div("captions");
    warning = captions.div("warning").attr("role", "status");
    message = captions.div("message").attr("role", "status");
    prompt = new RigPrompt(captions.div("prompt"), device, buttons, dashboard);
    shield = play.expedition.player().shield();
    startX = play.expedition.player().x();
    startZ = play.expedition.player().z();
  }

  public void remove() {
    root.remove();
  }

  public void show(boolean shown) {
    root.show(shown);
  }

  /** Shows a story without stopping the game, for as long as it takes to read. */
  public void tell(List<String> story, boolean hasSave) {
    List<String> paragraphs = new ArrayList<>(story);
    if (hasSave) {
      paragraphs.add("This is a new game. To carry on with your last, choose Load from the menu.");
    }
    for (String paragraph : paragraphs) {
      opening.add("p", "").text(paragraph);
      openingEnds += paragraph.length() * OPENING_TICKS_A_LETTER;
    }
  }

  public void ticked() {
    Expedition expedition = play.expedition;
    boolean flying = expedition.player().flying();
    if (expedition.player().shield() < shield && flying == wasFlying) {
      hurtAt = play.adventure.ticks();
    }
    shield = expedition.player().shield();
    wasFlying = flying;
    // A player who has set off has stopped reading.
    double gone =
        Math.abs(expedition.player().x() - startX) + Math.abs(expedition.player().z() - startZ);
    openingEnds = gone > OPENING_CELLS ? 0 : openingEnds;
    List<Event> events = expedition.panel().events();
    for (int i = 0; i < events.size(); i++) {
      Event.Kind kind = events.get(i).kind();
      if (kind == Event.Kind.ARRIVAL) {
        legendState = -1;
      }
      if ((kind == Event.Kind.ARRIVAL || kind == Event.Kind.LASER) && play.adventure.ticks() > 1) {
        openingEnds = 0;
      }
    }
  }

  public void draw(double turnRight, boolean showControls, boolean originalKeys) {
    Expedition expedition = play.expedition;
    dashboard.face(expedition.player().yaw() + turnRight);
    int now = play.adventure.ticks();
    if (now - readAt < TICKS_BETWEEN_READINGS && !host.paused()) {
      return;
    }
    readAt = now;
    if (host.paused()) {
      // The controls may be being rebound.
      legendState = -1;
    }
    dashboard.update();
    boolean classic = play.classic() != null;
    boolean steady = host.settings().noFlashing.on();
    boolean flash = now - hurtAt < FLASH_TICKS || expedition.pens().flashing();
    root.flag("classic", classic).flag("flash", flash && !steady);
    root.flag("over", expedition.ending() != null);
    opening.show(now < openingEnds);
    String line = expedition.panel().line();
    message.text(expedition.over() || !line.equals(expedition.panel().status()) ? line : "");
    warning.text(warning(now));
    controls.show(showControls && device.scheme() != Scheme.TOUCH);
    int state = device.scheme().ordinal() * 4 + (classic ? 2 : 0) + (originalKeys ? 1 : 0);
    prompt.update(play, state != legendState);
    if (state != legendState) {
      legendState = state;
      legend.fill(controls, play, originalKeys, false);
    }
  }

  private String warning(int now) {
    if (play.hazard() == Hazard.LONG_DROP) {
      boolean fatal = !play.expedition.title().onFoot();
      return fatal ? "Fatal drop ahead" : "Long drop ahead. Keep pushing to jump";
    }
    if (play.hazard() == Hazard.NO_WAY_BACK) {
      return "No way back from here. Keep pushing to go on";
    }
    Player player = play.expedition.player();
    if (play.expedition.ending() != null) {
      return "";
    }
    if (now - hurtAt < UNDER_FIRE_TICKS) {
      return player.shield() <= LOW ? "Taking damage, and nearly finished" : "Taking damage";
    }
    if (play.expedition.title().has(Action.DRILL)
        && Math.min(player.energy(), player.shield()) <= LOW) {
      return player.energy() <= player.shield() ? "Energy is low" : "Shield is low";
    }
    return "";
  }
}
