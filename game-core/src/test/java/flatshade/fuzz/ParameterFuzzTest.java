package flatshade.fuzz;

import flatshade.freescape.FreescapeGame;
import flatshade.stackmates.Library;
import flatshade.stackmates.Stackmates;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The page hands its parameters to these calls. */
class ParameterFuzzTest {
  @Test
  void freescape() {
    Fuzz.run(
        "Freescape parameters",
        7,
        rng -> Parameters.random(Parameters.FREESCAPE, rng),
        (given, rng) -> RandomPlay.of(FreescapeGame.start(given.setup(), Samples.SAMPLER), rng));
  }

  @Test
  void stackmates() {
    List<String> table = new ArrayList<>(Parameters.STACKMATES);
    table.add("arena|" + String.join("|", Library.ids(Library.arenas())));
    table.add("mission|" + String.join("|", Library.ids(Library.missions())));
    Fuzz.run(
        "Stackmates parameters",
        2,
        rng -> Parameters.random(table, rng),
        (given, rng) -> RandomPlay.of(Stackmates.start(given.setup()), rng));
  }
}
