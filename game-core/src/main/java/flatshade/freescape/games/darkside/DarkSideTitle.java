package flatshade.freescape.games.darkside;

import flatshade.engine.state.Fixed;
import flatshade.freescape.core.Ending;
import flatshade.freescape.core.Finale;
import flatshade.freescape.core.Rules;
import flatshade.freescape.core.Simulation;
import flatshade.freescape.core.Title;
import flatshade.freescape.core.WorldSettings;
import flatshade.freescape.core.panel.Notice;
import java.util.List;

/** What shared code needs to know of Dark Side. */
@Fixed
public final class DarkSideTitle implements Title {
  public static final String NAME = "dark-side";

  @Override
  public String name() {
    return NAME;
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
  public String useName() {
    return "jet-pack";
  }

  @Override
  public List<Notice> notices() {
    return DarkSide.NOTICES;
  }

  @Override
  public List<Ending> endings() {
    return DarkSide.ENDINGS;
  }

  @Override
  public List<String> worldRows() {
    return List.of("tanks", Finale.ROW);
  }

  @Override
  public List<String> areaRows() {
    return List.of(Towers.ROW, Pole.ROW);
  }

  @Override
  public boolean experimental() {
    return true;
  }
}
