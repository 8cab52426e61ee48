package flatshade.freescape.styles.modern.view;

import flatshade.engine.math.Numbers;
import flatshade.engine.world.LiveItem;
import flatshade.engine.world.Point;
import flatshade.engine.world.Solid;
import java.util.List;

/**
 * Where each present item is drawn, and how solid it looks. Both follow the rules a little behind,
 * so that what the rules do in an instant can be seen to happen.
 *
 * <p>A placement is the three rows of a matrix, in cells; then a presence from 0 to 1, whether it
 * casts a shadow, whether it shines, and its flash.
 */
public final class Placements {
  static final int FLOATS = 16;
  static final int PRESENCE = 12;
  static final int CASTS = 13;
  static final int SHINES = 14;
  static final int FLASH = 15;
  static final double FADE_SECONDS = 0.45;

  /** Roughly how far a moving thing is drawn behind its place. */
  private static final double LAG_SECONDS = 0.03;

  /** The search for twins is cut short after so many things have gone at once. */
  private static final int MOST_TWINS = 100;

  private static final double ARRIVED = 1e-5;

  private List<LiveItem> items = List.of();
  private float[] numbers = new float[0];
  private boolean[] unseen = new boolean[0];
  private int version;
  private int fading;
  private boolean settled;

  /** Do not change the array. */
  public float[] numbers() {
    return numbers;
  }

  /** Changes whenever the numbers do. */
  public int version() {
    return version;
  }

  /** Whether anything is part way between shown and hidden. */
  public boolean anyFading() {
    return fading > 0;
  }

  float get(int item, int field) {
    return numbers[FLOATS * item + field];
  }

  void set(int item, int field, double value) {
    if (numbers[FLOATS * item + field] != (float) value) {
      numbers[FLOATS * item + field] = (float) value;
      version++;
    }
  }

  /** Starts again with everything where it is. */
  void enter(List<LiveItem> present) {
    items = present;
    numbers = new float[FLOATS * present.size()];
    unseen = new boolean[present.size()];
    version++;
    unsettle();
    follow(1, false, true);
  }

  /** Something has changed in the world. */
  void unsettle() {
    settled = false;
  }

  /** Keeps an item from view although the rules show it. This takes no time. */
  void conceal(int item, boolean concealed) {
    if (unseen[item] != concealed) {
      unseen[item] = concealed;
      set(item, PRESENCE, !concealed && items.get(item).visible() ? 1 : 0);
    }
  }

  /**
   * @param fades whether things come and go gradually
   * @param steady whether they do so without a flash
   */
  void follow(double seconds, boolean fades, boolean steady) {
    if (settled) {
      return;
    }
    settled = true;
    fading = 0;
    swapTwins();
    for (int i = 0; i < items.size(); i++) {
      LiveItem item = items.get(i);
      boolean shown = item.visible() && !unseen[i];
      // What vanishes does so where it was, and what appears does not fly in.
      if (shown || get(i, PRESENCE) == 0) {
        move(i, item, get(i, PRESENCE) == 0 ? 1 : seconds / (seconds + LAG_SECONDS));
      }
      double step = fades ? seconds / FADE_SECONDS : 1;
      double presence = Numbers.approach(get(i, PRESENCE), shown ? 1 : 0, step);
      boolean between = presence != (shown ? 1 : 0);
      set(i, PRESENCE, presence);
      set(i, FLASH, !between || steady ? 0 : shown ? 1 - presence : 0.7);
      fading += between ? 1 : 0;
      settled &= !between;
    }
  }

  /** One object often hands over to another where it stands. That should not be seen to happen. */
  private void swapTwins() {
    int going = 0;
    for (int i = 0; i < items.size() && going < MOST_TWINS; i++) {
      LiveItem item = items.get(i);
      if (item.visible() || get(i, PRESENCE) < 1) {
        continue;
      }
      going++;
      for (int other = 0; other < items.size(); other++) {
        LiveItem twin = items.get(other);
        if (twin.visible() && get(other, PRESENCE) == 0 && !unseen[other] && alike(item, twin)) {
          move(other, twin, 1);
          set(other, PRESENCE, 1);
          set(i, PRESENCE, 0);
          break;
        }
      }
    }
  }

  private static boolean alike(LiveItem one, LiveItem other) {
    return one.position().equals(other.position())
        && one.size().equals(other.size())
        && one.item() instanceof Solid first
        && other.item() instanceof Solid second
        && first.materials().equals(second.materials());
  }

  private void move(int index, LiveItem item, double share) {
    for (int field = 0; field < PRESENCE; field++) {
      double entry = item.stance().at(field / 4, field % 4);
      ease(index, field, field % 4 == 3 ? entry / Point.CELL : entry, share);
    }
  }

  private void ease(int index, int field, double wanted, double share) {
    double next = Numbers.lerp(get(index, field), wanted, share);
    boolean there = Math.abs(next - wanted) < ARRIVED * (1 + Math.abs(wanted));
    set(index, field, there ? wanted : next);
    settled &= there;
  }
}
