package flatshade.freescape.games.eclipse;

import flatshade.engine.state.Fixed;
import flatshade.freescape.core.Ending;
import flatshade.freescape.core.Finale;
import flatshade.freescape.core.Rules;
import flatshade.freescape.core.Simulation;
import flatshade.freescape.core.Title;
import flatshade.freescape.core.WorldSettings;
import flatshade.freescape.core.panel.Notice;
import java.util.List;

/** What shared code needs to know of the Total Eclipse games. */
@Fixed
public final class TotalEclipseTitle implements Title {
  public static final String NAME = "total-eclipse";

  private static final List<Integer> STEPS = List.of(4, 60, 120);
  private static final List<Integer> TURNS = List.of(5, 10, 15);

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public Rules newRules(Simulation simulation) {
    return new TotalEclipse(simulation);
  }

  @Override
  public WorldSettings defaults() {
    return new WorldSettings(2 * 60 * 60, 2, 2, 1, 2, 2, 1);
  }

  @Override
  public String useName() {
    return "rest";
  }

  @Override
  public List<Notice> notices() {
    return TotalEclipse.NOTICES;
  }

  @Override
  public List<Ending> endings() {
    return TotalEclipse.ENDINGS;
  }

  @Override
  public List<String> worldRows() {
    return List.of("water", "sphinx", Finale.ROW);
  }

  @Override
  public List<String> areaRows() {
    return List.of("outdoors", "flicker", EclipseSky.ROW);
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
