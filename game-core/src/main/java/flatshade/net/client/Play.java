package flatshade.net.client;

import flatshade.engine.math.Numbers;
import flatshade.engine.play.Game;
import flatshade.engine.play.Replay;
import flatshade.net.Clock;
import flatshade.net.Desync;
import flatshade.net.Limits;
import flatshade.net.wire.CommandLog;
import flatshade.net.wire.Down;
import flatshade.net.wire.Row;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A round at one page, as two games. The confirmed game plays what the room has closed. The shown
 * game is a copy of it, played on with this page's own commands and everyone else's last.
 */
public final class Play<G extends Game, E> {
  public static final int USUAL_DELAY = 2;
  public static final int LONGEST_DELAY = 6;

  /** Deeper prediction than this raises the input delay. */
  public static final int EASY_DEPTH = 8;

  /** At this depth the picture is held. */
  public static final int DEEPEST = 15;

  /** Keeps well within what the room accepts, however stale this page's news of it is. */
  private static final int MOST_AHEAD = Limits.TICKS_AHEAD - 10;

  private static final double SLICE_MILLIS = 30;
  private static final int SLICE_TICKS = 2_000;

  /** With no frame for this long, the page is out of sight even if it has not said so. */
  private static final double UNWATCHED_MILLIS = 1_000;

  /** What the page should tell its player. */
  public enum State {
    /** Before the first tick. */
    STARTING,
    /** Playing the log without showing it: after a late join, an absence or a desync. */
    CATCHING_UP,
    PLAYING,
    /** The room's ticks come too late to guess any further. */
    HELD,
    ENDED,
    /** This page's game drifted twice, and bots have its seats. See {@link Play#desync}. */
    OUT_OF_STEP
  }

  private final Clock clock;
  private final Feed feed;
  private final Adapter<G, E> adapter;
  private final Confirmed<G> confirmed;
  private final G shown;
  private final Once<E> once;

  /** The rows that were guessed, by tick. */
  private final Row[] guesses = new Row[DEEPEST + 1];

  private State state = State.STARTING;

  /** Whether the confirmed game has gone its own way, so that the shown one must jump to it. */
  private boolean adrift;

  private double framedAt;
  private double slicedAt;
  private double position;
  private int chosenDelay = USUAL_DELAY;
  private int delay = USUAL_DELAY;
  private int rollbacks;
  private int desyncs;
  private @Nullable Desync desync;

  Play(Clock clock, Feed feed, Adapter<G, E> adapter) {
    this.clock = clock;
    this.feed = feed;
    this.adapter = adapter;
    confirmed = new Confirmed<>(clock, feed, adapter);
    shown = adapter.start();
    once = new Once<>(adapter);
    framedAt = clock.millis();
  }

  /** Brings the shown game up to now, with at most one rollback. */
  public void frame(Viewer viewer) {
    framedAt = clock.millis();
    obeyVerdict();
    if (state == State.OUT_OF_STEP || !(feed.pace.isKnown() || feed.isOver())) {
      return;
    }
    boolean seated = !feed.seats.isEmpty();
    adjustDelay();
    position = feed.pace.isKnown() ? feed.pace.advance(framedAt, seated) : feed.closed + delay;
    int due = Numbers.floor(position);
    int target = seated ? due - delay : due;
    int reachable = Math.min(target, feed.closed);
    if ((adrift || reachable - shown.ticks() > Pace.JUMP_TICKS) && !catchUp(reachable, viewer)) {
      state = State.CATCHING_UP;
      return;
    }
    correct(viewer);
    if (seated && !feed.isOver()) {
      command(Math.min(due, feed.closed + MOST_AHEAD), viewer);
    }
    advance(target, viewer);
    confirmed.report();
    state = stateWhen(target - shown.ticks() > (seated ? 0 : DEEPEST));
  }

  private State stateWhen(boolean behind) {
    if (confirmed.isOver()) {
      return State.ENDED;
    }
    if (behind) {
      return State.HELD;
    }
    return shown.ticks() == 0 ? State.STARTING : State.PLAYING;
  }

  /** Keeps the confirmed game in step while no frames come. */
  void update(boolean hidden) {
    if (hidden || clock.millis() - framedAt > UNWATCHED_MILLIS) {
      obeyVerdict();
      if (state != State.OUT_OF_STEP) {
        playUnseen(feed.closed);
        confirmed.report();
      }
    }
  }

  private void obeyVerdict() {
    Down.Verdict verdict = feed.verdict;
    feed.verdict = null;
    if (verdict == null || state == State.OUT_OF_STEP) {
      return;
    }
    desync = verdict.desync();
    desyncs++;
    if (verdict.dismissed()) {
      state = State.OUT_OF_STEP;
    } else {
      confirmed.rebuild();
      adrift = true;
    }
  }

  /**
   * Half a tick of slack on the way down keeps the delay from flapping, as each change is a hitch.
   */
  private void adjustDelay() {
    double excess = feed.pace.lead() - EASY_DEPTH;
    int needed = Numbers.floor(excess < delay ? Math.min(excess + 0.5, delay) : excess);
    delay = Math.max(chosenDelay, Math.min(needed, LONGEST_DELAY));
  }

  /** Plays a slice of the way to a tick, and says whether the shown game is there. */
  private boolean catchUp(int tick, Viewer viewer) {
    adrift = true;
    playUnseen(tick);
    if (!confirmed.isOver() && confirmed.ticks() < tick) {
      return false;
    }
    adrift = false;
    once.clear();
    adapter.copy(confirmed.game, shown);
    viewer.jumped();
    return true;
  }

