package flatshade.freescape.styles.modern.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import flatshade.RealFiles;
import flatshade.engine.BadInput;
import flatshade.engine.play.Command;
import flatshade.engine.world.Area;
import flatshade.engine.world.LiveItem;
import flatshade.engine.world.Solid;
import flatshade.engine.world.World;
import flatshade.engine.world.WorldState;
import flatshade.freescape.core.PlayerAction;
import flatshade.freescape.database.Worlds;
import flatshade.freescape.games.driller.Driller;
import flatshade.freescape.styles.modern.Driver;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RemasterTest {
  private static final String WALL = "box wall at 10 1 30 size 20 9 2 colour red\n";

  private final FlatScene scene = new FlatScene();
  private Driver driver;
  private PlayerView view;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "box secret at 40 1 40 size 4 4 4 colour none",
        "rectangle secret at 40 1 40 size 4 4 0 south blue",
        "box secret at 40 1 40 size 4 4 0 colour none south blue",
        "pyramid secret at 40 1 40 size 4 4 4 colour none { on shot: energy 5 }"
      })
  void whatCannotBeSeenCastsNoShadowAndLeavesNoMark(String secret) {
    show(WALL);
    float[] without = shading();

    show(WALL + secret);

    assertThat(trait("wall", Placements.CASTS)).isEqualTo(1);
    assertThat(trait("secret", Placements.CASTS)).isZero();
    assertThat(shading()).isNotEmpty().isEqualTo(without);
  }

  @Test
  void aWallOfFlushBlocksIsShadedAsOneWall() {
    show(WALL);
    double whole = shadedArea();

    show("box at 10 1 30 size 8 9 2 colour red\nbox at 18 1 30 size 12 9 2 colour red");

    assertThat(shadedArea()).isPositive().isCloseTo(whole, within(1e-3));
  }

  @Test
  void contactShadingStopsAtTheEdgeOfTheFaceThatItLiesOn() {
    show("box at 0 1 30 size 4 4 4 colour red");

    assertThat(column(scene.shading, 0)).isNotEmpty().allMatch(x -> x >= 0);
  }

  @Test
  void aCrystalsGlowDoesNotSayWhetherItHelpsHarmsOrDoesNothing() {
    show(
        """
        pyramid good at 10 1 40 size 4 4 4 colour cyan { on shot: energy 5 }
        pyramid bad at 20 1 40 size 4 4 4 colour cyan { on shot: shield -5 }
        pyramid dud at 30 1 40 size 4 4 4 colour cyan
        pyramid rock at 40 1 40 size 6 4 6 colour grey
        box lamp at 50 1 40 size 2 2 2 shade #fff6a8
        glow #fff6a8
        """);

    assertThat(List.of("good", "bad", "dud", "rock", "lamp"))
        .map(name -> trait(name, Placements.SHINES))
        .containsExactly(1f, 1f, 1f, 0f, 1f);
  }

  @Test
  void thingsFadeOutAndInAndFlashOnlyIfThatIsAllowed() {
    show(WALL);
    driver.item("wall").setVisible(false);

    view.show(scene, Placements.FADE_SECONDS / 2, false, null);
    assertThat(trait("wall", Placements.PRESENCE)).isEqualTo(0.5f);
    assertThat(trait("wall", Placements.FLASH)).isPositive();
    assertThat(scene.flares.vertexCount()).isPositive();

    driver.item("wall").setVisible(true);
    view.show(scene, Placements.FADE_SECONDS / 4, true, null);
    assertThat(trait("wall", Placements.PRESENCE)).isEqualTo(0.75f);
    assertThat(trait("wall", Placements.FLASH)).isZero();
    assertThat(scene.flares.vertexCount()).isZero();
  }

  @Test
  void anObjectHandsOverToItsTwinUnseen() {
    show(WALL + WALL.replace("wall", "twin hidden"));
    driver.item("wall").setVisible(false);
    driver.item("twin").setVisible(true);

    view.show(scene, 0.01, false, null);

    assertThat(trait("twin", Placements.PRESENCE)).isEqualTo(1);
    assertThat(scene.placements.anyFading()).isFalse();
  }

  @Test
  void aRigAppearsAndVanishesWhereItStands() {
    show("");
    driver.press(Driller.DRILL);
    view.show(scene, 0.01, false, null);
    List<LiveItem> present = driver.simulation.state().present();
    int part = present.indexOf(driver.simulation.state().find(0, 255));
    float east = scene.placements.get(part, 3);
    assertThat(east).isEqualTo(14);

    view.show(scene, 1, false, null);
    driver.press(Driller.COLLECT);
    view.show(scene, 0.1, false, null);

    assertThat(scene.placements.get(part, Placements.PRESENCE)).isStrictlyBetween(0f, 1f);
    assertThat(scene.placements.get(part, 3)).isEqualTo(east);
  }

  @Test
  void aTurnIsDrawnMovingOnFramesBetweenTicksAndThenComesToRest() {
    show(WALL + "animation with wall running { tip 90 towards north in 0.2 }");
    List<Float> upright = new ArrayList<>();
    for (int frame = 0; frame < 30; frame++) {
      driver.hold(Command.IDLE, frame % 3 == 0 ? 1 : 0);
      view.show(scene, 1 / 150.0, false, null);
      upright.add(trait("wall", 5));
    }
    assertThat(upright).doesNotHaveDuplicates();

    for (int frame = 0; frame < 60; frame++) {
      view.show(scene, 1 / 60.0, false, null);
    }
    int version = scene.placements.version();
    view.show(scene, 1 / 60.0, false, null);
    assertThat(trait("wall", 5)).isCloseTo(0, within(1e-6f));
    assertThat(scene.placements.version()).isEqualTo(version);
  }

  @Test
  void theLaserGlows() {
    show("");
    driver.tick(Command.press(PlayerAction.FIRE.bit()));
    view.ticked();

    view.show(scene, 0.01, false, null);

    assertThat(scene.flares.vertexCount()).isPositive();
  }

  @Test
  void anOpenAreaGetsStarsAndAPlanetAndARoofedOneGetsNoSky() {
    show(WALL);
    assertThat(scene.remaster().air.sky().stars()).isPositive();
    assertThat(scene.remaster().air.sky().planets()).hasSize(1);

    show("box roof at 0 20 0 size 127 1 127 colour grey");
    assertThat(scene.backdrop.vertexCount()).isZero();
    assertThat(trait("roof", Placements.CASTS)).isZero();

    show("sky none");
    assertThat(scene.backdrop.vertexCount()).isZero();
  }

  @Test
  void aWorldPlacesItsSunOrDoesWithout() {
    show("sun facing 90 up 45");
    assertThat(scene.remaster().air.sun().x()).isCloseTo(Math.sqrt(0.5), within(1e-6));

    show("sun none");
    assertThat(scene.remaster().air.shadow()).isZero();

    assertThatThrownBy(() -> show("sun up 5"))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining("sun: expected a whole number from 10 to 90");
  }

  @Test
  void goingBackToTheFlatLookLeavesNothingOfTheOther() {
    show(WALL);

    scene.setAppearance(Appearance.FLAT_TONES);
    view.show(scene, 0, false, null);

    assertThat(scene.remaster()).isNull();
    assertThat(scene.backdrop.vertexCount() + scene.shading.vertexCount()).isZero();
  }

  @ParameterizedTest
  @ValueSource(strings = {"driller.sna", "castle-master-2-zx.bin"})
  void colouringKeepsEveryAreasShadesApartAndInOrder(String file) {
    World world = Worlds.open(RealFiles.bytes("data/" + file), file);
    WorldState state = new WorldState(world);
    FlatScene flat = new FlatScene();
    scene.setAppearance(Appearance.REMASTERED);
    for (Area area : world.areas()) {
      if (!state.enter(area.id())) {
        continue;
      }
      flat.show(state, area.palette(), 0, false, null);
      scene.show(state, area.palette(), 0, false, null);
      TreeMap<Double, Integer> byFlatShade = new TreeMap<>();
      for (LiveItem item : state.present()) {
        for (int material : item.item() instanceof Solid solid ? solid.materials() : List.of(0)) {
          if (material != 0) {
            byFlatShade.put(Shades.brightness(flat.paints.colour(material, 0)), material);
          }
        }
      }
      for (int column = 0; column < 2; column++) {
        int upOrLevel = column;
        List<Integer> colours =
            byFlatShade.values().stream()
                .map(each -> scene.paints.colour(each, upOrLevel))
                .toList();
        assertThat(colours).as(area.name()).noneMatch(Shades::isGrey);
        assertThat(colours)
            .map(Shades::brightness)
            .as(area.name())
            .isSorted()
            .doesNotHaveDuplicates();
      }
    }
  }

  @Test
  void drillersSectorsAreOpenToTheSkyAndItsStoresAreNot() {
    World world = Worlds.open(RealFiles.bytes("data/driller.sna"), "driller.sna");
    WorldState state = new WorldState(world);
    scene.setAppearance(Appearance.REMASTERED);
    List<Integer> indoors = new ArrayList<>();
    for (Area area : world.areas()) {
      if (state.enter(area.id())) {
        scene.show(state, area.palette(), 0, false, null);
        indoors.addAll(scene.remaster().air.indoors() ? List.of(area.id()) : List.of());
      }
    }

    assertThat(indoors).containsExactlyInAnyOrder(19, 20, 21, 22, 23, 25, 27, 28, 31);
  }

  private void show(String objects) {
    driver = Driver.among(objects);
    view = new PlayerView(driver.simulation);
    scene.setAppearance(Appearance.REMASTERED);
    view.show(scene, 0, false, null);
  }

  private float trait(String name, int field) {
    return scene.placements.get(
        driver.simulation.state().present().indexOf(driver.item(name)), field);
  }

  private float[] shading() {
    return Arrays.copyOf(
        scene.shading.vertices(), scene.shading.vertexCount() * scene.shading.floatsPerVertex());
  }

  /** How much of the floor is shaded, counting twice where two strips overlap. */
  private double shadedArea() {
    List<Float> x = column(scene.shading, 0);
    List<Float> z = column(scene.shading, 2);
    double sum = 0;
    for (int i = 0; i < x.size(); i += 3) {
      sum +=
          Math.abs(
              (x.get(i + 1) - x.get(i)) * (z.get(i + 2) - z.get(i))
                  - (x.get(i + 2) - x.get(i)) * (z.get(i + 1) - z.get(i)));
    }
    return sum / 2;
  }

  private static List<Float> column(Vertices mesh, int field) {
    return IntStream.range(0, mesh.vertexCount())
        .mapToObj(i -> mesh.vertices()[i * mesh.floatsPerVertex() + field])
        .toList();
  }
}
