package flatshade.freescape;

import flatshade.engine.world.LiveItem;
import flatshade.engine.world.World;
import flatshade.engine.world.text.WorldText;
import flatshade.freescape.core.Player;
import flatshade.freescape.core.Simulation;
import flatshade.freescape.styles.classic.Classic;
import java.util.Objects;

/** Small worlds for tests to play in, and the insides of a game that the public API leaves out. */
public final class Situation {
  /** A floor one cell thick, and an entrance in the middle of it that faces north. */
  public static final String GROUND =
      "box floor at 0 0 0 size 127 1 127 colour grey; entrance way-in at 64 1 64\n";

  private Situation() {}

  public static World world(String rules, String text) {
    return WorldText.parse("test.world", "flatshade 1\nrules " + rules + "\n" + text);
  }

  /** Driller's rules in an area called yard that has {@link #GROUND} and these contents. */
  public static Playthrough yard(String contents) {
    return yard(contents, "");
  }

  public static Playthrough yard(String contents, String restOfWorld) {
    return of("driller", contents, restOfWorld);
  }

  public static Playthrough of(String rules, String contents, String restOfWorld) {
    return Playthrough.start(
        world(rules, "area yard {\n" + GROUND + contents + "\n}\n" + restOfWorld));
  }

  public static Simulation inside(Playthrough game) {
    return game.game().simulation();
  }

  public static Player player(Playthrough game) {
    return inside(game).player();
  }

  public static Classic classic(Playthrough game) {
    return game.game().classic();
  }

  public static LiveItem item(Playthrough game, String name) {
    return Objects.requireNonNull(inside(game).state().find(game.areaId(), game.object(name).id()));
  }
}
