package flatshade.freescape.styles.modern.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import flatshade.RealFiles;
import flatshade.engine.play.Command;
import flatshade.engine.world.Area;
import flatshade.engine.world.Item;
import flatshade.engine.world.Solid;
import flatshade.engine.world.World;
import flatshade.engine.world.WorldState;
import flatshade.freescape.core.PlayerAction;
import flatshade.freescape.database.Worlds;
import flatshade.freescape.games.driller.Driller;
import flatshade.freescape.games.driller.view.RigPreview;
import flatshade.freescape.styles.modern.Driver;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

class FlatSceneTest {
  private static final int ITEM = 10;
  private static final int PAINT = 11;
  private static final int LAYER = 12;

  private final FlatScene scene = new FlatScene();

  @Test
  void flatsOnFlatsAreLayeredSmallestOnTopWhateverTheirOrder() {
    Driver driver =
        shown(
            """
            rectangle letter at 20 3 30 size 1 1 0 south white
            rectangle sign at 19 2 30 size 3 3 0 south blue
            polygon apart corners 25 2 30, 27 2 30, 26 4 30 colour blue
            box wall at 10 1 30 size 20 9 1 colour red
            """);

    assertThat(layerOf(driver, "wall")).isZero();
    assertThat(layerOf(driver, "sign")).isEqualTo(1);
    assertThat(layerOf(driver, "apart")).isEqualTo(1);
    assertThat(layerOf(driver, "letter")).isEqualTo(2);
  }

  @Test
  void solidsThatShareAFaceAreLayeredAndNeighboursAreNot() {
    Driver driver =
        shown(
            """
            box inlay at 30 0.5 30 size 4 0.5 4 colour red
            box beside at 127 0 0 size 4 1 4 colour red
            """);

    assertThat(layerOf(driver, "inlay")).isEqualTo(1);
    assertThat(layerOf(driver, "beside")).isZero();
  }

  @Test
  void aColourlessFaceIsNotMeshed() {
    Driver driver = shown("box glass at 30 1 30 size 4 4 4 colour none top red");

    assertThat(values(driver, "glass", PAINT)).hasSize(6);
  }

  @Test
  void hidingAnObjectChangesItsPlacementAndNoMesh() {
    Driver driver = shown("box gate at 10 1 30 size 20 9 1 colour red");
    int index = driver.simulation.state().present().indexOf(driver.item("gate"));
    List<Integer> versions =
        List.of(scene.area.version(), scene.sky.version(), scene.paints.version());
    assertThat(scene.placements.get(index, Placements.PRESENCE)).isEqualTo(1);

    driver.item("gate").setVisible(false);
    new PlayerView(driver.simulation).show(scene, 0, false, null);

    assertThat(scene.placements.get(index, Placements.PRESENCE)).isZero();
    assertThat(List.of(scene.area.version(), scene.sky.version(), scene.paints.version()))
        .isEqualTo(versions);
  }

  @Test
  void stipplesThatBlendAlikeGetDifferentTonesAndKeepTheirPatterns() {
    Driver driver =
        shown(
            """
            colour across #000 #fff pattern "01"
            colour down #000 #fff pattern "0" "1"
            box one at 1 1 1 size 1 1 1 colour across
            box two at 3 1 1 size 1 1 1 colour down
            """);
    int one = values(driver, "one", PAINT).get(0);
    int two = values(driver, "two", PAINT).get(0);

    assertThat(Math.abs((scene.paints.colour(one, 0) & 255) - (scene.paints.colour(two, 0) & 255)))
        .isGreaterThan(20);

    scene.setAppearance(Appearance.STIPPLES);
    new PlayerView(driver.simulation).show(scene, 0, false, null);
    assertThat(List.of(scene.paints.colour(one, 0), scene.paints.colour(one, 1)))
        .containsExactly(0, 0xFFFFFF);
  }

  @Test
  void noTwoOfDrillersMaterialsShareAToneInAnyArea() {
    World world = Worlds.open(RealFiles.bytes("data/driller.sna"), "driller.sna");
    WorldState state = new WorldState(world);
    for (Area area : world.areas()) {
      TreeSet<Integer> used = new TreeSet<>();
      for (Item item : state.enter(area.id()) ? area.items() : List.<Item>of()) {
        used.addAll(item instanceof Solid solid ? solid.materials() : List.of());
      }
      used.remove(0);
      scene.show(state, state.area().palette(), 0, false, null);

      assertThat(used.stream().map(material -> scene.paints.colour(material, 0)))
          .as(area.name())
          .doesNotHaveDuplicates();
    }
  }

