package flatshade.engine.world.text;

import static flatshade.engine.world.text.Texts.area;
import static flatshade.engine.world.text.Texts.listing;
import static flatshade.engine.world.text.Texts.solid;
import static flatshade.engine.world.text.Texts.world;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import flatshade.engine.BadInput;
import flatshade.engine.world.Area;
import flatshade.engine.world.Direction;
import flatshade.engine.world.Face;
import flatshade.engine.world.Marker;
import flatshade.engine.world.Point;
import flatshade.engine.world.Sensor;
import flatshade.engine.world.Solid;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PiecesTest {
  private static final String SIX_COLOURS = " faces #111 #222 #333 #444 #555 #666";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "box at 1 2 3 size 4 5 6" + SIX_COLOURS,
        "pyramid at 1 2 3 size 4 5 6 towards up apex 0 1 2 3" + SIX_COLOURS,
        "pyramid at 1 2 3 size 4 5 6 towards down apex 0 1 2 3" + SIX_COLOURS,
        "pyramid at 1 2 3 size 4 5 6 towards north apex 0 1 2 3" + SIX_COLOURS,
        "pyramid at 1 2 3 size 4 5 6 towards south apex 0 1 2 3" + SIX_COLOURS,
        "pyramid at 1 2 3 size 4 5 6 towards east apex 0 1 2 3" + SIX_COLOURS,
        "pyramid at 1 2 3 size 4 5 6 towards west apex 0 1 2 3" + SIX_COLOURS,
        "rectangle at 1 2 3 size 0 5 6 faces #111 #222",
        "rectangle at 1 2 3 size 4 0 6 faces #111 #222",
        "rectangle at 1 2 3 size 4 5 0 faces #111 #222",
        "polygon corners 1 2 3, 4 2 3, 2 6 5 faces #111 #222"
      })
  void everyFaceTurnsWithItsPieceAndKeepsItsColour(String shape) {
    Area area = area("repeat 4 turn 90: " + shape);
    for (int turns = 1; turns < 4; turns++) {
      assertThat(colouredCorners(area, turns, 0)).isEqualTo(colouredCorners(area, 0, turns));
    }
  }

  /** For each colour, its face's corners and normal after some quarter turns. */
  private static Map<Integer, Set<Object>> colouredCorners(Area area, int item, int turns) {
    Map<Integer, Set<Object>> corners = new LinkedHashMap<>();
    for (Face face : ((Solid) area.items().get(item)).faces()) {
      List<Point> turned = face.corners();
      for (int i = 0; i < turns; i++) {
        turned = turned.stream().map(at -> new Point(at.z(), at.y(), -at.x())).toList();
      }
      Set<Object> parts = new LinkedHashSet<>(turned);
      double[] normal = new Face(turned, 0, 0).normal();
      parts.add(Arrays.stream(normal).mapToObj(part -> Math.round(part * 1000)).toList());
      corners.put(area.palette().colour(face.material()), parts);
    }
    return corners;
  }

  @Test
  void turningAroundTheMiddleMakesASymmetricArena() {
    Area area =
        area("repeat 4 as team turn 90 around 16 16: marker pad $team at 4 0 6 facing north");
    assertThat(area.items())
        .map(item -> (Marker) item)
        .map(pad -> pad.kind().text(0) + " " + pad.position() + " " + pad.yaw())
        .containsExactly(
            "0 " + Point.cells(4, 0, 6) + " 0",
            "1 " + Point.cells(6, 0, 28) + " 90",
            "2 " + Point.cells(28, 0, 26) + " 180",
            "3 " + Point.cells(26, 0, 4) + " 270");
  }

  @Test
  void anEntranceTurnsAsItsWholeCellAndASensorWatchesTheTurnedSide() {
    Area area =
        world(
                """
                piece post { entrance at 0 0 2; sensor at 0 0 0 watching north up }
                area yard { place post at 10 0 10 turn 90 }
                """)
            .areas()
            .get(0);
    assertThat(area.items().get(0).position()).isEqualTo(Point.cells(12, 0, 9));
    assertThat(((Sensor) area.items().get(1)).directions())
        .isEqualTo(Direction.EAST.bit() | Direction.UP.bit());
  }

  @Test
  void parametersHaveDefaultsAndTakePartInSums() {
    Area area =
        world(
                """
                let wide = 3
                piece post h w=$wide { box pole-$h at 0 0 0 size ($w-1)/4 $h*2+1 1 }
                area yard { place post with h=2; place post with h=4 w=9 }
                """)
            .areas()
            .get(0);
    assertThat(solid(area, "pole-2").size()).isEqualTo(new Point(32, 320, 64));
    assertThat(solid(area, "pole-4").size()).isEqualTo(Point.cells(2, 9, 1));
  }

  @Test
  void aScriptInAPieceFindsItsOwnCopyAndOneOutsideFindsTheGroup() {
    Area area =
        world(
                """
                piece hut {
                  box door at 0 0 0 size 1 1 1
                  box bell at 0 0 0 size 1 1 1 { on shot: hide door; hide self }
                }
                area yard {
                  place hut named a; place hut named b
                  box lever at 0 0 0 size 1 1 1 { on shot: show b; show a.bell }
                }
                """)
            .areas()
            .get(0);
    assertThat(listing(solid(area, "b.bell").script())).isEqualTo("INVIS 3 0, INVIS 4 0");
    assertThat(listing(solid(area, "lever").script())).isEqualTo("VIS 3 0, VIS 4 0, VIS 2 0");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "piece a { place a }; area x { place a } | nested more than 16",
        "piece a { place a; place a; place a }; area x { place a } | nested more than 16",
        "area x { repeat 9999: repeat 9999: repeat 9999 {} } | a million words",
        "area x { repeat 9999: repeat 9999: prop a at 0 0 0 } | 50000 objects",
        "area x { repeat 9999 { prop b named a at 0 0 0 }; repeat 999: on shot: hide a } | a million words",
        "area x { repeat 9999 by 9999 0 0 {} } | cells from the origin",
        "piece a n { place a with n=$n$n.$n$n }; area x { place a with n=z } | grows longer"
      })
  void aPieceBombIsRefused(String body, String cause) {
    assertThatThrownBy(() -> world(body)).isInstanceOf(BadInput.class).hasMessageContaining(cause);
  }
}
