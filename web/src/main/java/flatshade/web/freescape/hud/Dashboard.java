package flatshade.web.freescape.hud;

import flatshade.engine.math.Angle;
import flatshade.engine.math.Numbers;
import flatshade.engine.messages.Message;
import flatshade.engine.messages.Messages;
import flatshade.engine.world.Point;
import flatshade.engine.world.Row;
import flatshade.freescape.core.Player;
import flatshade.freescape.core.Simulation;
import flatshade.freescape.core.panel.Gauge;
import flatshade.freescape.games.driller.Driller;
import flatshade.freescape.games.driller.Sector;
import flatshade.web.dom.El;
import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.dom.html.HTMLElement;

/** The instruments: all that the original's panel showed. */
final class Dashboard {
  private static final int COMPASS_POINTS = 8;
  private static final int PIPS = 16;

  /** A gauge's box, its number and its bar. */
  private record Meter(El box, El number, El bar) {}

  private final Simulation simulation;
  private final Player player;
  private final Messages words;

  /** Signs in the original games give coordinates in world units; authors think in cells. */
  private final int unitsPerCell;

  private final List<Meter> meters = new ArrayList<>();
  private final JSObject slide;
  private final El heading;
  private final El goal;
  private final El carried;
  private final El score;
  private final El clock;
  private final El place;
  private final El status;
  private final El east;
  private final El north;
  private final El height;
  private final El level;
  private final El tilt;
  private final El step;
  private final El turn;
  private int quarterDegrees = -1;
  private int second = -1;
  private int standing;
  private List<Message> things = List.of();

  Dashboard(El parent, Simulation simulation, Messages words) {
    this.words = words;
    this.simulation = simulation;
    player = simulation.player();
    unitsPerCell = Row.first(simulation.world().rows(), "platform") == null ? 1 : Point.CELL;
    El compass = parent.div("compass").attr("aria-hidden", "true");
    El tape = compass.div("window").div("tape");
    slide = slideOf(tape.node());
    for (int i = -2; i <= COMPASS_POINTS + 2; i++) {
      tape.add("span", "")
          .text(words.text("freescape.display.point." + Math.floorMod(i, COMPASS_POINTS)));
    }
    heading = compass.div("heading");
    El tally = parent.div("tally");
    goal = tally.div("goal");
    score = reading(tally, "score", "");
    clock = reading(tally, "time", "");

    carried =
        parent
            .div("belongings")
            .attr("role", "list")
            .attr("aria-label", words.text("freescape.plain.carrying"));
    El console = parent.div("console");
    El left = console.div("wing");
    El middle = console.div("middle");
    El right = console.div("wing");
    place = middle.div("place");
    status = middle.div("status");
    for (Gauge gauge : simulation.rules().gauges()) {
      El box = (meters.size() % 2 == 0 ? left : right).div("meter meter" + meters.size());
      box.add("span", "name").text(words.text(gauge.name()));
      meters.add(new Meter(box, box.add("b", ""), box.div("bar")));
    }
    El position = left.div("readings");
    east = reading(position, "east", "");
    north = reading(position, "north", "");
    height = reading(position, "up", "");
    El stance = right.div("readings");
    level =
        reading(stance, simulation.rules().stance().equals(Message.NONE) ? "height" : "stance", "");
    tilt = reading(stance, "tilt", "");
    step = reading(stance, "step", "classic-only");
    turn = reading(stance, "turn", "classic-only");
  }

  /** The compass follows the view on every frame. */
  void face(double yaw) {
    int wanted = Numbers.round(Angle.wrap(yaw) * 4);
    if (wanted != quarterDegrees) {
      quarterDegrees = wanted;
      seek(slide, wanted);
    }
  }

  /** A place given in cells, in the units that the readings use. */
  String place(int x, int z) {
    return words.text("freescape.display.place", x * unitsPerCell, z * unitsPerCell);
  }

  void update() {
    heading.text(Numbers.round(player.yaw()) % 360);
    east.text(Numbers.floor(player.x() * unitsPerCell));
    north.text(Numbers.floor(player.z() * unitsPerCell));
    height.text(Numbers.floor(player.y() * unitsPerCell));
    tilt.text(-Numbers.round(Angle.signed(player.pitch())));
    step.text(simulation.rules().stride());
    turn.text(player.turnSize());
    Message stance = simulation.rules().stance();
    if (!stance.equals(Message.NONE)) {
      level.text(words.text(stance));
    } else if (player.flying()) {
      level.text(words.text("freescape.display.jet"));
    } else {
      level.text(player.level());
    }
    score.text(player.score());
    int now = simulation.clock() / Simulation.TICKS_PER_SECOND;
    int state = player.energy() + 64 * (player.shield() + 64 * simulation.state().revision());
    state += 4093 * simulation.rules().panelState();
    if (now != second || state != standing) {
      second = now;
      standing = state;
      updateSlowly();
    }
  }

  private void showCarried() {
    List<Message> now = simulation.rules().carried();
    if (!now.equals(things)) {
      things = now;
      carried.clear();
      for (Message thing : now) {
        carried.div("thing").attr("role", "listitem").text(words.text(thing));
      }
    }
  }

  private void updateSlowly() {
    clock.text(
        Wording.clock(simulation.settings().timeLimit() > 0 ? simulation.secondsLeft() : second));
    goal.text(words.text(simulation.rules().goal()));
    showCarried();
    place.text(words.sentence(simulation.travel().areaName()));
    Sector sector =
        simulation.rules() instanceof Driller driller
            ? driller.sector(simulation.state().area().id())
            : null;
    String rig =
        sector != null && sector.hasRig()
            ? words.text("freescape.display.rig", sector.percent())
            : "";
    status.text(Wording.list(words.text(simulation.panel().status()), rig));
    status.flag("safe", sector != null && sector.safe());
    List<Gauge> gauges = simulation.rules().gauges();
    for (int i = 0; i < meters.size(); i++) {
      Gauge gauge = gauges.get(i);
      int pips = Math.min(PIPS, gauge.most());
      int lit = (gauge.value() * pips + gauge.most() - 1) / gauge.most();
      meters.get(i).number.text(words.text(gauge.reading()));
      meters.get(i).bar.variable("--pips", pips).variable("--lit", lit);
      meters.get(i).box.flag("low", gauge.alarming());
    }
  }

  /**
   * An animation whose time is the heading in quarters of a degree. Seeking it costs a quarter of
   * what setting a style does. It has no timeline, which would keep it alive. The stylesheet makes
   * each point of the compass 4em wide.
   */
  @JSBody(
      params = "tape",
      script =
          "var frames = {translate: ['-1em', '-33em']}, timing = {duration: 1440, fill: 'both'};"
              + " return new Animation(new KeyframeEffect(tape, frames, timing), null);")
  private static native JSObject slideOf(HTMLElement tape);

  @JSBody(
      params = {"animation", "time"},
      script = "animation.currentTime = time;")
  private static native void seek(JSObject animation, int time);

  private El reading(El parent, String name, String classes) {
    El box = parent.add("span", "reading " + classes);
    box.add("span", "name").text(words.text("freescape.display.reading." + name));
    return box.add("b", "");
  }
}
