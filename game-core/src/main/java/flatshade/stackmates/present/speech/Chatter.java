package flatshade.stackmates.present.speech;

import flatshade.engine.math.Rng;
import flatshade.engine.messages.Message;
import flatshade.engine.resources.Bundled;
import flatshade.engine.scene.Camera;
import flatshade.engine.scene.Vec3;
import flatshade.engine.scene.sound.Speaker;
import flatshade.stackmates.content.Accent;
import flatshade.stackmates.content.Rival;
import flatshade.stackmates.events.Event;
import flatshade.stackmates.events.Spot;
import flatshade.stackmates.present.hud.Ladder;
import flatshade.stackmates.present.hud.Readings;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.state.Crate;
import flatshade.stackmates.state.Entity;
import flatshade.stackmates.state.Team;
import flatshade.stackmates.state.Unit;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Has the units in view remark on what happens to them, one at a time. It only reads the match, and
 * its randomness is its own.
 */
public final class Chatter {
  /** The bundled lines, which a page fetches while the match begins. */
  public static final String FILE = "/flatshade/stackmates/sounds/remarks.world";

  private static final int LEAST_SHOWN_TICKS = 80;
  private static final int TICKS_TO_READ_A_LETTER = 3;
  private static final int PANIC_PERCENT = 40;
  private static final int ANY_TEAM = -1;

  /** A unit remarks on what happens to its team within so many cells. */
  private static final double NOTICE = 14;

  private final Match match;
  private final Speaker speaker;
  private final List<Camera> cameras;
  private final Vec3 point = new Vec3();
  private final int[] lastTicks = new int[Occasion.ALL.size()];
  private @Nullable Remarks remarks;
  private Message words = Message.NONE;
  private int talker;

  /** Its own count, since online the match's can step back. */
  private int ticks;

  private int spokeTick = Entity.NEVER;
  private int silentTick;

  public Chatter(Match match, Speaker speaker, List<Camera> cameras) {
    this.match = match;
    this.speaker = speaker;
    this.cameras = cameras;
    Arrays.fill(lastTicks, Entity.NEVER);
  }

  /** Reads {@link #FILE}. Until then nobody speaks. The seed orders the lines. */
  public void learnLines(int seed) {
    remarks = new Remarks(Bundled.text(FILE), new Rng(seed));
  }

  /** Whoever has a speech bubble now. */
  public @Nullable Unit talker() {
    return ticks < silentTick && match.find(talker) instanceof Unit unit && !unit.cloaked
        ? unit
        : null;
  }

  /** The latest remark. */
  public Message words() {
    return words;
  }

  /** Gives a rival's voice to a line of theirs that is shown elsewhere. */
  public void voice(Rival rival, String line) {
    // Several panes may show it at once.
    if (spokeTick != ticks) {
      speaker.speak(Gibberish.of(line, rival.accent), 0);
      spokeTick = ticks;
    }
  }

  /** Call after every tick of the match. */
  public void tick() {
    ticks++;
    // From the last, since an event's outcome comes after it and is more worth a remark.
    for (int i = match.events.size() - 1; i >= 0; i--) {
      hear(match.events.get(i));
    }
  }

  private void hear(Event event) {
    if (event instanceof Event.Ordered order && match.find(order.unit()) instanceof Unit mate) {
      say(Occasion.of(mate.order.kind()), mate.id);
    } else if (event instanceof Event.Robbed theft) {
      // Thief and victim take turns to have the first word.
      if (lastTicks[Occasion.THEFT.ordinal()] <= lastTicks[Occasion.ROBBED.ordinal()]) {
        say(Occasion.THEFT, theft.thief());
      }
      say(Occasion.ROBBED, witness(theft.victimTeam(), theft.at()));
      say(Occasion.THEFT, theft.thief());
    } else if (event instanceof Event.Hurt hurt) {
      if (match.find(hurt.victim()) instanceof Unit unit
          && Readings.healthPercent(unit) < PANIC_PERCENT) {
        say(Occasion.PANIC, unit.id);
      }
    } else if (event instanceof Event.KnockedOut out) {
      if (match.find(out.by()) instanceof Unit unit
          && unit.isEnemyOf(match.teams.get(out.team()))) {
        say(Occasion.GLOAT, unit.id);
      }
    } else if (event instanceof Event.RallyWarned || event instanceof Event.Warned) {
      say(Occasion.ALARM, witness(ANY_TEAM, ((Event.Local) event).at()));
    } else if (event instanceof Event.Ended) {
      for (Team team : match.winners) {
        team.units.forEach(unit -> say(Occasion.WIN, unit.id));
      }
    } else {
      hearRoutine(event);
    }
  }

  private void hearRoutine(Event event) {
    if (event instanceof Event.Arrived arrival) {
      say(Occasion.HELLO, arrival.unit());
    } else if (event instanceof Event.Upgraded upgrade) {
      say(Occasion.HELLO, upgrade.unit());
    } else if (event instanceof Event.Opened opened) {
      say(Occasion.BUILD, opened.by());
    } else if (event instanceof Event.FieldBuilt built) {
      say(Occasion.BUILD, built.by());
    } else if (event instanceof Event.Lifted lift && match.find(lift.load()) instanceof Crate) {
      say(Occasion.HAUL, lift.by());
    } else if (event instanceof Event.Spilled spill) {
      say(Occasion.SPILL, spill.unit());
    } else if (event instanceof Event.Fired shot) {
      say(Occasion.FIGHT, shot.unit());
    } else if (event instanceof Event.Clicked click) {
      say(Occasion.EMPTY, click.unit());
    } else if (event instanceof Event.Boarded boarding) {
      say(Occasion.RIDE, boarding.driver());
    }
  }

  /** The nearest unit of a team, or of any; 0 if none is near. */
  private int witness(int team, Spot at) {
    int nearest = 0;
    double least = NOTICE;
    for (Unit unit : match.units) {
      double distance = unit.distanceTo(at.x(), at.z());
      if ((team == ANY_TEAM || unit.team.index == team) && distance < least) {
        nearest = unit.id;
        least = distance;
      }
    }
    return nearest;
  }

  private void say(Occasion occasion, int id) {
    if (remarks == null
        || ticks - spokeTick < occasion.quietTicks
        || ticks - lastTicks[occasion.ordinal()] < occasion.restTicks
        || !(match.find(id) instanceof Unit unit)
        || unit.health <= 0
        || unit.cloaked
        || !isInView(unit)) {
      return;
    }
    Rival rival = Ladder.rivalOf(match, unit.team);
    Remarks.Remark remark =
        remarks.deal(occasion, unit.unitClass.id(), rival == null ? "" : rival.id());
    if (remark != null) {
      Accent accent =
          rival != null && remark.who().equals(rival.id()) ? rival.accent : unit.unitClass.accent();
      speaker.speak(Gibberish.of(remark.text(), accent), point.x - 0.5);
      words = Message.verbatim(remark.text());
      talker = id;
      spokeTick = ticks;
      lastTicks[occasion.ordinal()] = ticks;
      silentTick = ticks + LEAST_SHOWN_TICKS + TICKS_TO_READ_A_LETTER * remark.text().length();
    }
  }

  /** Leaves in {@link #point} where on the screen it is. */
  private boolean isInView(Unit unit) {
    for (int i = 0; i < cameras.size(); i++) {
      point.set((float) unit.x, (float) (unit.y + unit.height), (float) unit.z);
      if (cameras.get(i).project(point)) {
        return true;
      }
    }
    return false;
  }
}
