package flatshade.freescape;

import flatshade.engine.play.Command;
import flatshade.engine.play.Game;
import flatshade.engine.play.Setup;
import flatshade.engine.play.StateHash;
import flatshade.engine.world.World;
import flatshade.freescape.core.PlayerAction;
import flatshade.freescape.core.Simulation;
import flatshade.freescape.core.Style;
import flatshade.freescape.styles.classic.Classic;
import flatshade.freescape.styles.modern.Modern;
import java.util.List;

/** A Freescape game played in real time, in either style. */
public final class FreescapeGame implements Game {
  public static final List<String> STYLES = List.of("modern", "classic");

  /** How long the last view of a game is held before the end scene. */
  private static final int LAST_LOOK = 75;

  private final Simulation simulation;
  private final List<Style> styles;
  private int current;
  private int ticks;
  private int ticksOver;
  private boolean switchHeld;

  private FreescapeGame(Simulation simulation, boolean classic) {
    this.simulation = simulation;
    styles = List.of(new Modern(simulation), new Classic(simulation));
    current = classic ? 1 : 0;
    style().begin();
  }

  /**
   * A new game. The setup may give a {@code style}, a {@code seed}, and an {@code area} and {@code
   * entrance} to start at, each by id or by name. With {@code at}, the eye starts at X,Y,Z in
   * cells, which a heading and a pitch may follow.
   *
   * @throws BadInput if the world cannot be played, or lacks what the setup names
   */
  public static FreescapeGame start(Setup setup, World world) {
    Simulation simulation = Titles.start(world, setup.number("seed", 0, 0, Integer.MAX_VALUE));
    StartingPlace.apply(setup, simulation);
    return resume(simulation, setup.choice("style", "modern", STYLES).equals("classic"));
  }

  /** Carries on from a simulation, such as one that was saved. */
  public static FreescapeGame resume(Simulation simulation, boolean classic) {
    return new FreescapeGame(simulation, classic);
  }

  public Simulation simulation() {
    return simulation;
  }

  public Style style() {
    return styles.get(current);
  }

  @Override
  public String rules() {
    return "freescape/2";
  }

  @Override
  public int ticksPerSecond() {
    return Simulation.TICKS_PER_SECOND;
  }

  @Override
  public int ticks() {
    return ticks;
  }

  /** Afterwards the panel's events are those of this tick. */
  @Override
  public void tick(List<Command> commands) {
    Command command = commands.isEmpty() ? Command.IDLE : commands.get(0);
    simulation.panel().clearEvents();
    ticks++;
    boolean switching = command.has(PlayerAction.SWITCH_STYLE.bit());
    if (switching && !switchHeld) {
      current = current + 1 < styles.size() ? current + 1 : 0;
      style().begin();
    }
    switchHeld = switching;
    if (simulation.takesInput()) {
      style().control(command);
    }
    simulation.tick(style());
    if (simulation.over() && !ended()) {
      if (ticksOver == 0) {
        simulation.announceEnding();
      }
      if (++ticksOver == LAST_LOOK) {
        simulation.showEndScene();
      }
    }
  }

  @Override
  public boolean ended() {
    return ticksOver >= LAST_LOOK;
  }

  @Override
  public void addTo(StateHash hash) {
    hash.add(current).add(ticksOver).add(switchHeld);
    simulation.addTo(hash);
    style().addTo(hash);
  }
}
