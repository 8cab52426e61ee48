package flatshade.engine.world;

import flatshade.engine.math.Numbers;
import flatshade.engine.script.Script;
import flatshade.engine.state.Cache;
import flatshade.engine.state.Fixed;
import flatshade.engine.state.Ledger;
import flatshade.engine.state.Stateful;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An animation in a game in progress. Its state is only how far it has got; where its objects are
 * is worked out from that, so no error builds up however long it runs.
 */
public final class LiveAnimation implements Stateful {
  private final LiveItem item;
  private final Animation animation;
  private final int ticksPerSecond;
  @Fixed private final String key;
  @Fixed private final List<LiveItem> members = new ArrayList<>();
  @Fixed private final Point middle;

  /** The stance at the start of each leg, and after the last. */
  @Fixed private final List<Stance> starts = new ArrayList<>();

  private int leg;
  private int ticks;
  private boolean playing;
  @Cache private Stance stance = Stance.AS_WRITTEN;

  /** How far an animation has got, for taking a tick back. */
  public record Progress(int leg, int ticks, boolean playing) {}

  LiveAnimation(LiveItem item, Animation animation, AreaItems area, int ticksPerSecond) {
    this.ticksPerSecond = ticksPerSecond;
    this.item = item;
    this.animation = animation;
    key = "animation." + area.areaId + "." + animation.id();
    playing = animation.running();
    item.join(this);
    for (int id : animation.members()) {
      LiveItem member = area.firstWithId(id);
      if (member != null && isMovable(member.item()) && !members.contains(member)) {
        members.add(member);
        member.join(this);
      }
    }
    middle = middleOf(members);
    starts.add(stance);
    for (int i = 0; i < animation.legs().size(); i++) {
      starts.add(after(i, 1));
    }
  }

  public static boolean isMovable(Item item) {
    return item instanceof Solid || item instanceof Sensor;
  }

  private static Point middleOf(List<LiveItem> members) {
    Point middle = Point.ZERO;
    for (int axis = 0; axis < 3 && !members.isEmpty(); axis++) {
      int low = Integer.MAX_VALUE;
      int high = Integer.MIN_VALUE;
      for (LiveItem member : members) {
        Item each = member.item();
        low = Math.min(low, each.position().on(axis));
        high = Math.max(high, each.position().on(axis) + each.size().on(axis));
      }
      middle = middle.with(axis, (low + high) >> 1);
    }
    return middle;
  }

  public Animation animation() {
    return animation;
  }

  /** Do not change the list. */
  public List<LiveItem> members() {
    return members;
  }

  /** Whether the next tick would take it further. */
  public boolean playing() {
    return playing && item.visible() && leg < animation.legs().size();
  }

  /** Whether the next tick is part of a move. */
  public boolean underWay() {
    Leg current = playing() ? animation.legs().get(leg) : null;
    return current instanceof Leg.Turn
        || (current instanceof Leg.Slide slide && !slide.by().equals(Point.ZERO));
  }

  /** The animation itself, as scripts show and hide it. */
  public LiveItem item() {
    return item;
  }

  /** What this animation alone has done to its objects. */
  public Stance stance() {
    return stance;
  }

  /** The stance in which its last leg leaves them. */
  public Stance finalStance() {
    return starts.get(starts.size() - 1);
  }

  /** The script that it has come to, if any. It goes no further until {@link #passCue}. */
  public @Nullable Script cue() {
    return playing() && animation.legs().get(leg) instanceof Leg.Cue cue ? cue.script() : null;
  }

  public void passCue() {
    nextLeg();
    pose();
  }

  /** Goes on by one tick of its game. */
  public void tick() {
    List<Leg> legs = animation.legs();
    boolean timeLeft = true;
    // Legs that take no time cost none, but once round is the most that a tick can do.
    for (int done = 0; done < legs.size() && playing() && cue() == null; done++) {
      Leg current = legs.get(leg);
      if (timeLeft && ticks < lengthOf(current)) {
        ticks++;
        timeLeft = false;
      }
      if (ticks < lengthOf(current)) {
        break;
      }
      playing = !(current instanceof Leg.Hold);
      nextLeg();
    }
    pose();
  }

  public Progress progress() {
    return new Progress(leg, ticks, playing);
  }

  /** Progress beyond the end, as in a save made before the world was edited, is cut to fit. */
  public void restore(Progress progress) {
    List<Leg> legs = animation.legs();
    int last = animation.repeating() ? Math.max(0, legs.size() - 1) : legs.size();
    leg = Math.min(progress.leg, last);
    ticks = leg < legs.size() ? Math.min(progress.ticks, lengthOf(legs.get(leg))) : 0;
    playing = progress.playing;
    pose();
  }

  @Override
  public void sync(Ledger ledger) {
    Progress listed =
        new Progress(
            ledger.count(key + ".leg", leg),
            ledger.count(key + ".ticks", ticks),
            ledger.flag(key + ".playing", playing));
    if (listed.leg != leg || listed.ticks != ticks || listed.playing != playing) {
      restore(listed);
    }
  }

  void start() {
    playing = true;
  }

  private int lengthOf(Leg each) {
    return each.ticks() * ticksPerSecond / Leg.TICKS_PER_SECOND;
  }

  private void nextLeg() {
    ticks = 0;
    if (++leg == animation.legs().size() && animation.repeating()) {
      leg = 0;
    }
  }

  private void pose() {
    Stance now =
        ticks == 0
            ? starts.get(leg)
            : after(leg, (double) ticks / lengthOf(animation.legs().get(leg)));
    if (!now.equals(stance)) {
      stance = now;
      for (int i = 0; i < members.size(); i++) {
        members.get(i).follow();
      }
    }
  }

  /** The stance after a share of a leg's time. */
  private Stance after(int index, double time) {
    Stance start = starts.get(index);
    Leg current = animation.legs().get(index);
    if (current instanceof Leg.Slide slide && !slide.by().equals(Point.ZERO)) {
      Point by = slide.by();
      double share = slide.pace().made(time);
      return start.shifted(
          new Point(
              Numbers.round(by.x() * share),
              Numbers.round(by.y() * share),
              Numbers.round(by.z() * share)));
    }
    if (current instanceof Leg.Turn turn) {
      Point pivot = turn.pivot() != null ? turn.pivot() : start.place(middle);
      return start.turned(turn.towards(), turn.degrees() * turn.pace().made(time), pivot);
    }
    return start;
  }
}
