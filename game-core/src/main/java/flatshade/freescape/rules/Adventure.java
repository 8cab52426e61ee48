package flatshade.freescape.rules;

import flatshade.engine.play.Command;
import flatshade.engine.play.Game;
import flatshade.engine.play.StateHash;
import java.util.List;

/** An expedition played in real time, in any of a list of styles. */
public final class Adventure implements Game {
  /** How long the last view of a game is held before the end scene. */
  private static final int LAST_LOOK = 75;

  private final Expedition expedition;
  private final List<Style> styles;
  private int current;
  private int ticks;
  private int ticksOver;
  private boolean switchHeld;

  /** {@link Action#SWITCH_STYLE} moves on to the next of the styles. */
  public Adventure(Expedition expedition, List<Style> styles, int first) {
    this.expedition = expedition;
    this.styles = styles;
    current = first;
    style().begin();
  }

  public Expedition expedition() {
    return expedition;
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
    return Expedition.TICKS_PER_SECOND;
  }

  @Override
  public int ticks() {
    return ticks;
  }

  /** Afterwards the panel's events are those of this tick. */
  @Override
  public void tick(List<Command> commands) {
    Command command = commands.isEmpty() ? Command.IDLE : commands.get(0);
    expedition.panel().clearEvents();
    ticks++;
    boolean switching = command.has(Action.SWITCH_STYLE.bit());
    if (switching && !switchHeld) {
      current = current + 1 < styles.size() ? current + 1 : 0;
      style().begin();
    }
    switchHeld = switching;
    if (expedition.takesInput()) {
      style().control(command);
    }
    expedition.tick(style());
    if (expedition.over() && !ended()) {
      if (ticksOver == 0) {
        expedition.announceEnding();
      }
      if (++ticksOver == LAST_LOOK) {
        expedition.showEndScene();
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
    expedition.addTo(hash);
    style().addTo(hash);
  }
}
