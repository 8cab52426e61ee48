package flatshade.cli.stackmates;

import flatshade.cli.io.Output;
import flatshade.engine.BadInput;
import flatshade.stackmates.pad.Build;
import flatshade.stackmates.pad.Slots;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "pad", description = "Show what the crates on a Stackmates pad merge into.")
public final class PadCommand implements Callable<Integer> {
  private static final List<String> CORNERS =
      List.of("north-west", "north-east", "south-east", "south-west");

  private record Merged(String recipe, int slots, int turns) {}

  private record Report(int pad, List<Merged> builds) {}

  @Mixin private final Output output = new Output();

  @Parameters(
      arity = "1..*",
      paramLabel = "BYTE",
      description = "A pad, such as 0b0001_0001, 0x11 or 17. The low nibble is the bottom layer.")
  private final List<String> bytes = new ArrayList<>();

  @Override
  public Integer call() {
    for (int pad : bytes.stream().map(PadCommand::parse).toList()) {
      if (output.wantsJson()) {
        output.json(new Report(pad, Build.on(pad).stream().map(PadCommand::describe).toList()));
      } else {
        draw(pad);
      }
    }
    return 0;
  }

  private static Merged describe(Build build) {
    return new Merged(build.recipe().id(), build.slots(), build.turns());
  }

  private static int parse(String text) {
    String digits = text.strip().replace("_", "").toLowerCase(Locale.ROOT);
    int radix = digits.startsWith("0b") ? 2 : digits.startsWith("0x") ? 16 : 10;
    int pad;
    try {
      pad = Integer.parseUnsignedInt(radix == 10 ? digits : digits.substring(2), radix);
    } catch (NumberFormatException notANumber) {
      pad = -1;
    }
    if (pad < 0 || pad > Slots.FULL) {
      throw new BadInput("\"" + text + "\" is not a byte. Write 0 to 255, as 3, 0x03 or 0b0011.");
    }
    for (int column = 0; column < Slots.COLUMNS; column++) {
      if (Slots.has(pad, column + Slots.COLUMNS) && !Slots.has(pad, column)) {
        throw new BadInput(
            text
                + " has a floating crate: nothing is under the top "
                + CORNERS.get(column)
                + " slot.");
      }
    }
    return pad;
  }

  static String binary(int slots) {
    String bits = Integer.toBinaryString(slots | 1 << Slots.COUNT);
    return "0b" + bits.substring(1, 5) + "_" + bits.substring(5);
  }

  /** Each layer from above with north at the top: a letter for each build, # for a plain crate. */
  private void draw(int pad) {
    output.line(binary(pad));
    output.line("  bottom  top");
    output.line(
        "  %s %s     %s %s".formatted(mark(pad, 0), mark(pad, 1), mark(pad, 4), mark(pad, 5)));
    output.line(
        "  %s %s     %s %s".formatted(mark(pad, 3), mark(pad, 2), mark(pad, 7), mark(pad, 6)));
    for (Build build : Build.on(pad)) {
      output.line(
          "  %s: %s, turned %d degrees"
              .formatted(
                  mark(pad, Integer.numberOfTrailingZeros(build.slots())),
                  build.recipe().id(),
                  90 * build.turns()));
    }
  }

  private static char mark(int pad, int slot) {
    List<Build> builds = Build.on(pad);
    for (int i = 0; i < builds.size(); i++) {
      if (Slots.has(builds.get(i).slots(), slot)) {
        return (char) ('A' + i);
      }
    }
    return Slots.has(pad, slot) ? '#' : '.';
  }
}
