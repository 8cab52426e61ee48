package flatshade.cli.freescape;

import flatshade.engine.BadInput;
import flatshade.engine.play.Setup;
import flatshade.engine.world.Area;
import flatshade.engine.world.Point;
import flatshade.engine.world.World;
import flatshade.freescape.StartingPlace;
import flatshade.freescape.Titles;
import flatshade.freescape.core.Simulation;
import flatshade.freescape.styles.classic.Classic;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The options that move the player of a new Freescape game, without running any script. */
@SuppressWarnings("NullAway.Init") // picocli fills the fields
final class Start {
  private static final int[] LIMITS = {8192, 4096, 8192};

  @Spec(Spec.Target.MIXEE)
  private CommandSpec command;

  @Option(names = "--area", paramLabel = "A", description = "An area's id or name.")
  private @Nullable String area;

  @Option(names = "--entrance", paramLabel = "E", description = "An entrance's id or name.")
  private @Nullable String entrance;

  @Option(
      names = "--at",
      split = ",",
      paramLabel = "X,Y,Z",
      hideParamSyntax = true,
      description = "The eye, in world units: 64 to a cell.")
  private int @Nullable [] at;

  @Option(names = "--yaw", paramLabel = "DEG", description = "With --at. 0 is north, 90 east.")
  private int yaw;

  @Option(names = "--pitch", paramLabel = "DEG", description = "With --at. Positive looks down.")
  private int pitch;

  @Option(names = "--roll", paramLabel = "DEG", description = "With --at.")
  private int roll;

  @Option(
      names = "--character",
      paramLabel = "NAME",
      description = "Castle Master: prince or princess.")
  private @Nullable String character;

  Simulation begin(World world, int seed) {
    check();
    Simulation simulation = Titles.start(world, seed);
    if (character != null) {
      StartingPlace.cast(Setup.EMPTY.with("character", character), simulation);
    }
    int areaId = area == null ? world.startArea() : areaId(world, area);
    if (at != null) {
      simulation.travel().jumpTo(areaId);
      simulation.player().moveTo(Point.inCells(at[0]), Point.inCells(at[1]), Point.inCells(at[2]));
      simulation.player().face(yaw % 360, pitch % 360, roll % 360);
    } else if (entrance != null || areaId != world.startArea()) {
      simulation
          .travel()
          .jumpTo(
              areaId,
              entrance == null
                  ? -1
                  : StartingPlace.entranceId(Objects.requireNonNull(world.area(areaId)), entrance));
      new Classic(simulation).fallIfUnsupported();
    }
    simulation.panel().clearEvents();
    return simulation;
  }

  private static int areaId(World world, String name) {
    Area named = world.areaNamed(name);
    if (named == null) {
      throw new BadInput("There is no area " + name + ". The inspect command lists them.");
    }
    return named.id();
  }

  /** For a world that has no first-person view. */
  void insistOnNone() {
    require(
        area == null
            && entrance == null
            && at == null
            && character == null
            && (yaw | pitch | roll) == 0,
        "An arena is seen whole, from above, so it takes no starting place");
  }

  private void check() {
    require(at == null || entrance == null, "--at and --entrance exclude each other");
    require(entrance == null || !entrance.matches("-\\d+"), "--entrance cannot be negative");
    require(at != null || (yaw | pitch | roll) == 0, "--yaw, --pitch and --roll need --at");
    require(yaw % 5 == 0 && pitch % 5 == 0 && roll % 5 == 0, "Angles must be multiples of 5");
    require(at == null || at.length == 3, "--at takes X,Y,Z");
    for (int axis = 0; at != null && axis < 3; axis++) {
      require(at[axis] >= 0 && at[axis] < LIMITS[axis], "--at: X and Z run 0-8191, Y 0-4095");
    }
  }

  private void require(boolean holds, String message) {
    if (!holds) {
      throw new ParameterException(command.commandLine(), message);
    }
  }
}
