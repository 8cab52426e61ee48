package flatshade.engine.world.text;

import flatshade.engine.script.Instruction;
import flatshade.engine.world.Origin;
import flatshade.engine.world.World;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All that reading a text found out, for tools that report on it line by line. */
public final class Reading {
  private final Tally tally;
  private final IdentityHashMap<Instruction, Origin> origins = new IdentityHashMap<>();
  private final @Nullable World world;

  public Reading(String file, byte[] bytes) {
    tally = new Tally(file);
    world = new WorldReader(tally, origins::put).read(WorldText.decode(file, bytes));
  }

  /** Null if there are mistakes. */
  public @Nullable World world() {
    return world;
  }

  /** Each with its file, line and cause. */
  public List<String> mistakes() {
    return List.copyOf(tally.mistakes());
  }

  /** Where one of the world's own instructions was written. */
  public Origin origin(Instruction instruction) {
    return origins.getOrDefault(instruction, Origin.NONE);
  }
}