  /** However slow its frames, a page gains on the room, or it would catch up for ever. */
  private void playUnseen(int tick) {
    double now = clock.millis();
    double deadline = now + SLICE_MILLIS;
    double least =
        confirmed.ticks() + 2 * Math.min(now - slicedAt, UNWATCHED_MILLIS) / Limits.TICK_MILLIS;
    slicedAt = now;
    int last = Math.min(tick, confirmed.ticks() + SLICE_TICKS);
    while (confirmed.ticks() < last
        && confirmed.canPlay()
        && (confirmed.ticks() < least || clock.millis() < deadline)) {
      confirmed.play();
      adrift = true;
    }
  }

  /** Confirms the ticks that were guessed, and guesses the rest again from there. */
  private void correct(Viewer viewer) {
    int reached = shown.ticks();
    if (confirmed.ticks() == reached || !confirmed.canPlay()) {
      return;
    }
    once.rewind();
    boolean wrong = false;
    while (confirmed.ticks() < reached && confirmed.canPlay()) {
      Row guess = guesses[confirmed.ticks() % guesses.length];
      confirm();
      wrong |= !guess.commands().equals(confirmed.row.commands());
    }
    rollbacks += wrong ? 1 : 0;
    // Even a right guess is played again, since guessed ticks decide nothing.
    viewer.correcting();
    adapter.copy(confirmed.game, shown);
    while (shown.ticks() < reached && !confirmed.isOver()) {
      guess();
    }
    viewer.corrected();
    if (confirmed.isOver()) {
      show(viewer);
    }
  }

  private void command(int due, Viewer viewer) {
    if (due - feed.next() > Pace.JUMP_TICKS) {
      feed.skipTo(due - 1);
    }
    while (feed.next() < due && !confirmed.isOver()) {
      Row row = Row.IDLE;
      for (int seat : feed.seats) {
        row = row.with(seat, adapter.buttons().clamp(viewer.command(seat)));
      }
      feed.add(row);
      advance(feed.next() - delay, viewer);
    }
    feed.flush();
  }

  private void advance(int target, Viewer viewer) {
    while (shown.ticks() < target && !confirmed.isOver()) {
      if (depth() == 0 && confirmed.canPlay()) {
        confirm();
        shown.tick(confirmed.row.commands());
      } else if (!feed.seats.isEmpty() && !feed.isOver() && depth() < DEEPEST) {
        guess();
      } else {
        return;
      }
      show(viewer);
    }
  }

  private void confirm() {
    confirmed.play();
    once.confirmed(confirmed.ticks(), adapter.events(confirmed.game));
  }

  private void guess() {
    int tick = shown.ticks();
    Row row = depth() == 0 ? confirmed.row : guesses[(tick - 1) % guesses.length];
    Row own = feed.own(tick);
    for (int seat = 0; seat < Limits.SEATS; seat++) {
      Row source = own != null && feed.seats.contains(seat) ? own : row;
      row = row.with(seat, adapter.buttons().clamp(source.get(seat)));
    }
    guesses[tick % guesses.length] = row;
    adapter.guess(shown, row.commands());
    once.guessed(shown.ticks(), adapter.events(shown));
  }

  private void show(Viewer viewer) {
    adapter.present(shown, once.take());
    viewer.ticked();
  }

  public State state() {
    return state;
  }

  /** The game to draw. It is the same object throughout. */
  public G shown() {
    return shown;
  }

  /** The game to take scores and the end from. After a desync it is another object. */
  public G confirmed() {
    return confirmed.game;
  }

  /** The seats that this page commands. They can change in mid-round. */
  public List<Integer> seats() {
    return feed.seats;
  }

  /** How far the frame lies from the shown game's last tick but one (0) to its last (1). */
  public double blend() {
    double target = feed.seats.isEmpty() ? position : position - delay;
    return state == State.PLAYING ? Numbers.clamp(target - shown.ticks(), 0, 1) : 1;
  }

  /** Seconds of countdown that are left. */
  public double startsIn() {
    return Math.max(0, -position) / Limits.TICKS_PER_SECOND;
  }

  /** The share of the round so far that has been played here. */
  public double progress() {
    return feed.closed == 0 ? 1 : Math.min(1, confirmed.ticks() / (double) feed.closed);
  }

  /** How many ticks a command waits before it is shown. */
  public int delay() {
    return delay;
  }

  /** Chooses the least delay, from 0. A long round trip raises it. */
  public void setDelay(int ticks) {
    chosenDelay = Numbers.clamp(ticks, 0, LONGEST_DELAY);
    delay = chosenDelay;
  }

  /** How many of the shown game's ticks are guesses. */
  public int depth() {
    return Math.max(0, shown.ticks() - confirmed.ticks());
  }

  /** How many frames have found a guess wrong. */
  public int rollbacks() {
    return rollbacks;
  }

  public int desyncs() {
    return desyncs;
  }

  /** The latest. */
  public @Nullable Desync desync() {
    return desync;
  }

  /** The confirmed game's last 20 hashes, by tick. */
  public Map<Integer, String> checks() {
    return confirmed.checks();
  }

  /** The round as far as it is confirmed; for a page that is out of step, up to the desync. */
  public Replay replay() {
    Replay replay = new Replay(shown.rules(), adapter.setup());
    int ticks = state == State.OUT_OF_STEP && desync != null ? desync.tick() : confirmed.ticks();
    CommandLog.Cursor rows = feed.log.fromStart();
    while (replay.ticks() < Math.min(ticks, feed.log.ticks())) {
      replay.add(rows.next().commands());
    }
    return replay;
  }
}
