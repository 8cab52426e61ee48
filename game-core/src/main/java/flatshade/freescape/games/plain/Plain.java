package flatshade.freescape.games.plain;

import flatshade.engine.math.Numbers;
import flatshade.engine.messages.Message;
import flatshade.engine.script.Instruction;
import flatshade.engine.script.Opcode;
import flatshade.engine.script.Trigger;
import flatshade.engine.state.Fixed;
import flatshade.engine.world.LiveItem;
import flatshade.engine.world.Row;
import flatshade.engine.world.World;
import flatshade.engine.world.text.syntax.Vocabulary;
import flatshade.freescape.core.Ending;
import flatshade.freescape.core.Hints;
import flatshade.freescape.core.Player;
import flatshade.freescape.core.References;
import flatshade.freescape.core.Rules;
import flatshade.freescape.core.Simulation;
import flatshade.freescape.core.panel.Gauge;
import flatshade.freescape.core.panel.Notice;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A game on foot that scripts win and lose. Its gauges are variables and the things that it carries
 * are bits, so it has no state of its own to save.
 */
final class Plain extends Rules {
  static final Notice TOO_FAR = new Notice("freescape.plain.too-far");

  /** From the eye to the nearest part of a thing, in cells before the area's scale. */
  private static final int REACH = 4;

  @Fixed
  private record Thing(int bit, Message label) {}

  @Fixed private final List<GaugeRow> gaugeRows;
  @Fixed private final List<Thing> things = new ArrayList<>();

  Plain(Simulation simulation) {
    super(simulation);
    World world = simulation.world();
    gaugeRows = GaugeRow.allOf(world);
    for (GaugeRow gauge : gaugeRows) {
      state.setVariable(gauge.variable(), gauge.start());
    }
    for (Row row : Row.all(world.rows(), Vocabulary.THING)) {
      String label = row.text(row.values().size() > 1 ? 1 : 0);
      things.add(new Thing(References.bit(world, row, 0), Message.verbatim(label)));
    }
    showDanger();
  }

  private int value(GaugeRow gauge) {
    return state.variable(gauge.variable());
  }

  private void add(GaugeRow gauge, int change) {
    state.setVariable(gauge.variable(), Numbers.clamp(value(gauge) + change, 0, gauge.most()));
  }

  @Override
  public List<Gauge> gauges() {
    List<Gauge> gauges = new ArrayList<>();
    for (GaugeRow gauge : gaugeRows) {
      gauges.add(
          Gauge.of(gauge.name(), gauge.label(), value(gauge), gauge.most())
              .alarming(gauge.isLow(value(gauge))));
    }
    return gauges;
  }

  @Override
  public List<Message> carried() {
    List<Message> labels = new ArrayList<>();
    for (Thing thing : things) {
      if (state.bit(thing.bit)) {
        labels.add(thing.label);
      }
    }
    return labels;
  }

  @Override
  public int panelState() {
    int sum = 0;
    for (int i = 0; i < gaugeRows.size(); i++) {
      sum = 31 * sum + value(gaugeRows.get(i));
    }
    return 31 * sum + progress();
  }

  /** Taking a thing, or using one up, is worth an autosave. */
  @Override
  public int progress() {
    int count = 0;
    for (int i = 0; i < things.size(); i++) {
      count += state.bit(things.get(i).bit) ? 1 : 0;
    }
    return count;
  }

  @Override
  public Message goal() {
    List<String> goals = Hints.now(simulation, PlainTitle.GOAL);
    return goals.isEmpty() ? Message.NONE : Message.verbatim(goals.get(0));
  }

  @Override
  public Message warning() {
    for (int i = 0; i < gaugeRows.size(); i++) {
      if (gaugeRows.get(i).isLow(value(gaugeRows.get(i)))) {
        return Message.of("freescape.plain.low", gaugeRows.get(i).label());
      }
    }
    return Message.NONE;
  }

  @Override
  protected List<Message> causeOfLoss() {
    Message cause = exhausted();
    return cause == null ? List.of() : List.of(cause);
  }

  private @Nullable Message exhausted() {
    for (int i = 0; i < gaugeRows.size(); i++) {
      if (gaugeRows.get(i).fatal() != null && value(gaugeRows.get(i)) == 0) {
        return gaugeRows.get(i).fatal();
      }
    }
    return null;
  }

  @Override
  protected void entered(boolean firstVisit) {}

  @Override
  protected void tick(int clock) {
    if (clock % Simulation.TICKS_PER_SECOND == 0) {
      for (GaugeRow gauge : gaugeRows) {
        add(gauge, gauge.drift(clock));
      }
      afterScripts();
      askForPass(Trigger.TIMER);
    }
  }

  /** A gauge stops at its ends, where any other variable would wrap round. */
  @Override
  protected void beforeInstruction(Instruction instruction) {
    for (int i = 0; i < gaugeRows.size(); i++) {
      GaugeRow gauge = gaugeRows.get(i);
      add(gauge, 0);
      if (instruction.first() == gauge.variable() && instruction.opcode() == Opcode.DECVAR) {
        state.setVariable(gauge.variable(), Math.max(1, value(gauge)));
      } else if (instruction.first() == gauge.variable() && instruction.opcode() == Opcode.INCVAR) {
        state.setVariable(gauge.variable(), Math.min(gauge.most() - 1, value(gauge)));
      }
    }
  }

  @Override
  protected void afterScripts() {
    for (int i = 0; i < gaugeRows.size(); i++) {
      add(gaugeRows.get(i), 0);
    }
    showDanger();
    if (exhausted() != null) {
      end(Ending.LOST);
    }
  }

  /** Shared code judges danger by energy and shield, so they follow the lowest fatal gauges. */
  private void showDanger() {
    int energy = Player.FULL;
    int shield = Player.FULL;
    for (int i = 0; i < gaugeRows.size(); i++) {
      GaugeRow gauge = gaugeRows.get(i);
      int share = gauge.fatal() == null ? Player.FULL : Player.FULL * value(gauge) / gauge.most();
      if (gauge.takesHarm() && gauge.drains() == 0) {
        shield = Math.min(shield, share);
      } else {
        energy = Math.min(energy, share);
      }
    }
    setGauges(energy, shield);
  }

  @Override
  protected boolean use(@Nullable LiveItem item) {
    if (item == null) {
      return false;
    }
    boolean near =
        item.distanceFrom(player.x(), player.y(), player.z()) <= REACH * state.area().scale();
    if (!near && item.script().answers(Trigger.USE)) {
      simulation.panel().say(TOO_FAR);
    }
    return near;
  }

  @Override
  protected void addShield(int change, Message cause) {
    for (GaugeRow gauge : gaugeRows) {
      if (gauge.takesHarm()) {
        add(gauge, change);
        if (change < 0) {
          simulation.panel().noteHarm(cause);
        }
      }
    }
    afterScripts();
  }

  @Override
  protected void fellTooFar() {
    addShield(-1);
  }

  @Override
  protected void addEnergy(int change) {}
}
