package flatshade.freescape;

import flatshade.engine.BadInput;
import flatshade.engine.play.Command;
import flatshade.engine.play.Game;
import flatshade.engine.play.Setup;
import flatshade.engine.play.StateHash;
import flatshade.engine.script.Instruction;
import flatshade.engine.script.Script;
import flatshade.engine.state.Ledger;
import flatshade.engine.state.Snapshot;
import flatshade.engine.state.Stateful;
import flatshade.engine.world.Animation;
import flatshade.engine.world.Area;
import flatshade.engine.world.Item;
import flatshade.engine.world.World;
import flatshade.freescape.core.PlayerAction;
import flatshade.freescape.core.Simulation;
import flatshade.freescape.core.Style;
import flatshade.freescape.styles.classic.Classic;
import flatshade.freescape.styles.modern.Modern;
import java.util.List;

/** A Freescape game played in real time, in either style. */
public final class FreescapeGame implements Game, Stateful {
  public static final List<String> STYLES = List.of("modern", "classic");

  private final Simulation simulation;
  private final Classic classic;
  private final List<Style> styles;
  private int current;
  private int ticks;
  private int ticksOver;
  private boolean switchHeld;

  private FreescapeGame(Simulation simulation, boolean inClassic) {
    this.simulation = simulation;
    classic = new Classic(simulation);
    styles = List.of(new Modern(simulation), classic);
    current = inClassic ? 1 : 0;
    style().begin();
  }

  /**
   * A new game. The setup may give a {@code style}, a {@code seed}, a {@code character}, and an
   * {@code area} and {@code entrance} to start at, each by id or by name. With {@code at}, the eye
   * starts at X,Y,Z in cells, which a heading and a pitch may follow.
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

  Classic classic() {
    return classic;
  }

  @Override
  public String rules() {
    return "freescape/5";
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
      simulation.rules().hold(command.buttons());
      style().control(command);
    }
    simulation.tick(style());
    if (simulation.over() && !ended()) {
      if (ticksOver == 0) {
        simulation.announceEnding();
      }
      simulation.rules().playOut(ticksOver++);
      if (ended()) {
        simulation.showEndScene();
      }
    }
  }

  @Override
  public boolean ended() {
    return ticksOver >= simulation.rules().lastLookTicks();
  }

  @Override
  public void addTo(StateHash hash) {
    sync(hash.add(simulation.seed()));
  }

  @Override
  public void sync(Ledger ledger) {
    current = ledger.entry("style", current, 0, styles.size() - 1);
    ticks = ledger.count("ticks", ticks);
    ticksOver = ledger.count("ticks-over", ticksOver);
    switchHeld = ledger.flag("switch-held", switchHeld);
    simulation.sync(ledger);
    ledger.each(styles);
  }

  /** The whole game as it is now, even in mid-script. Unlike a save, it is tied to one build. */
  public byte[] snapshot() {
    return Snapshot.of(this, identity());
  }

  /**
   * Goes back, or on, to a snapshot of any game with the same world and seed.
   *
   * @throws BadInput with the game as it was, if the bytes are damaged or of another game
   */
  public void restore(byte[] snapshot) {
    Snapshot.restore(this, identity(), snapshot);
    simulation.restored();
  }

  private int identity() {
    World world = simulation.world();
    StateHash hash =
        new StateHash().add(rules()).add(world.rules()).add(world.name()).add(simulation.seed());
    for (Area area : world.areas()) {
      for (Item item : area.items()) {
        hash.add(area.id()).add(item.id());
        for (int axis = 0; axis < 3; axis++) {
          hash.add(item.position().on(axis)).add(item.size().on(axis));
        }
        if (item instanceof Animation animation) {
          hash.add(animation.legs().size()).add(animation.members().size());
        }
      }
    }
    for (Script script : simulation.state().allScripts()) {
      for (Instruction step : script.instructions()) {
        hash.add(step.opcode().code()).add(step.first()).add(step.second());
      }
    }
    return hash.toString().hashCode();
  }
}
