package flatshade.freescape.games.driller;

import flatshade.engine.state.Fixed;
import flatshade.engine.world.World;
import flatshade.freescape.core.Rules;
import flatshade.freescape.core.Simulation;
import flatshade.freescape.core.Title;
import flatshade.freescape.core.Verb;
import flatshade.freescape.core.WorldSettings;
import flatshade.freescape.core.panel.Notice;
import java.util.List;

/** What shared code needs to know of Driller. */
@Fixed
public final class DrillerTitle implements Title {
  public static final String NAME = "driller";
  private static final List<Verb> VERBS = List.of(Driller.DRILL, Driller.COLLECT);

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public Rules newRules(Simulation simulation) {
    return new Driller(simulation);
  }

  @Override
  public WorldSettings defaults() {
    return new WorldSettings(14_400, 2, 4, 2, 2, 7, 2);
  }

  @Override
  public List<Verb> verbs() {
    return VERBS;
  }

  @Override
  public List<Notice> notices() {
    return DrillerNotices.ALL;
  }

  @Override
  public List<String> worldRows() {
    return List.of("jet", "probe", "recharge", "safe-bit", "sectors", "start-in-jet");
  }

  @Override
  public List<String> areaRows() {
    return List.of("gas");
  }

  @Override
  public World equip(World world) {
    return StandIns.addTo(world);
  }
}
