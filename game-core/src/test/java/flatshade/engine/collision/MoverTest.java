package flatshade.engine.collision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import flatshade.engine.math.Angle;
import flatshade.engine.math.Rng;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;

class MoverTest {
  private static final Offset<Double> EXACTLY = within(1e-6);

  @Test
  void aBodySlidesAlongAWallAndAcrossTheSeamsInIt() {
    Yard yard = new Yard("repeat 20 by 1 0 0: box wall at 0 0 2 size 1 4 1 colour red");
    Body body = Yard.bodyAt(1, 0, 0);
    yard.walk(body, 10, 10, 37, 1);
    assertThat(body.x).isCloseTo(11, EXACTLY);
    assertThat(body.z).isCloseTo(1.75, EXACTLY);
    assertThat(Yard.name(yard.mover.bumped())).isEqualTo("wall");
  }

  @Test
  void stepsWithinTheLimitAreClimbedAndAHigherOneBlocks() {
    Yard yard =
        new Yard(
            """
            box low at -5 0 2 size 10 1 10 colour red
            box high at -5 0 6 size 10 2.25 10 colour red""");
    Body body = Yard.bodyAt(0, 0, 0);
    yard.walk(body, 0, 10, 50, 1);
    assertThat(body.y).isCloseTo(1, EXACTLY);
    assertThat(body.z).isCloseTo(5.75, EXACTLY);
    assertThat(Yard.name(yard.mover.floor())).isEqualTo("low");
  }

  @Test
  void aStepUnderALowCeilingCannotBeClimbed() {
    Yard yard =
        new Yard(
            """
            box step at -5 0 2 size 10 1 10 colour red
            box roof at -5 2.5 2 size 10 1 10 colour red""");
    Body body = Yard.bodyAt(0, 0, 0);
    yard.walk(body, 0, 5, 50, 1);
    assertThat(body.z).isCloseTo(1.75, EXACTLY);
  }

  @Test
  void aGentleSlopeIsWalkedUpAndASteepOneIsAWall() {
    Body gentle = Yard.bodyAt(0, 0, 0);
    new Yard("ramp at -5 0 2 size 10 4 8 towards north colour red").walk(gentle, 0, 9.9, 99, 1);
    assertThat(gentle.y).isCloseTo(4, EXACTLY);

    Body steep = Yard.bodyAt(0, 0, 0);
    new Yard("ramp at -5 0 2 size 10 16 8 towards north colour red").walk(steep, 0, 9.9, 99, 1);
    assertThat(steep.y).isCloseTo(0, EXACTLY);
  }

  @Test
  void aPyramidBlocksByItsShapeNotItsBox() {
    Yard yard = new Yard("pyramid at -5 0 2 size 10 10 10 towards down colour red");
    Body body = Yard.bodyAt(-3, 0, 0);
    yard.walk(body, 0, 20, 20, 0);
    assertThat(body.z).isCloseTo(20, EXACTLY);
  }

  @Test
  void whatIsNotDrawnStillBlocksUntilItIsHidden() {
    Yard yard = new Yard("box glass at -5 0 2 size 10 4 1 colour none");
    Body body = Yard.bodyAt(0, 0, 0);
    assertThat(yard.mover.walk(body, 0, 1000, 0)).isFalse();
    yard.item("glass").setVisible(false);
    assertThat(yard.mover.walk(body, 0, 5, 0)).isTrue();
  }

  @Test
  void thousandsOfSolidsPiledOverTheWholeAreaStillBlock() {
    Yard yard = new Yard("repeat 9999: box pile at -100 0 2 size 200 4 98 colour red");
    Body body = Yard.bodyAt(0, 0, 0);
    yard.walk(body, 0, 5, 2, 1);
    assertThat(body.z).isCloseTo(1.75, EXACTLY);
  }

  @Test
  void aBodyCanLeaveWhatAppearedAroundIt() {
    Yard yard = new Yard("box cage at -2 0 -2 size 4 4 4 colour red");
    Body body = Yard.bodyAt(0, 0, 0);
    assertThat(Yard.name(yard.space.overlap(body))).isEqualTo("cage");
    yard.walk(body, 5, 0, 10, 1);
    assertThat(yard.space.overlap(body)).isNull();
  }

  @Property(seed = "1", tries = 300)
  void aDoorWinsOverItsWallAtAnySpeedAndAngle(
      @ForAll @DoubleRange(min = -80, max = 80) double heading,
      @ForAll @DoubleRange(min = 0.01, max = 50) double stride) {
    Yard yard =
        new Yard(
            """
            box wall at -50 0 0 size 100 9 1 colour red
            rectangle door at -2 0 0 size 4 4 0 colour black""");
    Body body = Yard.bodyAt(-2 * Angle.sin(heading), 0, -0.25 - 2 * Angle.cos(heading));
    boolean free = true;
    while (free) {
      free = yard.mover.walk(body, stride * Angle.sin(heading), stride * Angle.cos(heading), 1);
    }
    assertThat(Yard.name(yard.mover.bumped())).isEqualTo("door");
  }

  @Property(seed = "1", tries = 60)
  void noMoveEndsInsideAnythingOrUnderTheFloor(@ForAll int seed) {
    Rng rng = new Rng(seed);
    String[] shapes = {
      "box a",
      "pyramid a towards up",
      "pyramid a towards down",
      "pyramid a towards east tip 1 1",
      "pyramid a towards south",
      "ramp a towards west"
    };
    StringBuilder objects = new StringBuilder("polygon corners 2 0 2, 6 5 3, -3 2 6 colour red\n");
    for (int i = 0; i < 25; i++) {
      objects.append(
          "%s at %d %d %d size %d %d %d colour red%n"
              .formatted(
                  shapes[rng.below(shapes.length)],
                  rng.below(20) - 12,
                  rng.below(3),
                  rng.below(20) - 12,
                  1 + rng.below(5),
                  1 + rng.below(5),
                  1 + rng.below(5)));
    }
    Yard yard = new Yard(objects.toString());
    Body body = Yard.bodyAt(0, 20, 0);
    for (int i = 0; i < 400; i++) {
      double dx = rng.between(-1.5, 1.5) - body.x / 20;
      double dz = rng.between(-1.5, 1.5) - body.z / 20;
      if (rng.chance(0.3)) {
        yard.mover.fly(body, dx, rng.between(-2, 2), dz);
      } else {
        yard.walk(body, dx, dz, 1, 1);
      }
      assertThat(Yard.name(yard.space.overlap(body))).isEqualTo("nothing");
      assertThat(body.y).isGreaterThan(-1e-6);
    }
  }
}
