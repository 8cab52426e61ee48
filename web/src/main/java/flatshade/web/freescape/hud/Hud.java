package flatshade.web.freescape.hud;

import flatshade.engine.math.Numbers;
import flatshade.engine.messages.Message;
import flatshade.freescape.core.Simulation;
import flatshade.freescape.core.panel.PanelEvent;
import flatshade.freescape.styles.modern.Hazard;
import flatshade.web.dom.El;
import flatshade.web.freescape.controls.Buttons;
import flatshade.web.freescape.play.GameView;
import flatshade.web.input.Device;
import flatshade.web.input.Scheme;
import flatshade.web.screens.Caption;
import flatshade.web.shell.Host;
import java.util.ArrayList;
import java.util.List;

/** All that lies over one game's picture: instruments, sights, messages, warnings and controls. */
public final class Hud {
  /** Numbers that changed on every frame could not be read. */
  private static final int TICKS_BETWEEN_READINGS = 4;

  private static final int OPENING_CELLS = 16;
  private static final int FLASH_TICKS = 8;
  private static final int PIXELS_A_LETTER = 2200;
  private static final int MOST_MESSAGE_LETTERS = 200;
  private static final int MOST_OPENING_LETTERS = 500;

  private final Host host;
  private final GameView view;
  private final Device device;
  private final Legend legend;
  private final El root;
  private final El veil;
  private final Dashboard dashboard;
  private final Caption message;
  private final El warning;
  private final RigPrompt prompt;
  private final El controls;
  private final El opening;
  private final Caption story;
  private final double startX;
  private final double startZ;
  private int readAt = -TICKS_BETWEEN_READINGS;
  private int hurtAt = -FLASH_TICKS;
  private int struckAt = -FLASH_TICKS;
  private String veilName = "";
  private int shield;
  private boolean wasFlying;
  private String storyText = "";
  private int openingEnds;
  private int legendState = -1;

  public Hud(Host host, GameView view, Buttons buttons) {
    this.host = host;
    this.view = view;
    device = host.controls().anyone();
    legend = new Legend(device, buttons);
    root = host.hud().div("cockpit");
    veil = root.div("veil");
    root.div("alarm");
    root.div("sights");
    dashboard = new Dashboard(root, view.simulation, host.words());
    controls = root.div("legend");
    opening = root.div("opening").show(false);
    story = new Caption(opening.add("p", ""), PIXELS_A_LETTER, MOST_OPENING_LETTERS);
    El captions = root.div("captions");
    warning = captions.div("warning").attr("role", "status");
    message =
        new Caption(
            captions.div("message").attr("role", "status"), PIXELS_A_LETTER, MOST_MESSAGE_LETTERS);
    prompt = new RigPrompt(captions.div("prompt"), device, buttons, dashboard, host.words());
    shield = view.simulation.player().shield();
    startX = view.simulation.player().x();
    startZ = view.simulation.player().z();
  }

  public void remove() {
    root.remove();
  }

  public void show(boolean shown) {
    root.show(shown);
  }

  /** Shows a story without stopping the game, for as long as it takes to read. */
  public void tell(List<Message> story, boolean hasSave) {
    List<String> paragraphs = new ArrayList<>();
    for (Message paragraph : story) {
      paragraphs.add(host.words().text(paragraph));
    }
    if (!view.simulation.rules().roles().isEmpty()) {
      paragraphs.add(host.words().text("freescape.display.other-role"));
    }
    if (hasSave) {
      paragraphs.add(host.words().text("freescape.display.new-game"));
    }
    storyText = String.join("\n", paragraphs);
    openingEnds =
        storyText.isEmpty()
            ? 0
            : Numbers.round(Caption.seconds(storyText) * Simulation.TICKS_PER_SECOND);
  }

  public void ticked() {
    Simulation simulation = view.simulation;
    boolean flying = simulation.player().flying();
    if (simulation.player().shield() < shield && flying == wasFlying) {
      hurtAt = view.game.ticks();
    }
    shield = simulation.player().shield();
    wasFlying = flying;
    // A player who has set off has stopped reading.
    double gone =
        Math.abs(simulation.player().x() - startX) + Math.abs(simulation.player().z() - startZ);
    openingEnds = gone > OPENING_CELLS * simulation.state().area().scale() ? 0 : openingEnds;
    List<PanelEvent> events = simulation.panel().events();
    for (int i = 0; i < events.size(); i++) {
      PanelEvent.Kind kind = events.get(i).kind();
      if (kind == PanelEvent.Kind.ARRIVAL) {
        legendState = -1;
      }
      if (kind == PanelEvent.Kind.LIGHTNING) {
        struckAt = view.game.ticks();
      }
      if ((kind == PanelEvent.Kind.ARRIVAL
              || kind == PanelEvent.Kind.LASER
              || kind == PanelEvent.Kind.ROCK)
          && view.game.ticks() > 1) {
        openingEnds = 0;
      }
    }
  }

  public void draw(double turnRight, boolean showControls, boolean originalKeys) {
    Simulation simulation = view.simulation;
    dashboard.face(simulation.player().yaw() + turnRight);
    int now = view.game.ticks();
    if (now - readAt < TICKS_BETWEEN_READINGS && !host.paused()) {
      return;
    }
    readAt = now;
    if (host.paused()) {
      // The controls may be being rebound.
      legendState = -1;
    }
    dashboard.update();
    boolean classic = view.classic() != null;
    boolean steady = host.settings().noFlashing.on();
    boolean flash = now - hurtAt < FLASH_TICKS || simulation.pens().flashing();
    root.flag("classic", classic).flag("flash", flash && !steady);
    String cover =
        now - struckAt < FLASH_TICKS && !steady ? "lightning" : simulation.rules().veil();
    if (!cover.equals(veilName)) {
      veilName = cover;
      veil.attr("data-kind", cover);
    }
    root.flag("over", simulation.ending() != null);
    double seconds = now / (double) Simulation.TICKS_PER_SECOND;
    double area = host.graphics().cssWidth() * host.graphics().cssHeight();
    opening.show(now < openingEnds);
    story.show(storyText, seconds, area);
    Message line = simulation.panel().line();
    boolean news = simulation.over() || !line.equals(simulation.panel().status());
    message.show(news ? host.words().text(line) : "", seconds, area);
    warning.text(warning());
    controls.show(showControls && device.scheme() != Scheme.TOUCH);
    int state = device.scheme().ordinal() * 4 + (classic ? 2 : 0) + (originalKeys ? 1 : 0);
    prompt.update(view, state != legendState);
    if (state != legendState) {
      legendState = state;
      legend.fill(controls, view, originalKeys, false);
    }
  }

  private String warning() {
    if (view.hazard() == Hazard.LONG_DROP) {
      boolean fatal = !view.simulation.title().onFoot();
      return host.words()
          .text(fatal ? "freescape.display.fatal-drop" : "freescape.display.long-drop");
    }
    if (view.hazard() == Hazard.NO_WAY_BACK) {
      return host.words().text("freescape.display.no-way-back");
    }
    return host.words().text(view.simulation.warning());
  }
}
