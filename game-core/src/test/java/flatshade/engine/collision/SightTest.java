package flatshade.engine.collision;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class SightTest {
  private static final String WALL = "box wall at -10 0 10 size 20 10 1 colour red\n";

  private static String seen(String objects, double x, double y) {
    Yard yard = new Yard(objects);
    boolean found = new Sight(yard.state.present()).cast(x, y, 0, 0, 0, 100, 0.01, yard.hit);
    return Yard.name(found ? yard.hit.item() : null);
  }

  @Test
  void sightPassesThroughWhatIsNotDrawnButARayDoesNot() {
    String objects = WALL + "box glass at -5 0 5 size 10 10 1 colour none";
    assertThat(seen(objects, 0, 2)).isEqualTo("wall");

    Yard yard = new Yard(objects);
    assertThat(yard.space.ray(0, 2, 0, 0, 0, 100, yard.hit)).isTrue();
    assertThat(Yard.name(yard.hit.item())).isEqualTo("glass");
    assertThat(yard.hit.fraction).isEqualTo(0.05);
  }

  @Test
  void aSignIsSeenOnItsWallFromItsPaintedSideOnly() {
    assertThat(seen(WALL + "rectangle sign at -1 1 10 size 2 2 0 south white", 0, 2))
        .isEqualTo("sign");
    assertThat(seen(WALL + "rectangle sign at -1 1 5 size 2 2 0 north white", 0, 2))
        .isEqualTo("wall");
  }

  @Test
  void aPyramidIsSeenByItsShape() {
    String objects = WALL + "pyramid spire at -4 0 1 size 8 8 8 colour blue";
    assertThat(seen(objects, 0, 7)).isEqualTo("spire");
    assertThat(seen(objects, 1, 7)).isEqualTo("wall");
  }

  @Test
  void aLineIsSeenWithinTheSpread() {
    String objects = WALL + "line wire from 0 0 10 to 0 9 10 colour white";
    assertThat(seen(objects, 0.09, 2)).isEqualTo("wire");
    assertThat(seen(objects, 0.11, 2)).isEqualTo("wall");
  }

  @Test
  void theSkyIsNothing() {
    assertThat(seen(WALL, 0, 11)).isEqualTo("nothing");
  }
}
