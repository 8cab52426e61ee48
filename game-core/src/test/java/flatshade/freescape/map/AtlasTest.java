package flatshade.freescape.map;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.RealFiles;
import flatshade.engine.world.Area;
import flatshade.engine.world.World;
import flatshade.freescape.Playthrough;
import flatshade.freescape.Situation;
import flatshade.freescape.core.Crossing;
import flatshade.freescape.database.Worlds;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class AtlasTest {
  /** Every room is entered at 64, 64 facing north, and one step reaches what lies just ahead. */
  private static final String PIECES =
      """
      piece room {
        box at 0 0 0 size 127 1 127 colour grey
        entrance way-in at 64 1 64
      }
      piece door to { rectangle at 60 1 66 size 9 5 0 colour red { on touch: goto $to at way-in } }
      piece doors north east south west {
        place door with to=$north
        place door turn 90 around 64.5 64.5 with to=$east
        place door turn 180 around 64.5 64.5 with to=$south
        place door turn 270 around 64.5 64.5 with to=$west
      }
      """;

  private static final String NORTH = " forward ";
  private static final String EAST = " right*6 forward ";
  private static final String SOUTH = " u-turn forward ";

  private static World world(String areas) {
    return Situation.world("driller", PIECES + areas);
  }

  private static String room(String name, String north, String east, String south, String west) {
    return "area %s { place room; place doors with north=%s east=%s south=%s west=%s }\n"
        .formatted(name, north, east, south, west);
  }

  private static Atlas atlas(Playthrough game) {
    return new Atlas(Situation.inside(game));
  }

  /** Each as NAME column,row,floor, then its exits; a number marks one that no line can show. */
  private static List<String> drawing(Playthrough game) {
    return atlas(game).places().stream()
        .map(
            place ->
                "%s %d,%d,%d%s"
                    .formatted(
                        place.area().name(),
                        place.column(),
                        place.row(),
                        place.floor(),
                        place.exits().stream()
                            .map(e -> " >" + e.to().area().name() + (e.tag() > 0 ? e.tag() : ""))
                            .collect(Collectors.joining())))
        .toList();
  }

  private static final World RING =
      world(
          room("a", "d", "b", "a", "c")
              + room("b", "b", "c", "b", "a")
              + room("c", "c", "a", "c", "b")
              + room("d", "d", "d", "a", "d"));

  @Test
  void onlyWaysThatWereTakenJoinRoomsAndOneThatWrapsRoundIsNumbered() {
    Playthrough game = Playthrough.start(RING);
    assertThat(drawing(game)).containsExactly("a 0,0,0");
    assertThat(drawing(game.play(EAST))).containsExactly("a 0,0,0 >b", "b 1,0,0 >a");
    assertThat(drawing(game.play(EAST + EAST + NORTH)))
        .containsExactly("a 0,0,0 >b >c1 >d", "b 1,0,0 >a >c", "c 2,0,0 >b >a1", "d 0,-1,0 >a");
  }

  @Test
  void aDoorIsMarkedOnceItHasBeenSeenAndUntilItIsTaken() {
    Playthrough game = Playthrough.start(RING).play("wait:1");
    assertThat(atlas(game).places().get(0).untried()).hasSize(1);
    assertThat(atlas(game.play("u-turn wait:1 u-turn")).places().get(0).untried()).hasSize(2);
    assertThat(atlas(game.play(NORTH)).places().get(0).untried()).hasSize(1);
  }

  @Test
  void aDoorBehindAWallOrNotDrawnIsNotGivenAway() {
    Playthrough game =
        Situation.yard(
            """
            box at 50 1 70 size 30 9 1 colour blue
            rectangle at 60 1 80 size 9 5 0 colour red { on touch: goto yard at way-in }
            rectangle at 60 1 68 size 9 5 0 colour none { on touch: goto yard at way-in }
            """);
    assertThat(atlas(game.play("wait:2")).places().get(0).untried()).isEmpty();
  }

  @Test
  void stairsAndHolesLeadToOtherFloors() {
    World tower =
        world(
            """
            area hall { place room; place door with to=stairs }
            area stairs {
              place room
              box at 60 1 65 size 9 2 20 colour blue; box at 60 1 69 size 9 4 20 colour blue
              rectangle at 60 1 60 size 9 5 0 colour red { on touch: goto hall at way-in }
              rectangle at 60 5 74 size 9 5 0 colour red { on touch: goto loft at way-in }
            }
            area loft {
              place room
              rectangle at 60 1 66 size 9 0 9 colour black { on touch: goto cell at way-in }
            }
            area cell { place room }
            """);
    Playthrough game = Playthrough.start(tower).play("forward*9");

    assertThat(drawing(game))
        .containsExactly(
            "hall 0,0,0 >stairs",
            "stairs 0,-1,0 >hall",
            "stairs 0,-1,1 >loft",
            "loft 0,-2,1 >stairs >cell1",
            "cell 0,-2,0 >loft1");
    assertThat(atlas(game).places().get(1).continues(1)).isTrue();
    assertThat(atlas(game).floors()).containsExactly(0, 1);
  }

  @Test
  void anAreaThatServesAsManyPassagesHasASquareForEach() {
    World world =
        world(
            """
            variable which
            area hall {
              place room
              rectangle at 60 1 66 size 9 5 0 colour red {
                on touch: increase which; goto passage at way-in
              }
            }
            area passage {
              place room
              rectangle at 60 1 66 size 9 5 0 colour red {
                on touch {
                  if which = 1 { set which to 2; goto passage at way-in; stop }
                  if which = 2 { goto den at way-in }
                  if which = 3 { goto hall at way-in }
                }
              }
            }
            area den { place room }
            """);

    assertThat(drawing(Playthrough.start(world).play("forward*3")))
        .containsExactly(
            "hall 0,0,0 >passage",
            "passage 0,-1,0 >hall >passage",
            "passage 0,-2,0 >passage >den",
            "den 0,-3,0 >passage");
  }

  @Test
  void aSaveKeepsTheMapAndAnOlderOneGetsItFromItsVisits() {
    Playthrough game = Playthrough.start(RING).play(EAST + " left*6 forward " + NORTH + SOUTH);
    String save = game.save();
    String older =
        save.lines().filter(line -> !line.startsWith("crossing")).collect(Collectors.joining("\n"));

    assertThat(drawing(Playthrough.load(RING, save))).isEqualTo(drawing(game)).hasSize(3);
    assertThat(drawing(Playthrough.load(RING, older)))
        .containsExactlyInAnyOrder("a 0,0,0 >d >b", "b 1,0,0 >a", "d 0,-1,0 >a");
  }

  @Test
  void drillersSectorsLieAsTheWinningRunFindsThem() {
    World world = Worlds.open(RealFiles.bytes("data/driller.sna"), "driller.sna");
    String route = new String(RealFiles.bytes("oracle/winning-run.txt"), StandardCharsets.UTF_8);
    Playthrough game = Playthrough.start(world).play(route);
    Atlas atlas = atlas(game);
    Place ruby = place(atlas, 5);
    Place opal = place(atlas, 11);

    assertThat(atlas.places()).hasSize(18);
    assertThat(List.of(opal.column() - ruby.column(), opal.row() - ruby.row()))
        .containsExactly(0, 1);
    assertThat(opal.leadsTo(ruby)).isTrue();
    assertThat(place(atlas, 6).interiors()).extracting(Area::id).contains(27);
    List<Crossing> made = Situation.inside(game).journal().crossings();
    assertThat(place(atlas, 13).leadsTo(place(atlas, 9)))
        .isEqualTo(made.stream().anyMatch(way -> way.from().area() == 9 && way.to().area() == 13));
  }

  private static Place place(Atlas atlas, int areaId) {
    return atlas.places().stream().filter(p -> p.area().id() == areaId).findFirst().orElseThrow();
  }
}
