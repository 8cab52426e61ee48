package flatshade.freescape.core.panel;

import flatshade.engine.world.LiveItem;
import flatshade.engine.world.Row;
import flatshade.engine.world.World;
import flatshade.freescape.core.Simulation;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a game has to say and play. Nothing here affects the game. */
public final class Panel {
  private static final int SHORTEST_MESSAGE = Simulation.TICKS_PER_SECOND;
  private static final int TICKS_PER_CHARACTER = 3;
  private static final int MOST_WAITING = 6;

  /** A script that loops can ask for any number of sounds and messages at once. */
  private static final int MOST_EVENTS = 256;

  private final String[] words = new String[Notice.values().length];
  private final List<PanelEvent> events = new ArrayList<>();
  private final List<String> waiting = new ArrayList<>();
  private String status = "";
  private int shownFor;
  private boolean overtaken;
  private int queuedSound;

  @SuppressWarnings("EnumOrdinal") // An index into a table of our own, never stored.
  public Panel(World world) {
    List<String> keys = new ArrayList<>();
    for (Notice notice : Notice.values()) {
      words[notice.ordinal()] = notice.words;
      keys.add(notice.key);
    }
    for (Row row : Row.all(world.rows(), "says")) {
      int index = keys.indexOf(row.text(0));
      if (index < 0) {
        throw row.fault("expected one of " + String.join(", ", keys) + "; not " + row.text(0));
      }
      words[index] = row.text(1);
    }
  }

  /** What has happened since {@link #clearEvents}. Do not change the list. */
  public List<PanelEvent> events() {
    return events;
  }

  public void clearEvents() {
    events.clear();
  }

  /** The message line: the oldest message that has not had its time, or else the status. */
  public String line() {
    return waiting.isEmpty() ? status : waiting.get(0);
  }

  public String status() {
    return status;
  }

  /** A notice in this world's words. */
  @SuppressWarnings("EnumOrdinal")
  public String words(Notice notice) {
    return words[notice.ordinal()];
  }

  public void sound(int number) {
    if (number != 0) {
      report(PanelEvent.Kind.SOUND, number, "", null);
    }
  }

  /** There is one slot for a sound to follow the next redraw; a later sound takes it over. */
  public void queueSound(int number) {
    queuedSound = number;
  }

  public void playQueuedSound() {
    sound(queuedSound);
    queuedSound = 0;
  }

  public void say(Notice notice) {
    say(words(notice));
  }

  public void say(Notice notice, int number) {
    String text = words(notice);
    int gap = text.indexOf("{}");
    say(gap < 0 ? text : text.substring(0, gap) + number + text.substring(gap + 2));
  }

  public void say(String text) {
    report(PanelEvent.Kind.MESSAGE, 0, text, null);
    // Walking along a sign prints it at every step.
    if (!waiting.contains(text)) {
      if (overtaken) {
        next();
      }
      if (waiting.size() == MOST_WAITING) {
        waiting.remove(1);
      }
      waiting.add(text);
    }
  }

  /** The player has acted on the message that is showing, so it need not hold up the next. */
  public void overtake() {
    overtaken = shownFor > 0;
  }

  public void setStatus(Notice notice) {
    status = words(notice);
    report(PanelEvent.Kind.STATUS, 0, status, null);
  }

  public void clearMessages() {
    waiting.clear();
    shownFor = 0;
    overtaken = false;
  }

  public void report(PanelEvent.Kind kind, int number, String text, @Nullable LiveItem item) {
    if (events.size() < MOST_EVENTS) {
      events.add(new PanelEvent(kind, number, text, item));
    }
  }

  public void tick() {
    if (!waiting.isEmpty()
        && ++shownFor >= Math.max(SHORTEST_MESSAGE, TICKS_PER_CHARACTER * line().length())) {
      next();
    }
  }

  private void next() {
    waiting.remove(0);
    shownFor = 0;
    overtaken = false;
  }
}
