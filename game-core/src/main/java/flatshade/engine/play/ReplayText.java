package flatshade.engine.play;

import flatshade.engine.BadInput;
import flatshade.engine.math.Numbers;
import flatshade.engine.messages.Message;
import flatshade.engine.text.Split;
import java.util.ArrayList;
import java.util.List;

/**
 * A replay as lines of text. A run is a count of ticks, then six numbers for each seat.
 *
 * <pre>
 * flatshade-replay 1
 * rules chess/2
 * set seed 7
 * run 30 127 0 0 0 0 0
 * end 30
 * </pre>
 */
final class ReplayText {
  private static final String SIGNATURE = "flatshade-replay";
  private static final String VERSION = "1";
  private static final int COMMAND_FIELDS = 6;
  private static final int MOST_SETTINGS = 100;
  private static final int LONGEST_LINE = 10_000;

  /** Over four hours at 60 ticks a second. */
  private static final int MOST_TICKS = 1_000_000;

  private final String text;
  private int position;
  private int lineNumber;
  private String keyword = "";
  private String rest = "";

  private ReplayText(String text) {
    this.text = text;
  }

  static String write(Replay replay) {
    StringBuilder out = new StringBuilder(SIGNATURE + " " + VERSION + "\n");
    out.append("rules ").append(replay.rules()).append('\n');
    for (String name : replay.setup().names()) {
      out.append("set ").append(name).append(' ');
      out.append(replay.setup().text(name, "").replace("%", "%25").replace("\n", "%0A"));
      out.append('\n');
    }
    for (Replay.Run run : replay.runs()) {
      out.append("run ").append(run.ticks());
      for (Command c : run.commands()) {
        int[] fields = {c.moveX(), c.moveZ(), c.aimX(), c.aimY(), c.buttons(), c.argument()};
        for (int field : fields) {
          out.append(' ').append(field);
        }
      }
      out.append('\n');
    }
    return out.append("end ").append(replay.ticks()).append('\n').toString();
  }

  static Replay read(String text) {
    return new ReplayText(text.startsWith("\uFEFF") ? text.substring(1) : text).replay();
  }

  private Replay replay() {
    nextLine();
    if (!keyword.equals(SIGNATURE)) {
      throw new BadInput(Message.of("engine.replay.not-a-replay", SIGNATURE));
    }
    if (!rest.equals(VERSION)) {
      throw fault("engine.replay.other-version");
    }
    nextLine();
    expect("rules");
    String rules = rest;
    Replay replay = new Replay(rules, setup());
    for (; keyword.equals("run"); nextLine()) {
      replay.add(run(MOST_TICKS - replay.ticks()));
    }
    expect("end");
    if (number(rest) != replay.ticks()) {
      throw fault("engine.replay.wrong-total", replay.ticks(), rest);
    }
    return replay;
  }

  private Setup setup() {
    Setup setup = Setup.EMPTY;
    for (int count = 0; nextLine().equals("set"); count++) {
      int space = rest.indexOf(' ');
      if (space < 0 || count == MOST_SETTINGS) {
        throw fault(space < 0 ? "engine.replay.bad-setting" : "engine.replay.many-settings");
      }
      String value = rest.substring(space + 1).replace("%0A", "\n").replace("%25", "%");
      setup = setup.with(rest.substring(0, space), value);
    }
    return setup;
  }

  private Replay.Run run(int ticksLeft) {
    List<Integer> n = numbers();
    if (n.size() % COMMAND_FIELDS != 1) {
      throw fault("engine.replay.bad-run");
    }
    if (n.get(0) < 1 || n.get(0) > ticksLeft) {
      throw fault("engine.replay.bad-length", MOST_TICKS);
    }
    List<Command> commands = new ArrayList<>();
    for (int i = 1; i < n.size(); i += COMMAND_FIELDS) {
      commands.add(
          new Command(
              n.get(i), n.get(i + 1), n.get(i + 2), n.get(i + 3), n.get(i + 4), n.get(i + 5)));
    }
    return new Replay.Run(n.get(0), commands);
  }

  private List<Integer> numbers() {
    List<Integer> numbers = new ArrayList<>();
    for (String word : Split.at(" \t", rest)) {
      numbers.add(number(word));
    }
    return numbers;
  }

  private int number(String word) {
    double value = Numbers.parse(word);
    if (value != Numbers.floor(value)) {
      throw fault("engine.replay.not-a-number");
    }
    return Numbers.floor(value);
  }

  /** Moves to the next line that is not blank, and gives its first word; "" at the end. */
  private String nextLine() {
    String line = "";
    while (line.isEmpty() && position < text.length()) {
      int newline = text.indexOf('\n', position);
      int end = newline < 0 ? text.length() : newline;
      line = text.substring(position, end).trim();
      position = end + 1;
      lineNumber++;
      if (line.length() > LONGEST_LINE && lineNumber > 1 && !line.startsWith("set world ")) {
        throw fault("engine.replay.long-line");
      }
    }
    int space = line.indexOf(' ');
    keyword = space < 0 ? line : line.substring(0, space);
    rest = space < 0 ? "" : line.substring(space + 1);
    return keyword;
  }

  private void expect(String wanted) {
    if (!keyword.equals(wanted)) {
      throw fault(keyword.isEmpty() ? "engine.replay.cut-short" : "engine.replay.expected", wanted);
    }
  }

  private BadInput fault(String cause, Object... arguments) {
    return new BadInput(
        Message.of("engine.replay.at-line", lineNumber, Message.of(cause, arguments)));
  }
}
