package flatshade.stackmates.edit;

import flatshade.engine.world.Point;
import flatshade.stackmates.content.FixtureKind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What an arena can be dressed with, which only the game's models and tables know. */
public interface PropSupply {
  /** The models that make good props, those of the arena's theme first. */
  List<String> props();

  List<FixtureKind> fixtures();

  /** The box that a model fits as a solid; null if it is too small or too thin to be one. */
  @Nullable Point solidSize(String model);

  /** How a bundled arena of the same theme paints a look or a model; -1 if it does not. */
  int usualColour(String name);
}
