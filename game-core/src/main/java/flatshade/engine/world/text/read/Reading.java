package flatshade.engine.world.text.read;

import flatshade.engine.script.Instruction;
import flatshade.engine.world.Origin;
import flatshade.engine.world.World;
import flatshade.engine.world.text.syntax.Statement;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All that reading a text found out, for tools that report on it line by line. */
public final class Reading {
  private final Tally tally;
  private final WorldReader reader;
  private final List<Instruction> instructions = new ArrayList<>();
  private final List<Origin> origins = new ArrayList<>();
  private final @Nullable World world;
  private final Origin rulesOrigin;

  public Reading(String file, String text) {
    tally = new Tally(file);
    reader = new WorldReader(tally, this::note);
    world = reader.read(text);
    rulesOrigin = reader.rulesOrigin();
  }

  private void note(Instruction instruction, Origin origin) {
    instructions.add(instruction);
    origins.add(origin);
  }

  /** Null if there are mistakes. */
  public @Nullable World world() {
    return world;
  }

  /**
   * False for a mission on a bundled arena that has no area of its own, and is given an empty one.
   */
  public boolean writesAreas() {
    return !reader.areas.isEmpty();
  }

  /** The statement of one of the world's areas, by its place among them. */
  public Statement statement(int areaIndex) {
    return reader.areas.get(areaIndex).statement;
  }

  /** What wrote each item of that area, in their order. */
  public List<Source> sources(int areaIndex) {
    List<Source> sources = new ArrayList<>();
    for (Draft draft : writesAreas() ? reader.areas.get(areaIndex).drafts : List.<Draft>of()) {
      sources.add(Source.of(draft.words));
    }
    return sources;
  }

  /** Where the world names its rules. */
  public Origin rulesOrigin() {
    return rulesOrigin;
  }

  /** Each with its file, line and cause. */
  public List<String> mistakes() {
    return List.copyOf(tally.mistakes());
  }

  /** The words that the reader knows, at the start of one that it did not; otherwise none. */
  public Collection<String> choicesAt(int offset) {
    return tally.choices.getOrDefault(offset, List.of());
  }

  /** Where one of the world's own instructions was written. */
  @SuppressWarnings("ReferenceEquality") // equal instructions may stand on different lines
  public Origin origin(Instruction instruction) {
    for (int i = 0; i < instructions.size(); i++) {
      if (instructions.get(i) == instruction) {
        return origins.get(i);
      }
    }
    return Origin.NONE;
  }
}
