package flatshade.engine.world.text;

import flatshade.engine.BadInput;
import flatshade.engine.Spelling;
import flatshade.engine.script.Script;
import flatshade.engine.world.Animation;
import flatshade.engine.world.Area;
import flatshade.engine.world.World;
import flatshade.engine.world.text.read.RowReader;
import flatshade.engine.world.text.read.WorldReader;
import flatshade.engine.world.text.syntax.Mistake;
import flatshade.engine.world.text.syntax.TextDecoder;
import flatshade.engine.world.text.syntax.Tokenizer;
import flatshade.engine.world.text.syntax.Vocabulary;
import flatshade.engine.world.text.write.AnimationWriter;
import flatshade.engine.world.text.write.Glossary;
import flatshade.engine.world.text.write.ScriptWriter;
import flatshade.engine.world.text.write.WorldWriter;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;

/** Reads and writes world text, which docs/world-format.md describes. */
public final class WorldText {
  /** Enough for a long opening comment. */
  private static final int SNIFFED_BYTES = 1 << 16;

  private WorldText() {}

  /** Whether a file is meant to be world text, even if its first line is missing or misspelt. */
  public static boolean isWorldText(byte[] bytes) {
    String start = TextDecoder.decode(Arrays.copyOf(bytes, Math.min(bytes.length, SNIFFED_BYTES)));
    try {
      String first = Tokenizer.firstWord(start);
      return keywords().contains(first)
          || !Spelling.nearest(first, List.of(Vocabulary.MAGIC)).isEmpty();
    } catch (Mistake notText) {
      return false;
    }
  }

  /** As {@link #parse(String, String)}, for a file in any of the usual encodings. */
  public static World parse(String file, byte[] bytes) {
    return parse(file, TextDecoder.decode(file, bytes));
  }

  /**
   * Reads a world.
   *
   * @param file what messages call the text
   * @throws BadInput with the file, line and cause of the first mistake
   */
  public static World parse(String file, String text) {
    return WorldReader.parse(file, text);
  }

  /** Text that {@link #parse} reads as an equal world. */
  public static String write(World world) {
    return new WorldWriter(world).text();
  }

  /** One of an area's scripts as readable FCL, in lines. */
  public static String script(World world, Area area, Script script) {
    return scripts(world).apply(area, script);
  }

  /** One of an area's animations as text, in lines. */
  public static String animation(World world, Area area, Animation animation) {
    return String.join("\n", AnimationWriter.lines(animation, new Glossary(world), area.id()));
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
}
