package flatshade.freescape.core;

import flatshade.engine.state.Fixed;
import flatshade.freescape.core.panel.Notice;
import java.util.ArrayList;
import java.util.List;

/** A way in which a game can end. A {@link Title} may add its own. */
@Fixed
public final class Ending {
  public static final Ending WON = new Ending("won", "freescape.panel.won");
  public static final Ending SHIELD = new Ending("shield", "freescape.panel.out-of-shield");
  public static final Ending ENERGY = new Ending("energy", "freescape.panel.out-of-energy");
  public static final Ending TIME = new Ending("time", "freescape.panel.out-of-time");
  public static final Ending FALL = new Ending("fall", "freescape.panel.fatal-fall");
  public static final Ending CRUSHED = new Ending("crushed", "freescape.panel.crushed");
  public static final Ending LOST = new Ending("lost", "freescape.panel.lost");

  public static final List<Ending> COMMON = List.of(WON, SHIELD, ENERGY, TIME, FALL, CRUSHED, LOST);

  private final String key;
  private final Notice notice;

  public Ending(String key, String noticeId) {
    this.key = key;
    notice = new Notice(noticeId);
  }

  /** Every ending that a game has. */
  public static List<Ending> of(Title title) {
    List<Ending> all = new ArrayList<>(COMMON);
    all.addAll(title.endings());
    return all;
  }

  /** Its name for programs, as the jar prints it. */
  public String key() {
    return key;
  }

  public Notice notice() {
    return notice;
  }

  @Override
  public String toString() {
    return key;
  }
}
