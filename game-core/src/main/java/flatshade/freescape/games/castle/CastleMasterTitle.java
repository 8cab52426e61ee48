package flatshade.freescape.games.castle;

import flatshade.engine.script.MissingObject;
import flatshade.engine.state.Fixed;
import flatshade.freescape.core.Ending;
import flatshade.freescape.core.Lens;
import flatshade.freescape.core.Rules;
import flatshade.freescape.core.Simulation;
import flatshade.freescape.core.Title;
import flatshade.freescape.core.Verb;
import flatshade.freescape.core.WorldSettings;
import flatshade.freescape.core.panel.Notice;
import java.util.List;

/** What shared code needs to know of the Castle Master games. */
@Fixed
public final class CastleMasterTitle implements Title {
  public static final String NAME = "castle-master";

  private static final Lens LENS = new Lens(192, 112, 40, 32);
  private static final List<Integer> STEPS = List.of(60, 240);
  private static final List<Integer> TURNS = List.of(10);
  private static final List<Verb> VERBS = List.of(Gait.CRAWL.verb, Gait.WALK.verb, Gait.RUN.verb);

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public Rules newRules(Simulation simulation) {
    return new CastleMaster(simulation);
  }

  @Override
  public WorldSettings defaults() {
    return new WorldSettings(0, 2, 2, 1, 2, 1, 0);
  }

  @Override
  public MissingObject missingObject() {
    return MissingObject.FAILS_TESTS;
  }

  @Override
  public boolean onFoot() {
    return true;
  }

  @Override
  public boolean lateEngine() {
    return true;
  }

  @Override
  public boolean throwsRocks() {
    return true;
  }

  @Override
  public List<Verb> verbs() {
    return VERBS;
  }

  @Override
  public List<Integer> steps() {
    return STEPS;
  }

  @Override
  public List<Integer> turns() {
    return TURNS;
  }

  @Override
  public Lens lens() {
    return LENS;
  }

  @Override
  public List<Ending> endings() {
    return List.of(CastleMaster.COLLAPSED, CastleMaster.OVERRUN);
  }

  @Override
  public List<Notice> notices() {
    return CastleNotices.ALL;
  }

  @Override
  public List<String> worldRows() {
    return CastleSettings.ROWS;
  }

  @Override
  public List<String> areaRows() {
    return List.of("no-rock-travel", "skyline");
  }
}
