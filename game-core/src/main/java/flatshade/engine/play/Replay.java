package flatshade.engine.play;

import flatshade.engine.BadInput;
import flatshade.engine.messages.Message;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/**
 * A test recording: a setup and the commands that followed. It is tied to the rules that made it,
 * so it is no way to keep a game; saves hold state instead.
 */
public final class Replay implements Iterable<List<Command>> {
  /** The same commands, held for a number of ticks. */
  record Run(int ticks, List<Command> commands) {}

  private final String rules;
  private final Setup setup;
  private final List<Run> runs = new ArrayList<>();
  private int ticks;

  /** An empty recording of a game with these {@link Game#rules} and this setup. */
  public Replay(String rules, Setup setup) {
    this.rules = rules;
    this.setup = setup;
  }

  /** Reads what {@link #toText} wrote. */
  public static Replay parse(String text) {
    return ReplayText.read(text);
  }

  public String toText() {
    return ReplayText.write(this);
  }

  /** Adds one tick's commands. */
  public void add(List<Command> commands) {
    int last = runs.size() - 1;
    if (last >= 0 && runs.get(last).commands().equals(commands)) {
      runs.set(last, new Run(runs.get(last).ticks() + 1, runs.get(last).commands()));
      ticks++;
    } else {
      add(new Run(1, new ArrayList<>(commands)));
    }
  }

  void add(Run run) {
    runs.add(run);
    ticks += run.ticks();
  }

  public String rules() {
    return rules;
  }

  public Setup setup() {
    return setup;
  }

  public int ticks() {
    return ticks;
  }

  List<Run> runs() {
    return runs;
  }

  /** Refuses a game whose rules are not those that made this recording. */
  public void checkFits(Game game) {
    if (!game.rules().equals(rules)) {
      throw new BadInput(Message.of("engine.replay.other-rules", rules, game.rules()));
    }
  }

  /** Plays the recording into a game newly started from {@link #setup}, until either ends. */
  public void playInto(Game game) {
    checkFits(game);
    Iterator<List<Command>> remaining = iterator();
    while (remaining.hasNext() && !game.ended()) {
      game.tick(remaining.next());
    }
  }

  /** Each tick's commands, in order. */
  @Override
  public Iterator<List<Command>> iterator() {
    return new Iterator<>() {
      private int run;
      private int played;

      @Override
      public boolean hasNext() {
        return run < runs.size();
      }

      @Override
      public List<Command> next() {
        Run current = runs.get(run);
        if (++played == current.ticks()) {
          played = 0;
          run++;
        }
        return current.commands();
      }
    };
  }
}
