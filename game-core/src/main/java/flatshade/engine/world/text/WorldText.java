package flatshade.engine.world.text;

import flatshade.engine.BadInput;
import flatshade.engine.script.Script;
import flatshade.engine.world.Area;
import flatshade.engine.world.World;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;

/** Reads and writes world text, which docs/world-format.md describes. */
public final class WorldText {
  static final String MAGIC = "flatshade";
  static final int VERSION = 1;

  private static final int MOST_MEGABYTES = 8;

  /** Enough for a long opening comment. */
  private static final int SNIFFED_BYTES = 1 << 16;

  private WorldText() {}

  /** Whether a file is meant to be world text, even if its first line is missing or misspelt. */
  public static boolean isWorldText(byte[] bytes) {
    String start = TextDecoder.decode(Arrays.copyOf(bytes, Math.min(bytes.length, SNIFFED_BYTES)));
    try {
      String first = Tokenizer.firstWord(start);
      return keywords().contains(first) || !Spelling.nearest(first, List.of(MAGIC)).isEmpty();
    } catch (Mistake notText) {
      return false;
    }
  }

  /** As {@link #parse(String, String)}, for a file in any of the usual encodings. */
  public static World parse(String file, byte[] bytes) {
    return parse(file, decode(file, bytes));
  }

  /**
   * Reads a world.
   *
   * @param file what messages call the text
   * @throws BadInput with the file, line and cause of the first mistake
   */
  public static World parse(String file, String text) {
    Tally tally = new Tally(file);
    World world = new WorldReader(tally, (instruction, origin) -> {}).read(text);
    if (world == null) {
      int more = tally.mistakes().size() - 1;
      throw new BadInput(tally.mistakes().get(0) + (more == 0 ? "" : " (and " + more + " more)"));
    }
    return world;
  }

  /** Text that {@link #parse} reads as an equal world. */
  public static String write(World world) {
    return new WorldWriter(world).text();
  }

  /** One of an area's scripts as readable FCL, in lines. */
  public static String script(World world, Area area, Script script) {
    return scripts(world).apply(area, script);
  }

  /** As {@link #script}, but quicker for many scripts of one world. */
  public static BiFunction<Area, Script, String> scripts(World world) {
    Glossary glossary = new Glossary(world);
    return (area, script) ->
        String.join("\n", new ScriptWriter(glossary, area.id(), script, true).lines());
  }

  /** The words that begin the format's own statements, which no row can use. */
  public static List<String> keywords() {
    return RowReader.reserved();
  }

  static String decode(String file, byte[] bytes) {
    if (bytes.length > MOST_MEGABYTES << 20) {
      throw new BadInput(file + " is over " + MOST_MEGABYTES + " MB, the most for world text.");
    }
    return TextDecoder.decode(bytes);
  }
}
