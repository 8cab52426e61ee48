package flatshade.freescape.core.panel;

import flatshade.engine.messages.Message;
import flatshade.engine.world.LiveItem;
import flatshade.engine.world.Row;
import flatshade.engine.world.World;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a game has to say and play. Nothing here affects the game. */
public final class Panel {
  private static final int SHORTEST_MESSAGE_TICKS = 50;
  private static final int TICKS_PER_CHARACTER = 3;
  private static final int MOST_WAITING = 6;
  private static final int HARM_TICKS = 40;

  /** A script that loops can ask for any number of sounds and messages at once. */
  private static final int MOST_EVENTS = 256;

  private final Map<String, String> rewordings = new LinkedHashMap<>();
  private final List<PanelEvent> events = new ArrayList<>();
  private final List<Message> waiting = new ArrayList<>();
  private Message status = Message.NONE;
  private int shownFor;
  private int readingTicks;
  private boolean overtaken;
  private int queuedSound;
  private Message harm = Message.NONE;
  private int harmTicksLeft;

  public Panel(World world) {
    for (Row row : Row.all(world.rows(), "says")) {
      rewordings.put(row.text(0), row.text(1));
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
  public Message line() {
    return waiting.isEmpty() ? status : waiting.get(0);
  }

  public Message status() {
    return status;
  }

  /** What has just hurt the player, for as long as that takes to read; otherwise nothing. */
  public Message harm() {
    return harmTicksLeft > 0 ? harm : Message.NONE;
  }

  public void noteHarm(Message cause) {
    harm = cause;
    harmTicksLeft = HARM_TICKS;
  }

  /** A notice in this world's words. */
  public Message words(Notice notice, int number) {
    String text = rewordings.get(notice.key());
    return text == null ? Message.of(notice.id(), number) : Message.verbatim(text, number);
  }

  public void sound(int number) {
    if (number != 0) {
      report(PanelEvent.Kind.SOUND, number, null);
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
    say(notice, 0);
  }

  public void say(Notice notice, int number) {
    say(words(notice, number));
  }

  public void say(Message message) {
    add(new PanelEvent(PanelEvent.Kind.MESSAGE, 0, message, null));
    // Walking along a sign prints it at every step.
    if (!waiting.contains(message)) {
      if (overtaken) {
        next();
      }
      if (waiting.size() == MOST_WAITING) {
        waiting.remove(1);
      }
      waiting.add(message);
    }
  }

  public void showPage(List<String> lines) {
    add(new PanelEvent(PanelEvent.Kind.PAGE, 0, Message.verbatim(String.join("\n", lines)), null));
  }

  /** The player has acted on the message that is showing, so it need not hold up the next. */
  public void overtake() {
    overtaken = shownFor > 0;
  }

  public void setStatus(Notice notice) {
    status = words(notice, 0);
    add(new PanelEvent(PanelEvent.Kind.STATUS, 0, status, null));
  }

  public void clearMessages() {
    waiting.clear();
    shownFor = 0;
    overtaken = false;
  }

  /** Drops all that was said, since it belongs to another course of events. */
  public void clear() {
    clearMessages();
    status = Message.NONE;
    queuedSound = 0;
    harmTicksLeft = 0;
  }

  public void report(PanelEvent.Kind kind, int number, @Nullable LiveItem item) {
    add(new PanelEvent(kind, number, Message.NONE, item));
  }

  public void tick() {
    harmTicksLeft = Math.max(0, harmTicksLeft - 1);
    if (waiting.isEmpty()) {
      return;
    }
    if (shownFor == 0) {
      readingTicks =
          Math.max(SHORTEST_MESSAGE_TICKS, TICKS_PER_CHARACTER * line().toString().length());
    }
    if (++shownFor >= readingTicks) {
      next();
    }
  }

  private void add(PanelEvent event) {
    if (events.size() < MOST_EVENTS) {
      events.add(event);
    }
  }

  private void next() {
    waiting.remove(0);
    shownFor = 0;
    overtaken = false;
  }
}
