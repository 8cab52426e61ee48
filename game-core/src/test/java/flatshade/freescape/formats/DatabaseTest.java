package flatshade.freescape.formats;

import static flatshade.freescape.formats.Databases.join;
import static org.assertj.core.api.Assertions.assertThat;

import flatshade.RealFiles;
import flatshade.engine.script.Bytecode;
import flatshade.engine.script.Script;
import flatshade.engine.world.Area;
import flatshade.engine.world.Direction;
import flatshade.engine.world.Entrance;
import flatshade.engine.world.Item;
import flatshade.engine.world.LiveItem;
import flatshade.engine.world.Palette;
import flatshade.engine.world.Point;
import flatshade.engine.world.Sensor;
import flatshade.engine.world.Shape;
import flatshade.engine.world.Solid;
import flatshade.engine.world.World;
import flatshade.freescape.Playback;
import flatshade.freescape.Titles;
import flatshade.freescape.core.Simulation;
import flatshade.freescape.core.panel.Notice;
import flatshade.freescape.database.Worlds;
import flatshade.freescape.formats.media.Media;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DatabaseTest {
  private static final byte[] GAME = Databases.driller(Databases.ONE_BIT);

  private static World open(byte[] file) {
    return Worlds.open(file, "game");
  }

  private static Simulation play(byte[] file, String actions) {
    Simulation simulation = Titles.start(open(file), 0);
    Playback.parse(actions).forEach(new Playback(simulation)::play);
    return simulation;
  }

  private static List<Integer> shown(Simulation simulation) {
    return simulation.state().present().stream()
        .filter(LiveItem::visible)
        .map(LiveItem::id)
        .toList();
  }

  /** The top row of a material's pattern, as colours. */
  private static List<Integer> row(byte[] file, int area, int material) {
    Palette palette = open(file).areas().get(area).palette();
    return IntStream.range(0, 4)
        .mapToObj(column -> palette.pens().get(palette.material(material).pen(column, 0)))
        .toList();
  }

  @Test
  void recordsBecomeShapesWithTheirMaterialsAndScripts() {
    Area yard = open(GAME).areas().get(0);
    Solid block = (Solid) yard.items().get(2);
    Solid pyramid = (Solid) yard.items().get(4);
    Sensor sensor = (Sensor) yard.items().get(6);

    assertThat(yard.name()).isEqualTo("YARD");
    assertThat(block.position()).isEqualTo(Point.cells(62, 1, 32));
    assertThat(Bytecode.encode(block.script())).isEqualTo(Databases.hex("8404"));
    assertThat(yard.items().get(3).visible()).isFalse();
    assertThat(pyramid.shape()).isEqualTo(new Shape.Pyramid(Direction.UP, 128, 128, 384, 384));
    assertThat(pyramid.materials()).containsExactly(3, 2, 3, 2, 5, 4);
    assertThat(List.of(sensor.interval(), sensor.range())).containsExactly(50, 1024);
  }

  @Test
  void twoObjectsWithOneIdBothExist() {
    assertThat(open(GAME).areas().get(1).items())
        .filteredOn(item -> item.id() == 5)
        .hasExactlyElementsOfTypes(Solid.class, Entrance.class);
  }

  @Test
  void theHeaderSetsUpTheGame() {
    Simulation simulation = play(GAME, "");

    assertThat(simulation.secondsLeft()).isEqualTo(90 * 60);
    assertThat(List.of(simulation.player().energy(), simulation.player().shield()))
        .containsExactly(40, 41);
    assertThat(play(GAME, "fire forward*3").state().area().name()).isEqualTo("SHED");
  }

  @Test
  void aSnapshotFromMidGameStartsANewGame() {
    byte[] played = RealFiles.bytes("data/driller.sna");
    World fresh = open(played);
    Shortlist shortlist = new Shortlist(Titles::edition);
    Media.flatten(played, shortlist);
    Database database = shortlist.games().get(0).database();
    for (int area : database.areas()) {
      database.records(area).forEach(record -> played[record] ^= 0x60);
      if (database.areaId(area) == 127) {
        Databases.put(played, area + 14, Databases.text("12"));
      }
    }

    assertThat(open(played).equals(fresh)).isTrue();
  }

  @Test
  void onlyTheFlagForANewGameIsRead() {
    byte[] played = GAME.clone();
    int floor = ((GAME[0xC8] & 0xFF) | GAME[0xC9] << 8) + 25;
    played[floor] |= 0x60;

    assertThat(open(played)).isEqualTo(open(GAME));
  }

  @Test
  void theRigAndMessagesComeFromTheProgramOrElseAreOurOwn() {
    Simulation bare = play(GAME, "drill");
    Simulation whole = play(join(Databases.drillerProgram(), GAME), "drill");

    assertThat(bare.panel().status()).hasToString("This sector is safe");
    assertThat(whole.panel().status()).hasToString("SECTOR CLEARED");
    assertThat(whole.panel().words(new Notice("freescape.driller.gas-share"), 60))
        .hasToString("60% DRAINED");
    for (Simulation simulation : List.of(bare, whole)) {
      assertThat(shown(simulation)).contains(251, 252, 253, 254, 255);
      assertThat(simulation.state().find(Area.SHARED, 254).position())
          .isEqualTo(Point.cells(58, 11, 16));
    }
    assertThat(whole.state().items(Area.SHARED).get(0).item().size())
        .isEqualTo(Point.cells(3, 3, 3));
  }

  @Test
  void eachPlatformHasItsOwnColours() {
    byte[] cga = Containers.dosProgram(Databases.driller(Databases.TWO_BITS));
    byte[] c64 = join(Databases.text("VICE Snapshot File"), GAME);

    assertThat(row(GAME, 0, 5)).containsExactly(0, 0, 0x00FFFF, 0x00FFFF);
    assertThat(row(GAME, 1, 5)).containsExactly(0x0000D8, 0x0000D8, 0xD8D800, 0xD8D800);
    assertThat(row(Databases.driller(Databases.AMSTRAD), 0, 5))
        .containsExactly(0xFF0080, 0x808080, 0x808080, 0x808080);
    assertThat(row(cga, 0, 5)).containsExactly(0, 0x00AA00, 0xAA0000, 0xAA5500);
    assertThat(row(cga, 1, 5)).containsExactly(0, 0x00AAAA, 0xAA00AA, 0xAAAAAA);
    assertThat(row(Databases.driller(Databases.PLANES), 0, 4)).containsOnly(0x55FFFF);
    assertThat(row(Containers.dosProgram(GAME), 0, 5)).containsExactly(0, 0, 0xFFFFFF, 0xFFFFFF);
    assertThat(row(c64, 0, 2)).containsOnly(0x352879);
    assertThat(row(Databases.widened(GAME), 0, 2)).containsOnly(0xFF8800);
    // Area 19 has no entry of its own, and borrows area 2's.
    assertThat(row(Databases.widened(GAME), 2, 2)).containsOnly(0x0088FF);
  }

  @Test
  void castleMasterAndTotalEclipseFurnishRoomsAndRunTimerScripts() {
    for (byte[] game :
        List.of(
            Databases.castleMaster(), Databases.castleMasterForDos(), Databases.totalEclipse())) {
      Simulation simulation = play(game, "wait:31");
      boolean eclipse = simulation.title().name().equals("total-eclipse");

      assertThat(shown(simulation)).containsExactly(1, 130);
      assertThat(simulation.state().variable(1)).isEqualTo(eclipse ? 6 : 3);
      assertThat(simulation.title().experimental()).isEqualTo(eclipse);
    }
    assertThat(open(Databases.totalEclipse()).rules()).isEqualTo("total-eclipse");
    assertThat(open(Databases.castleMasterForDos()).rules()).isEqualTo("castle-master");
    assertThat(play(Databases.castleMaster(), "").player().shield()).isEqualTo(12);
  }

  @Test
  void darkSideBuildsItsTowersAndEdgesAndRunsTimerScripts() {
    Simulation simulation = play(Databases.darkSide(), "wait:21");

    assertThat(simulation.title().name()).isEqualTo("dark-side");
    assertThat(simulation.state().variable(1)).isEqualTo(2);
    assertThat(simulation.state().area().items())
        .filteredOn(item -> item.id() >= 224 && item.id() <= 227)
        .extracting(item -> item.position().y() / Point.CELL)
        .containsExactly(1, 4, 7, 10);
    assertThat(play(Databases.darkSide(), "forward*2").state().area().name()).isEqualTo("FAR SIDE");
    assertThat(play(Databases.darkSide(), "use rise*2").player().y()).isGreaterThan(10);
  }

  @Test
  void theRealGamesLoadWhole() {
    assertTotals(open(RealFiles.bytes("data/driller.sna")), "driller", 29, 669, 2055);
    assertTotals(
        open(RealFiles.bytes("data/castle-master-cpc.dsk")), "castle-master", 34, 546, 1839);
  }

  private static void assertTotals(World world, String rules, int areas, int items, int fcl) {
    List<Area> listed = world.areas().subList(0, areas);
    List<Item> all = listed.stream().flatMap(area -> area.items().stream()).toList();
    Stream<Script> scripts =
        Stream.of(
                world.scripts().stream(),
                listed.stream().flatMap(area -> area.scripts().stream()),
                all.stream().map(Item::script))
            .flatMap(each -> each);

    assertThat(world.rules()).isEqualTo(rules);
    assertThat(all).hasSize(items);
    assertThat(scripts.mapToInt(script -> Bytecode.encode(script).length).sum()).isEqualTo(fcl);
  }
}
