package flatshade.stackmates.modes;

import flatshade.engine.play.Setup;
import flatshade.stackmates.rules.Mode;
import java.util.ArrayList;
import java.util.List;

/** The table of modes. */
public final class Modes {
  private Modes() {}

  /** A new one of each, the default first. A mode serves one match only. */
  public static List<Mode> all() {
    return List.of(new LastTeam(), new Posts(), new Roundup(), new BombBall(), new HoldOut());
  }

  public static List<String> ids() {
    List<String> ids = new ArrayList<>();
    for (Mode mode : all()) {
      ids.add(mode.id());
    }
    return ids;
  }

  /** The mode that a setup's {@code mode} names. */
  public static Mode of(Setup setup) {
    List<String> ids = ids();
    return all().get(ids.indexOf(setup.choice("mode", ids.get(0), ids)));
  }
}
