package flatshade.freescape.rules.titles;

import flatshade.engine.BadInput;
import flatshade.engine.script.MissingObject;
import flatshade.engine.world.World;
import flatshade.freescape.rules.Action;
import flatshade.freescape.rules.Settings;
import flatshade.freescape.rules.Title;
import flatshade.freescape.rules.Title.Lens;
import java.util.ArrayList;
import java.util.List;

/** The table of games. */
public final class Titles {
  private static final Lens NARROW = new Lens(208, 104, 32, 21);
  private static final Lens WIDE = new Lens(192, 112, 40, 32);
  private static final List<Integer> FINE_STEPS = List.of(1, 2, 5, 10, 25, 50, 100, 250);
  private static final List<Integer> FINE_TURNS = List.of(5, 10, 15, 30, 45, 90);

  public static final List<Title> ALL =
      List.of(
          new Title(
              "driller",
              false,
              MissingObject.PASSES_TESTS,
              false,
              Action.DRILL.bit() | Action.COLLECT.bit(),
              FINE_STEPS,
              FINE_TURNS,
              NARROW,
              new Settings(14_400, 2, 4, 2, 2, 7, 2),
              StandIns::addTo,
              Driller::new),
          new Title(
              "castle-master",
              false,
              MissingObject.FAILS_TESTS,
              true,
              Action.USE.bit(),
              List.of(60, 240),
              List.of(10),
              WIDE,
              new Settings(0, 2, 2, 1, 2, 0, 0),
              world -> world,
              CastleMaster::new),
          new Title(
              "dark-side",
              true,
              MissingObject.PASSES_TESTS,
              false,
              Action.USE.bit(),
              FINE_STEPS,
              FINE_TURNS,
              NARROW,
              new Settings(0, 2, 2, 2, 2, 7, 2),
              world -> world,
              DarkSide::new),
          new Title(
              "total-eclipse",
              true,
              MissingObject.PASSES_TESTS,
              true,
              0,
              List.of(30, 60, 240),
              List.of(5, 10, 15),
              NARROW,
              new Settings(0, 2, 2, 1, 2, 1, 2),
              world -> world,
              TotalEclipse::new));

  private Titles() {}

  /** The game whose rules a world names. */
  public static Title of(World world) {
    List<String> names = new ArrayList<>();
    for (Title title : ALL) {
      if (title.name().equals(world.rules())) {
        return title;
      }
      names.add(title.name());
    }
    throw new BadInput(
        "This world is for the rules \""
            + world.rules()
            + "\". Freescape's are: "
            + String.join(", ", names)
            + ".");
  }
}
