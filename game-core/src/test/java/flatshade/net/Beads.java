package flatshade.net;

import flatshade.engine.math.Rng;
import flatshade.engine.play.Command;
import flatshade.engine.play.Game;
import flatshade.engine.play.Setup;
import flatshade.engine.play.StateHash;
import flatshade.net.client.Adapter;
import flatshade.net.client.Viewer;
import flatshade.stackmates.match.Controls;
import flatshade.stackmates.online.OnlineMatch;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;

/**
 * A game that costs nothing and forgets nothing: its state is a hash of every command. Fire shoots,
 * and a shot knocks out the next seat unless that is jumping. Team 0 wins when the time is up.
 */
public final class Beads implements Game {
  /** Something that a seat did, or had done to it. */
  public record Event(String kind, int seat, int tick) {}

  /** Every tick's commands. A copy has none of its original's. */
  public final List<List<Command>> history = new ArrayList<>();

  /** Set to anything else, it makes this game differ from all others. */
  public int drift;

  private final int length;
  private final List<Event> events = new ArrayList<>();
  private List<Command> last = Collections.nCopies(Limits.SEATS, Command.IDLE);
  private int ticks;
  private int sum;
  private int manned = -1;

  Beads(int length) {
    this.length = length;
  }

  public static Plan plan(int ticks, Integer... places) {
    return new Plan(Setup.EMPTY.with("ticks", ticks), 2, List.of(places), "");
  }

  /** A player who looks at nothing. */
  public static Viewer steering(IntFunction<Command> hands) {
    return new Viewer() {
      @Override
      public Command command(int seat) {
        return hands.apply(seat);
      }

      @Override
      public void ticked() {}
    };
  }

  /** A seat's latest command. */
  public Command of(int seat) {
    return last.get(seat);
  }

  public boolean isManned(int seat) {
    return (manned & 1 << seat) != 0;
  }

  /** The commands in which a seat's button went down. */
  public List<Command> presses(int seat, int button) {
    List<Command> presses = new ArrayList<>();
    Command before = Command.IDLE;
    for (List<Command> row : history) {
      if (row.get(seat).has(button) && !before.has(button)) {
        presses.add(row.get(seat));
      }
      before = row.get(seat);
    }
    return presses;
  }

  @Override
  public void tick(List<Command> commands) {
    history.add(commands);
    events.clear();
    ticks++;
    for (int seat = 0; seat < commands.size(); seat++) {
      Command command = commands.get(seat);
      manned = command.has(Controls.LEAVE) ? manned & ~(1 << seat) : manned;
      manned = command.has(Controls.JOIN) ? manned | 1 << seat : manned;
      if (command.has(Controls.FIRE) && !last.get(seat).has(Controls.FIRE)) {
        events.add(new Event("shot", seat, ticks));
        if (!commands.get(seat ^ 1).has(Controls.JUMP)) {
          events.add(new Event("knock-out", seat ^ 1, ticks));
        }
      }
      sum = Rng.mix(sum + command.hashCode() + drift);
    }
    last = commands;
  }

  @Override
  public String rules() {
    return Network.VERSION.rules();
  }

  @Override
  public int ticksPerSecond() {
    return Limits.TICKS_PER_SECOND;
  }

  @Override
  public int ticks() {
    return ticks;
  }

  @Override
  public boolean ended() {
    return ticks >= length;
  }

  @Override
  public void addTo(StateHash hash) {
    hash.add(ticks).add(sum);
  }

  /** Beads for a room. Its guesses hold nothing back, so that the client must. */
  public static final class Rules implements Adapter<Beads, Event> {
    /** The drift that each game starts with. */
    public int drift;

    private final Setup setup;

    public Rules(Round round) {
      setup = round.plan().setup();
    }

    @Override
    public Buttons buttons() {
      return OnlineMatch.BUTTONS;
    }

    @Override
    public Setup setup() {
      return setup;
    }

    @Override
    public Beads start() {
      Beads game = new Beads(setup.number("ticks", Integer.MAX_VALUE, 1, Integer.MAX_VALUE));
      game.drift = drift;
      return game;
    }

    @Override
    public void copy(Beads from, Beads into) {
      into.history.clear();
      into.events.clear();
      into.last = from.last;
      into.ticks = from.ticks;
      into.sum = from.sum;
      into.manned = from.manned;
    }

    @Override
    public void guess(Beads game, List<Command> commands) {
      game.tick(commands);
    }

    @Override
    public List<Event> events(Beads game) {
      return game.events;
    }

    @Override
    public boolean waits(Event event) {
      return event.kind().equals("knock-out");
    }

    @Override
    public boolean same(Event one, Event other) {
      return one.kind().equals(other.kind()) && one.seat() == other.seat();
    }

    @Override
    public void present(Beads game, List<Event> shown) {
      game.events.clear();
      game.events.addAll(shown);
    }

    @Override
    public int winners(Beads game) {
      return 1;
    }
  }
}
