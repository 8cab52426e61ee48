package flatshade.stackmates.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import flatshade.engine.world.Item;
import flatshade.engine.world.Marker;
import flatshade.engine.world.Point;
import flatshade.engine.world.Solid;
import flatshade.engine.world.edit.Boxes;
import flatshade.engine.world.edit.Sketchbook;
import flatshade.engine.world.edit.Wire;
import flatshade.engine.world.text.syntax.Box;
import flatshade.stackmates.Library;
import java.util.List;
import org.junit.jupiter.api.Test;

class ArenaKitTest {
  private final Sketchbook yard = Sketchbook.bundled("templates/arena");

  private List<Item> named(String keyword) {
    return yard.plot().items().stream()
        .filter(item -> item instanceof Marker marker && marker.kind().keyword().equals(keyword))
        .toList();
  }

  @Test
  void whatIsDrawnOnOneSideIsWrittenOnceAndStandsOnBoth() {
    int before = yard.plot().items().size();
    yard.click("box", 15, 0, -9);
    assertThat(yard.text()).containsOnlyOnce("box at -16 0 8 size 2 1 2 colour block");
    assertThat(yard.plot().items()).hasSize(before + 2);
    assertThat(yard.selection().get(0).box().low()).isEqualTo(Point.cells(14, 0, -10));
  }

  @Test
  void whatIsPutInTheMiddleIsNotDoubled() {
    int before = named("post").size();
    yard.click("marker post", 0, 1, 0);
    assertThat(named("post")).hasSize(before + 1);
  }

  @Test
  void aMarkerLandsOnTheGroundAndIsRefusedOverTheSea() {
    yard.click("marker fixture barrel", 3, 5, 3);
    assertThat(yard.selection().get(0).box().low()).isEqualTo(Point.cells(3, 1, 3));
    assertThatThrownBy(() -> yard.click("marker post", 0, 0, 40)).hasMessageContaining("ground");
  }

  @Test
  void aSecondBaseMovesTheFirst() {
    yard.click("marker base N", -21, 0, 3);
    assertThat(named("base"))
        .extracting(Item::position)
        .containsExactly(Point.cells(-21, 0, 3), Point.cells(21, 0, -3));
  }

  @Test
  void aRampRisesToTheLedgeBesideIt() {
    yard.click("ramp", 0, 0, 5);
    Solid ramp = (Solid) yard.selection().get(0).item();
    assertThat(Boxes.of(ramp)).isEqualTo(new Box(Point.cells(-1, 0, 4), Point.cells(1, 1, 6)));
    assertThat(yard.plot().probe().land(Point.cells(0, 3, 4).plus(new Point(0, 0, 16)), 0).y())
        .isEqualTo(56);
  }

  @Test
  void twoTeamsBecomeFourWithGroundUnderThemAndTwoAgain() {
    yard.take(Symmetry.set(yard.plot(), 4));
    assertThat(Library.arenaOf(yard.plot().world()).homes()).hasSize(4);
    assertThat(yard.findings()).isEmpty();
    yard.take(Symmetry.set(yard.plot(), 2));
    assertThat(Library.arenaOf(yard.plot().world()).homes()).hasSize(2);
  }

  @Test
  void oneTeamsMarkersBecomeAPieceAndItsPlacings() {
    Sketchbook bare =
        new Sketchbook(
            "flatshade 1\nrules stackmates\narea a {\n  box at 0 -1 0 size 40 1 20\n}\n");
    bare.click("marker base N", 4, 0, 10)
        .click("marker pad N", 9, 0, 5)
        .click("marker drop N", 10, 0, 14)
        .click("box", 15, 0, 3);
    bare.take(Symmetry.set(bare.plot(), 2));
    bare.take(Symmetry.of(bare.plot()).share(List.of(bare.thing("box at 14", 0))));
    assertThat(bare.text())
        .contains(
            "marker base $team at 4 0 10 facing east",
            "place side-1 turn 180 around 20 10 with team=2");
    assertThat(bare.plot().work().copies(bare.selection().get(0).statement())).isEqualTo(2);
    assertThat(bare.findings()).isEmpty();
  }

  @Test
  void eachBehaviourIsOneClickAndEachTeamsCopyWorksItsOwn() {
    yard.click("breakable", -12, 0, -10)
        .click("spring", -16, 0, 10)
        .click("teleporter", -11, 0, -7);
    yard.select(yard.thing("box at -9 0 7", 1)).click("switch", 12, 0, 2);
    assertThat(yard.findings()).isEmpty();
    List<Wire> wires = Wire.in(yard.plot());
    assertThat(wires)
        .hasSize(6)
        .allSatisfy(
            wire ->
                assertThat(yard.plot().object(wire.to()).maker())
                    .isSameAs(yard.plot().object(wire.from()).maker()));
  }

  @Test
  void aRampDoesNotClimbATree() {
    yard.click("ramp", -20, 0, 9);
    assertThat(yard.selection().get(0).box().size()).isEqualTo(Point.cells(2, 1, 2));
  }

  @Test
  void aTeleporterDoesNotComeOutInsideABase() {
    yard.click("teleporter", -20, 0, -8);
    assertThat(
            Boxes.distance(Boxes.foot(yard.thing("box jump-2", 0).box()), Point.cells(-20, 0, 0)))
        .isGreaterThan(3.0 * Point.CELL);
  }

  @Test
  void aMissionWithNoAreaGainsOneForItsFirstSpot() {
    Sketchbook mission =
        new Sketchbook("flatshade 1\nrules stackmates\narena harbour\ngoal survive 30 \"Last\"\n");
    mission.click("marker spot NAME", 2, 0, 2);
    assertThat(mission.text()).endsWith("area harbour {\n  marker spot spot-1 at 2 0 2\n}\n");
    assertThat(mission.plot().things()).hasSize(1);
  }
}