  @Test
  void eastIsOnTheRightWhenFacingNorthAndPitchLooksDown() {
    FlatCamera view = new FlatCamera();
    view.turnTo(0, 0, 0);
    assertThat(view.pointAt(1, 0, 1, 0)).isPositive();

    view.turnTo(90, 30, 0);
    assertThat(view.pointAt(0, 0, 2, 1)).isCloseTo(-1, within(1e-6));
    assertThat(view.pointAt(1, 0, 1, 2)).isNegative();
  }

  @Test
  void aPlaceOnTheScreenHasAHeadingAndAPitch() {
    FlatCamera view = new FlatCamera();
    view.fit(1 / view.halfHeight());
    view.turnTo(350, 0, 0);
    assertThat(view.headingAt(1, 0)).isCloseTo(35, within(1e-6));

    view.turnTo(350, -20, 0);
    assertThat(view.pitchAt(0, 0)).isCloseTo(-20, within(1e-6));
  }

  @Test
  void aTurnShowsBeforeAnyTickTakesIt() {
    Driver driver = Driver.among("");

    new PlayerView(driver.simulation).aim(scene.viewpoint, 0, 90, 0);

    assertThat(scene.viewpoint.rotation(6)).isEqualTo(1);
  }

  @Test
  void theEyeGlidesUpAStep() {
    Driver driver = Driver.among("");
    PlayerView view = new PlayerView(driver.simulation);

    driver.tick(Command.press(PlayerAction.RISE.bit()));
    view.ticked();
    view.aim(scene.viewpoint, 1, 0, 0);

    assertThat(driver.player.y()).isEqualTo(3.5);
    assertThat(scene.viewpoint.eye(1)).isStrictlyBetween(2.5, 3.0);
  }

  @Test
  void theLaserIsBothDarkAndLightAndShowsEvenOnOneSlowFrame() {
    Driver driver = Driver.among("");
    PlayerView view = new PlayerView(driver.simulation);
    driver.tick(Command.press(PlayerAction.FIRE.bit()));
    view.ticked();

    view.show(scene, 0.5, false, null);
    assertThat(colours(scene.beams)).contains(Beams.RIM, Beams.CORE);

    view.show(scene, 0.5, false, null);
    assertThat(scene.beams.vertexCount()).isZero();
  }

  @Test
  void aRigsPreviewStandsWhereTheRigThenDoes() {
    Driver driver = Driver.among("");
    Driller rules = (Driller) driver.simulation.rules();
    new PlayerView(driver.simulation).show(scene, 0, false, new RigPreview(rules.site()));
    float west = Float.MAX_VALUE;
    for (int i = 0; i < scene.outline.vertexCount(); i++) {
      west = Math.min(west, scene.outline.vertices()[i * scene.outline.floatsPerVertex()]);
    }

    driver.press(Driller.DRILL);

    assertThat(west * 64)
        .isEqualTo(rules.sector(driver.simulation.state().area().id()).rigCorner().x());
  }

  @Test
  void aSkyHasItsBandsAndHills() {
    shown("sky #102030 #405060\nground #708090\nhills #a0b0c0");

    assertThat(colours(scene.sky)).contains(0x102030, 0x405060, 0x708090, 0xa0b0c0);
  }

  private Driver shown(String objects) {
    Driver driver = Driver.among(objects);
    new PlayerView(driver.simulation).show(scene, 0, false, null);
    return driver;
  }

  private int layerOf(Driver driver, String name) {
    return new TreeSet<>(values(driver, name, LAYER)).last();
  }

  private List<Integer> values(Driver driver, String name, int field) {
    int index = driver.simulation.state().present().indexOf(driver.item(name));
    List<Integer> values = new ArrayList<>();
    for (int i = 0; i < scene.area.vertexCount(); i++) {
      if (scene.area.vertices()[i * scene.area.floatsPerVertex() + ITEM] == index) {
        values.add((int) scene.area.vertices()[i * scene.area.floatsPerVertex() + field]);
      }
    }
    return values;
  }

  private static Set<Integer> colours(FlatMesh mesh) {
    TreeSet<Integer> colours = new TreeSet<>();
    for (int i = 0; i < mesh.vertexCount(); i++) {
      colours.add(-1 - (int) mesh.vertices()[i * mesh.floatsPerVertex() + PAINT]);
    }
    return colours;
  }
}
