package flatshade.freescape.games.darkside;

import flatshade.engine.state.Fixed;
import flatshade.freescape.core.Rules;
import flatshade.freescape.core.Simulation;
import flatshade.freescape.core.Title;
import flatshade.freescape.core.WorldSettings;

/** What shared code needs to know of Dark Side. */
@Fixed
public final class DarkSideTitle implements Title {

  @Override
  public String name() {
    return "dark-side";
  }

  @Override
  public Rules newRules(Simulation simulation) {
    return new DarkSide(simulation);
  }

  @Override
  public WorldSettings defaults() {
    return new WorldSettings(0, 2, 2, 2, 2, 7, 2);
  }

  @Override
  public boolean experimental() {
    return true;
  }
}
