package flatshade.freescape.games.eclipse;

import flatshade.engine.state.Fixed;
import flatshade.freescape.core.Rules;
import flatshade.freescape.core.Simulation;
import flatshade.freescape.core.Title;
import flatshade.freescape.core.WorldSettings;
import java.util.List;

/** What shared code needs to know of the Total Eclipse games. */
@Fixed
public final class TotalEclipseTitle implements Title {
  private static final List<Integer> STEPS = List.of(30, 60, 240);
  private static final List<Integer> TURNS = List.of(5, 10, 15);

  @Override
  public String name() {
    return "total-eclipse";
  }

  @Override
  public Rules newRules(Simulation simulation) {
    return new TotalEclipse(simulation);
  }

  @Override
  public WorldSettings defaults() {
    return new WorldSettings(0, 2, 2, 1, 2, 1, 2);
  }

  @Override
  public boolean experimental() {
    return true;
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
  public List<Integer> turns() {
    return TURNS;
  }
}
