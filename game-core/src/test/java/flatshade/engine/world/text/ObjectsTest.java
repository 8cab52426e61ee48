package flatshade.engine.world.text;

import static flatshade.engine.world.text.Texts.area;
import static flatshade.engine.world.text.Texts.colourFacing;
import static flatshade.engine.world.text.Texts.solid;
import static flatshade.engine.world.text.Texts.world;
import static org.assertj.core.api.Assertions.assertThat;

import flatshade.engine.world.Area;
import flatshade.engine.world.Direction;
import flatshade.engine.world.Item;
import flatshade.engine.world.Label;
import flatshade.engine.world.Marker;
import flatshade.engine.world.Material;
import flatshade.engine.world.Origin;
import flatshade.engine.world.Point;
import flatshade.engine.world.Prop;
import flatshade.engine.world.Row;
import flatshade.engine.world.Shape;
import flatshade.engine.world.Sky;
import flatshade.engine.world.Solid;
import flatshade.engine.world.World;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ObjectsTest {
  @Test
  void aBoxIsGivenBySizeOrByItsOppositeCorner() {
    Area area = area("box a at 1 2 3.5 size 4 0.25 6; box b from 5 2.25 3.5 to 1 2 9.5");
    for (Item item : area.items()) {
      assertThat(item.position()).isEqualTo(new Point(64, 128, 224));
      assertThat(item.size()).isEqualTo(new Point(256, 16, 384));
    }
  }

  @Test
  void aFirstWordIsANameUnlessItBeginsAPart() {
    Area area =
        area(
            """
            pyramid towards down at 0 0 0 size 1 1 1
            box top at 0 0 0 size 1 1 1
            box top red at 0 0 0 size 1 1 1
            box hidden at 0 0 0 size 1 1 1
            entrance facing north at 0 0 0
            """);
    assertThat(area.items())
        .map(item -> item.label().name())
        .containsExactly("", "top", "", "", "");
    assertThat(area.items().get(3).visible()).isFalse();
  }

  @Test
  void laterPaintCoversEarlierPaint() {
    Area area = area("box a at 0 0 0 size 1 1 1 colour #111 sides #222 north #333 bottom none");
    assertThat(Stream.of(Direction.values()).map(way -> colourFacing(area, solid(area, "a"), way)))
        .containsExactly(0x222222, 0x222222, -1, 0x111111, 0x222222, 0x333333);
  }

  @Test
  void shadingTellsEveryFaceApart() {
    Area area = area("box a at 0 0 0 size 1 1 1 shade #8f52d6");
    assertThat(Stream.of(Direction.values()).map(way -> colourFacing(area, solid(area, "a"), way)))
        .doesNotHaveDuplicates()
        .contains(0x8F52D6);
  }

  @Test
  void aFlatShapePaintedOnOneSideIsUnseenFromTheOther() {
    Area area =
        area(
            """
            rectangle a at 0 0 5 size 2 2 0 south #f00
            polygon b corners 0 0 5, 2 0 5, 1 2 5 south #f00
            polygon c corners 1 2 5, 2 0 5, 0 0 5 south #f00
            """);
    for (Item item : area.items()) {
      assertThat(colourFacing(area, (Solid) item, Direction.SOUTH)).isEqualTo(0xFF0000);
      assertThat(colourFacing(area, (Solid) item, Direction.NORTH)).isEqualTo(-1);
    }
  }

  @Test
  void tipsAreCentredAndRampsRiseToAnEdge() {
    Area area =
        area(
            """
            pyramid a at 9 9 9 size 8 4 6 towards east tip 2 0
            ramp b at 9 9 9 size 8 4 6 towards north
            """);
    assertThat(solid(area, "a").shape())
        .isEqualTo(new Shape.Pyramid(Direction.EAST, 64, 192, 192, 192));
    assertThat(solid(area, "b").shape())
        .isEqualTo(new Shape.Pyramid(Direction.UP, 0, 384, 512, 384));
  }

  @Test
  void aPatternRepeatsToFillItsTile() {
    Area area =
        area(
            "colour dots #000 #fff pattern \"1000\" \"0010\"; box a at 0 0 0 size 1 1 1 colour dots");
    Material dots = area.palette().material(solid(area, "a").materials().get(0));
    assertThat(area.palette().pens().get(dots.pen(6, 3))).isEqualTo(0xFFFFFF);
    assertThat(area.palette().colour(1)).isEqualTo(0x3F3F3F);
  }

  @Test
  void chosenIdsAvoidGivenOnesAndThoseThatTheRulesKeep() {
    Area area = area("repeat 300: box at 0 0 0 size 1 1 1\nbox id 2 at 0 0 0 size 1 1 1");
    assertThat(area.items().stream().map(Item::id))
        .doesNotHaveDuplicates()
        .startsWith(1, 3)
        .doesNotContain(0, 248, 255);
  }

  @Test
  void otherRulesKeepNoIds() {
    World world =
        WorldText.parse(
            "a", "flatshade 1; rules chess; area a { repeat 300: box at 0 0 0 size 1 1 1 }");
    assertThat(world.areas().get(0).items()).extracting(Item::id).contains(248, 255).endsWith(300);
  }

  @Test
  void sharedObjectsKeepTheirColoursInEveryArea() {
    World world =
        world(
            """
            area yard { box at 0 0 0 size 1 1 1 shade red }
            shared { box rig at 0 0 0 size 1 1 1 colour #123456 }
            """);
    Solid rig = solid(world.areas().get(1), "rig");
    assertThat(colourFacing(world.areas().get(0), rig, Direction.UP)).isEqualTo(0x123456);
  }

  @Test
  void markersPropsAndRowsKeepTheirValuesForTheGame() {
    Area area =
        area(
            """
            Goal Destroy Tür "Blow it UP" 04:00:00
            marker zone Rich at 1 0 2 radius 3 facing east
            prop barrel colour yellow at 1 0 2 scale 1.5 named keg
            """);
    assertThat(area.rows())
        .containsExactly(Row.of("goal", "destroy", "tür", "Blow it UP", "04:00:00"));
    Point at = Point.cells(1, 0, 2);
    assertThat(area.items())
        .containsExactly(
            new Marker(Label.of(1), Row.of("zone", "rich", "radius", "3"), at, 90, true),
            new Prop(
                new Label(2, "keg", Origin.NONE),
                Row.of("barrel", "colour", "#ffd23f"),
                at,
                0,
                1.5,
                true));
  }

  @Test
  void anAreaReplacesTheWorldsSkyOneKeywordAtATime() {
    World world =
        world(
            """
            colour night #140f2b
            sky night #333; stars 100; planet white facing east ring night
            palette dawn { sky #f80 }
            area a { palette dawn; stars none; hills #505 height 9 }
            area b { sky none }
            """);
    assertThat(Sky.of(world, world.areas().get(0)))
        .isEqualTo(
            new Sky(
                List.of(0xFF8800),
                List.of(),
                0,
                0xFFFFFF,
                List.of(new Sky.Hills(0x550055, 9, 16)),
                List.of(new Sky.Planet(0xFFFFFF, 90, 20, 14, 0x140F2B))));
    assertThat(Sky.of(world, world.areas().get(1))).isEqualTo(Sky.NONE);
  }
}
