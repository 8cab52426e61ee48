package flatshade.stackmates.pad;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PadByteTest {
  private static final int[] LEGAL = IntStream.range(-1, 300).filter(Slots::isLegal).toArray();

  @Test
  void eightyOnePadsAreLegal() {
    assertThat(LEGAL).hasSize(81).contains(0b0001_0001).doesNotContain(0b0010_0001);
    assertThatIllegalArgumentException().isThrownBy(() -> Build.on(0b0001_0000));
  }

  @Test
  void aQuarterTurnShiftsEachNibbleLeftAndWraps() {
    assertThat(Slots.turn(0b0001_0011, 1)).isEqualTo(0b0010_0110);
    assertThat(Slots.turn(0b1000_1100, 1)).isEqualTo(0b0001_1001);
    assertThat(Slots.turn(0b1000_1100, 4)).isEqualTo(0b1000_1100);
  }

  @Test
  void slotsRunClockwiseFromTheNorthWest() {
    assertThat(IntStream.range(0, 4).mapToObj(s -> List.of(Slots.offsetX(s), Slots.offsetZ(s))))
        .containsExactly(List.of(-.5, .5), List.of(.5, .5), List.of(.5, -.5), List.of(-.5, -.5));
    for (int slot = 0; slot < Slots.COUNT; slot++) {
      assertThat(Slots.columnAt(Slots.offsetX(slot), Slots.offsetZ(slot))).isEqualTo(slot % 4);
    }
  }

  @Test
  void everyPadMergesAsItsColumnHeightsSay() {
    for (int pad : LEGAL) {
      assertThat(Build.on(pad)).as(Integer.toBinaryString(pad)).isEqualTo(byHeights(pad));
    }
  }

  /** The same rule worked another way: from the heights of the four columns, shape by shape. */
  private static List<Build> byHeights(int pad) {
    int[] heights = new int[4];
    Arrays.setAll(heights, c -> (pad >> c & 1) + (pad >> (c + 4) & 1));
    var builds = new ArrayList<Build>();
    if (Arrays.stream(heights).allMatch(h -> h == 2)) {
      return List.of(new Build(Recipe.VEHICLE, 255, 0));
    }
    takePairs(heights, 2, Recipe.SPECIALIST, 0b1_0001, builds);
    if (Arrays.stream(heights).allMatch(h -> h > 0)) {
      return List.of(new Build(Recipe.HEAVY, 15, 0));
    }
    takeSingles(heights, 2, Recipe.TEAMMATE, 0b1_0001, builds);
    takePairs(heights, 1, Recipe.THROWN, 1, builds);
    takeSingles(heights, 1, Recipe.LIGHT, 1, builds);
    return builds;
  }

  private static void takePairs(int[] heights, int tall, Recipe recipe, int bits, List<Build> to) {
    for (int c = 0; c < 4; c++) {
      int next = (c + 1) % 4;
      if (heights[c] == tall && heights[next] == tall) {
        to.add(new Build(recipe, bits << c | bits << next, c));
        heights[c] = 0;
        heights[next] = 0;
      }
    }
  }

  private static void takeSingles(
      int[] heights, int tall, Recipe recipe, int bits, List<Build> to) {
    for (int c = 0; c < 4; c++) {
      if (heights[c] == tall) {
        to.add(new Build(recipe, bits << c, c));
        heights[c] = 0;
      }
    }
  }

  @Test
  void aCrateOnTopOfAHeavyWeaponStaysPlain() {
    assertThat(Build.on(0b0001_1111)).containsExactly(new Build(Recipe.HEAVY, 0b1111, 0));
  }

  @Test
  void aRecipeIsPlacedOverTheCratesAlreadyThere() {
    assertThat(Recipe.TEAMMATE.placeOn(0b0100)).isEqualTo(0b0100_0100);
    assertThat(Recipe.SPECIALIST.placeOn(0b1000_1100)).isEqualTo(0b1100_1100);
    assertThat(Recipe.LIGHT.placeOn(0b1111)).isZero();
  }
}
