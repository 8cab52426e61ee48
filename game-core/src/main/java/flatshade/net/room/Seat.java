package flatshade.net.room;

import flatshade.engine.play.Command;
import flatshade.net.Buttons;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** One seat's commands on their way into the log, and the bot that stands in when none come. */
final class Seat {
  private static final double IDLE_MILLIS = 250;
  private static final double BOT_MILLIS = 2_000;

  /** A command that is later than this was saved up in a stall, and is no longer meant. */
  private static final int STALE_TICKS = 30;

  private record Timed(int tick, Command command) {}

  final int index;
  final int team;

  private final Buttons buttons;
  private final Deque<Timed> waiting = new ArrayDeque<>();
  private @Nullable Member owner;
  private Command last = Command.IDLE;
  private int nextTick;
  private double heardAt;

  /** Whether the game has this seat in a person's hands, as it has every seat that is new. */
  private boolean manned = true;

  Seat(int index, int team, Buttons buttons) {
    this.index = index;
    this.team = team;
    this.buttons = buttons;
  }

  @Nullable Member owner() {
    return owner;
  }

  /** Changes hands. A bot plays until the new owner is heard, or has been silent since a time. */
  void give(@Nullable Member member, double silentSince) {
    owner = member;
    heardAt = silentSince;
    nextTick = 0;
    waiting.clear();
  }

  /** Takes a command, unless it is stale or a repeat. Says whether it was taken. */
  boolean offer(int tick, Command command, int openTick, double now) {
    if (tick < nextTick || tick < openTick - STALE_TICKS) {
      return false;
    }
    nextTick = tick + 1;
    heardAt = now;
    waiting.add(new Timed(tick, buttons.clamp(command)));
    return true;
  }

  /** The seat's command for a tick that closes now. */
  Command close(int tick, double now) {
    if (owner == null || !owner.canPlay()) {
      heardAt = Double.NEGATIVE_INFINITY;
    }
    boolean present = now - heardAt < BOT_MILLIS;
    if (present != manned) {
      manned = present;
      last = Command.IDLE;
      return Command.press(present ? buttons.join() : buttons.leave());
    }
    if (!present) {
      waiting.clear();
    }
    boolean silent = waiting.isEmpty() && now - heardAt >= IDLE_MILLIS;
    last = silent ? Command.IDLE : latestDue(tick);
    return last;
  }

  /**
   * Late commands fold into the newest, but never across a press, nor across a release that the
   * next one would undo. What is left over goes into the ticks that follow.
   */
  private Command latestDue(int tick) {
    Command chosen = last;
    while (!waiting.isEmpty() && waiting.getFirst().tick() <= tick) {
      Timed next = waiting.getFirst();
      int pressed = chosen.buttons() & ~last.buttons();
      int released = last.buttons() & ~chosen.buttons();
      boolean keepsEdges = pressed == 0 && !next.command().has(released);
      if (!keepsEdges && next.tick() >= tick - STALE_TICKS) {
        break;
      }
      chosen = waiting.removeFirst().command();
    }
    return chosen;
  }
}
