package flatshade.freescape.games.plain;

import flatshade.engine.script.MissingObject;
import flatshade.engine.state.Fixed;
import flatshade.engine.world.Row;
import flatshade.engine.world.World;
import flatshade.engine.world.text.syntax.Vocabulary;
import flatshade.freescape.core.Rules;
import flatshade.freescape.core.Simulation;
import flatshade.freescape.core.Title;
import flatshade.freescape.core.WorldSettings;
import flatshade.freescape.core.panel.Notice;
import java.util.List;

/**
 * What shared code needs to know of the plain rules.
 *
 * @param throwsRocks in place of firing a laser
 */
@Fixed
public record PlainTitle(boolean throwsRocks) implements Title {
  public static final String NAME = "plain";
  static final String GOAL = "goal";

  private static final String ROCKS = "throws-rocks";
  private static final List<Integer> STEPS = List.of(16, 64, 128);

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public Rules newRules(Simulation simulation) {
    return new Plain(simulation);
  }

  @Override
  public Title asAskedBy(World world) {
    return new PlainTitle(Row.first(world.rows(), ROCKS) != null);
  }

  @Override
  public WorldSettings defaults() {
    return new WorldSettings(0, 2, 2, 1, 63, 1, 2);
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
  public List<Integer> steps() {
    return STEPS;
  }

  @Override
  public List<Notice> notices() {
    return List.of(Plain.TOO_FAR);
  }

  @Override
  public List<String> worldRows() {
    return List.of(Vocabulary.GAUGE, Vocabulary.THING, GOAL, ROCKS);
  }

  @Override
  public List<String> areaRows() {
    return List.of(GOAL);
  }
}
