package flatshade.freescape;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.engine.math.Rng;
import flatshade.engine.play.Setup;
import flatshade.engine.state.Snapshot;
import flatshade.engine.world.Area;
import flatshade.engine.world.Item;
import flatshade.engine.world.World;
import flatshade.freescape.core.Player;
import flatshade.freescape.core.Simulation;
import flatshade.freescape.database.Worlds;
import flatshade.freescape.games.driller.Driller;
import flatshade.freescape.games.driller.Sector;
import flatshade.freescape.styles.modern.Driver;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Borehole could be made unwinnable by spoiling a puzzle, by getting stuck somewhere, or by running
 * too low to move a rig. Each is looked for here.
 */
class BoreholeWinnableTest {
  private static final World WORLD = Worlds.bundled("borehole");
  private static final int SAFE_SECTORS = 32;
  private static final Map<String, Integer> RAISED_SITES =
      Map.of("Skyhook", 5, "Rainbow's End", 13);
  private static final int WALK_ACTIONS = 60;
  private static final int ACTIONS_BETWEEN_WALKS = Integer.getInteger("borehole.gap", 40);
  private static final List<String> WANDERING =
      Playback.parse(
          "forward*14 back*2 left*3 right*3 u-turn rise lower fire*2 up down drill*2 collect wait:0.5");

  /**
   * @param places the areas whose scripts act on each other
   * @param barriers what must be gone from them, besides whatever is on the gas
   */
  @ParameterizedTest
  @CsvSource({
    "doormat hut, boom door, 1",
    "sundial, , 1",
    "pipeworks, , 1",
    "hedges, wicket, 1",
    "scarecrows, , 1",
    "lighthouse stairs tideway, sea, 1",
    "carillon, , 1",
    "dominoes, door, 6",
    "looking-glass, , 1",
    "dollhouse nursery, , 1",
    "glowcaps, , 6",
    "sidings, , 6",
    "roost, , 6",
    "skyhook, , 6",
    "rainbows-end, , 6",
    "many-doors lobby landing, , 6",
    "borehole valve-room, door locked steam, 17"
  })
  void noOrderOfShotsAndTouchesSpoilsAPuzzle(String places, String barriers, int alreadySafe) {
    Simulation simulation = Titles.start(WORLD, 0);
    simulation.state().setVariable(SAFE_SECTORS, alreadySafe);
    List<Area> areas = Arrays.stream(places.split(" ")).map(WORLD::areaNamed).toList();

    DeadEnds search = new DeadEnds(simulation, areas);

    assertThat(search.states()).isGreaterThan(1);
    assertThat(search.unsolvable(state -> isOpen(state, areas, barriers == null ? "" : barriers)))
        .isEmpty();
  }

  @Test
  void theSearchFindsAPuzzleThatCanBeSpoilt() {
    Simulation simulation =
        Driver.among(
                """
                box lid at 15 1 35 size 10 2 10 colour grey
                box lever at 50 1 50 size 1 1 1 colour red { on shot: hide lid }
                box trap at 60 1 50 size 1 1 1 colour red { on shot: hide lever }
                """)
            .simulation;
    List<Area> areas = List.of(simulation.state().area());

    assertThat(new DeadEnds(simulation, areas).unsolvable(state -> isOpen(state, areas, "")))
        .hasSize(1);
  }

  /** Walks branch off all along the walkthrough, so they start in mazes and on roofs as well. */
  @Test
  void afterAnyRandomWalkTheRigCanBeTakenBackAndThereIsAWayOut() throws IOException {
    Simulation simulation = Titles.start(WORLD, 0);
    Playback playback = new Playback(simulation);
    List<String> route = Playback.parse(Files.readString(BoreholeTest.WALKTHROUGH));
    List<String> stuck = new ArrayList<>();
    int walks = 0;
    for (int i = 0; i < route.size(); i++) {
      if (i % ACTIONS_BETWEEN_WALKS == 0) {
        Simulation walker = Titles.start(WORLD, 0);
        Snapshot.restore(walker, 0, Snapshot.of(simulation, 0));
        wander(walker, new Rng(i));
        Player player = walker.player();
        String place = "after action " + i + " at " + player.x() + ", " + player.z();
        if (walker.ending() == null) {
          walks++;
          stuck.addAll(takeRigBack(walker) && WayOut.find(walker) ? List.of() : List.of(place));
        }
      }
      playback.play(route.get(i));
    }

    assertThat(walks).isGreaterThan(100);
    assertThat(stuck).isEmpty();
  }

  @Test
  void thereIsNoWayOutOfAPen() {
    String door = "rectangle at 10 1 60 size 20 9 0 colour red { on touch: goto yard at start }\n";
    String pen = "repeat 4 turn 90 around 20 20: box at 14 1 14 size 12 9 1 colour grey";

    assertThat(WayOut.find(Driver.among(door).simulation)).isTrue();
    assertThat(WayOut.find(Driver.among(door + pen).simulation)).isFalse();
  }

  @Test
  void timeCostsNoEnergyAndEnoughComesBackToMoveARig() {
    Simulation simulation =
        FreescapeGame.start(Setup.EMPTY.with("area", "sundial"), WORLD).simulation();
    Playback playback = new Playback(simulation);

    playback.play("wait:300");
    assertThat(simulation.player().energy()).isEqualTo(Player.FULL);

    Playback.parse("forward*3" + " drill collect".repeat(6)).forEach(playback::play);
    assertThat(simulation.player().energy()).isEqualTo(3);
    playback.play("wait:30");
    assertThat(simulation.player().energy()).isEqualTo(20);
  }

  private static void wander(Simulation simulation, Rng random) {
    Playback playback = new Playback(simulation);
    Playback.parse("angle+*3").forEach(playback::play);
    for (int i = 0; i < WALK_ACTIONS && simulation.ending() == null; i++) {
      playback.play(random.pick(WANDERING));
    }
  }

  /** A jet need not: it cannot have placed the rig, and it flies round. */
  private static boolean takeRigBack(Simulation simulation) {
    Sector sector = ((Driller) simulation.rules()).sector(simulation.state().area().id());
    if (sector == null || !sector.hasRig() || simulation.player().flying()) {
      return true;
    }
    Playback playback = new Playback(simulation);
    playback.play(simulation.player().energy() > 5 ? "wait:0" : "wait:6");
    playback.play("collect");
    return !sector.hasRig();
  }

  private static boolean isOpen(Simulation simulation, List<Area> areas, String barriers) {
    boolean open = true;
    for (Area area : areas) {
      for (String name : barriers.isEmpty() ? new String[0] : barriers.split(" ", -1)) {
        for (Item item : area.named(name)) {
          open &= !simulation.state().find(area.id(), item.id()).visible();
        }
      }
      Sector sector = ((Driller) simulation.rules()).sector(area.id());
      open &= sector == null || canBeTapped(simulation, sector);
    }
    return open;
  }

  private static boolean canBeTapped(Simulation simulation, Sector sector) {
    simulation.travel().jumpTo(sector.areaId(), -1);
    double aboveFeet = simulation.player().y() - simulation.player().feet();
    int floor = RAISED_SITES.getOrDefault(simulation.state().area().name(), 1);
    // Facing north, the rig is centred six cells ahead.
    simulation.player().moveTo(sector.gasX() + 0.5, floor + aboveFeet, sector.gasZ() - 5.5);
    simulation.player().face(0, 0, 0);
    return ((Driller) simulation.rules()).site().problem() == null;
  }
}
