package flatshade.engine.world;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.engine.script.Script;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class FacesTest {
  private static final Point CORNER = Point.cells(1, 2, 3);
  private static final Point SIZE = Point.cells(4, 4, 4);

  private static List<Face> faces(Shape shape, Point size) {
    List<Integer> materials = List.of(1, 2, 3, 4, 5, 6).subList(0, shape.materialCount());
    return new Solid(Label.of(1), shape, CORNER, size, materials, true, Script.NONE).faces();
  }

  private static double along(Face face, Direction direction) {
    return face.normal()[direction.axis()] * direction.sign();
  }

  @Test
  void aCuboidsFacesPointOutwardsInTheOrderOfDirections() {
    assertThat(faces(new Shape.Cuboid(), SIZE))
        .hasSize(6)
        .allMatch(face -> along(face, Direction.values()[face.material() - 1]) == 1);
  }

  @ParameterizedTest
  @EnumSource(Direction.class)
  void aPyramidsSidesLeanTowardsItsApexAndEndWithItsBaseAndTip(Direction apex) {
    Shape.Pyramid pyramid = new Shape.Pyramid(apex, 64, 64, 128, 192);
    List<Face> faces = faces(pyramid, SIZE);
    for (Face side : faces.subList(0, 4)) {
      assertThat(along(side, apex)).isPositive();
      assertThat(along(side, pyramid.sides().get(side.slot()))).isPositive();
    }
    assertThat(along(faces.get(4), apex)).isEqualTo(-1);
    assertThat(along(faces.get(5), apex)).isEqualTo(1);
  }

  @Test
  void aPointedPyramidHasTrianglesAndNoTip() {
    assertThat(faces(new Shape.Pyramid(Direction.UP, 64, 64, 64, 64), SIZE))
        .map(face -> face.corners().size())
        .containsExactly(3, 3, 3, 3, 4);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2})
  void aRectanglesFirstMaterialIsSeenFromTheLowSide(int axis) {
    assertThat(faces(new Shape.Rectangle(), SIZE.with(axis, 0)))
        .map(face -> face.normal()[axis] * face.material())
        .containsExactly(-1.0, 2.0);
  }

  @Test
  void aRectangleWithTwoZeroSizesIsALine() {
    assertThat(faces(new Shape.Rectangle(), Point.cells(0, 0, 4)))
        .singleElement()
        .matches(Face::isLine);
  }
}
