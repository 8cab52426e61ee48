package flatshade.engine.math;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RngTest {
  @Test
  void aSeedGivesOneSequenceAndItsNeighbourAnother() {
    assertThat(draws(7)).isEqualTo(draws(7)).doesNotContainAnyElementsOf(draws(8));
  }

  @Test
  void theFirstDrawIsEvenAcrossConsecutiveSeeds() {
    int[] counts = new int[6];
    for (int seed = 0; seed < 60_000; seed++) {
      counts[new Rng(seed).below(6)]++;
    }
    for (int count : counts) {
      assertThat(count).isBetween(9_700, 10_300);
    }
  }

  private static List<Integer> draws(int seed) {
    return Stream.generate(new Rng(seed)::nextInt).limit(100).toList();
  }
}
