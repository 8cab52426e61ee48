package flatshade.freescape.styles.modern;

import flatshade.engine.math.Angle;
import flatshade.engine.math.Numbers;
import flatshade.engine.play.Command;
import flatshade.engine.play.Setup;
import flatshade.engine.script.Script;
import flatshade.engine.script.Trigger;
import flatshade.engine.world.LiveItem;
import flatshade.engine.world.Point;
import flatshade.engine.world.World;
import flatshade.freescape.FreescapeGame;
import flatshade.freescape.Playback;
import flatshade.freescape.core.Player;
import flatshade.freescape.core.PlayerAction;
import flatshade.freescape.core.Simulation;
import flatshade.freescape.games.castle.Gait;
import flatshade.freescape.games.driller.Driller;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Follows a list of classic actions with modern commands. It plays each action in a classic game
 * beside its own, then goes where that went, touches what that touched and shoots what that shot.
 */
public final class Autopilot {
  private static final List<String> MOVES = List.of("forward", "back", "rise", "lower");
  private static final int PATIENCE_TICKS = 600;
  private static final int PUSH_TICKS = 80;
  private static final int BRAKING_TICKS = 3;
  private static final double NEAR = 0.04;

  /** Classic can stop nearer to a door than modern can without going through it. */
  private static final double CLEARANCE = 0.32;

  private static final double SEARCH_DEGREES = 0.25;
  private static final int WIDEST_SEARCH = 60;

  private final Driver driver;
  private final Simulation guide;
  private final Playback playback;
  private final Set<Script> ran = Collections.newSetFromMap(new IdentityHashMap<>());
  private String step = "the start";

  private Autopilot(World world, Setup setup) {
    driver = new Driver(world, setup);
    guide = FreescapeGame.start(setup, world).simulation();
    playback = new Playback(guide);
    driver.simulation.watchScripts((script, instruction) -> ran.add(script));
  }

  /**
   * Plays to the end of the actions or of the game, and gives the game with its recording.
   *
   * @throws AssertionError naming the action that could not be followed
   */
  public static Driver follow(World world, Setup setup, String classicActions) {
    Autopilot pilot = new Autopilot(world, setup);
    List<String> actions = Playback.parse(classicActions);
    for (int i = 0; i < actions.size() && pilot.driver.simulation.ending() == null; i++) {
      pilot.step = "action " + (i + 1) + " (" + actions.get(i) + ")";
      pilot.copy(actions.get(i));
    }
    pilot.driver.holdUntil(
        Command.IDLE,
        10_000,
        () -> pilot.driver.game.ended() || pilot.driver.simulation.takesInput());
    return pilot.driver;
  }

  private void copy(String action) {
    Player leader = guide.player();
    if (action.startsWith("fire") || action.startsWith("use") || action.equals("drill")) {
      goTo(leader, true);
    } else if (action.equals("crawl") || (leader.level() == 1 && gait(action) != null)) {
      goTo(leader, true);
    } else if (MOVES.indexOf(action) >= 2 && !leader.flying()) {
      goTo(leader, true);
    }
    double yaw = leader.yaw();
    double pitch = Angle.signed(leader.pitch());
    boolean flying = leader.flying();
    int clock = guide.clock();
    int arrivals = guide.travel().arrivals();
    playback.play(action);
    ran.clear();
    if (MOVES.contains(action)) {
      move(action, yaw, flying ? pitch : 0, flying, guide.travel().arrivals() != arrivals);
    } else if (action.startsWith("fire") || action.startsWith("use")) {
      aim(playback.touched(), yaw, pitch, action);
      driver.press(action.startsWith("use") ? PlayerAction.USE : PlayerAction.FIRE);
    } else if (action.equals("drill") || action.equals("collect")) {
      driver.face(yaw, 0).press(action.equals("drill") ? Driller.DRILL : Driller.COLLECT);
    } else if (gait(action) != null) {
      driver.press(gait(action).verb);
    } else if (action.startsWith("wait")) {
      driver.hold(Command.IDLE, guide.clock() - clock);
    }
    driver.finishScripts();
    if (driver.simulation.ending() != null && driver.simulation.ending() != guide.ending()) {
      throw lost("the game ended: " + driver.simulation.ending());
    }
  }

  private static @Nullable Gait gait(String action) {
    return Gait.ALL.stream().filter(gait -> gait.verb.word().equals(action)).findAny().orElse(null);
  }

  private void move(String action, double yaw, double pitch, boolean flying, boolean left) {
    Command push =
        switch (action) {
          case "forward" -> Driver.FORWARD;
          case "back" -> Command.move(0, -Command.FULL);
          default ->
              Command.press((action.equals("rise") ? PlayerAction.RISE : PlayerAction.LOWER).bit());
        };
    LiveItem touched = playback.touched();
    if (push.buttons() != 0 && !flying) {
      driver.press(action.equals("rise") ? PlayerAction.RISE : PlayerAction.LOWER);
    } else if (left) {
      pushUntil(push, yaw, pitch, PATIENCE_TICKS, () -> lead() >= 0);
      if (lead() < 0) {
        throw lost("did not get through");
      }
    } else if (guide.ending() != null) {
      pushUntil(push, yaw, pitch, PATIENCE_TICKS, () -> driver.simulation.ending() != null);
    } else {
      goTo(guide.player(), false);
      if (touched != null && touched.script().answers(Trigger.TOUCH) && !isUnderfoot(touched)) {
        goTo(guide.player(), true);
        pushUntil(
            push, yaw, pitch, PUSH_TICKS, () -> ran.contains(touched.script()) || lead() != 0);
      }
    }
  }

  private boolean isUnderfoot(LiveItem item) {
    double top = Point.inCells(item.position().y() + item.item().size().y());
    return !guide.player().flying() && top <= guide.player().feet();
  }

  /** How many more times the driver has gone through a door than the guide. */
  private int lead() {
    return driver.simulation.travel().arrivals() - guide.travel().arrivals();
  }

  private void pushUntil(Command push, double yaw, double pitch, int ticks, BooleanSupplier done) {
    for (int i = 0; i < ticks && !done.getAsBoolean(); i++) {
      driver.tick(driver.towards(push, yaw, pitch)).finishScripts();
    }
    if (lead() == 0) {
      driver.hold(Command.IDLE, BRAKING_TICKS).finishScripts();
    }
  }

  /** Passes near the leader's place at full speed, or comes to rest on it. */
  private void goTo(Player leader, boolean rest) {
    Player player = driver.player;
    for (int i = 0; lead() == 0 && driver.simulation.ending() == null; i++) {
      double dx = clear(leader.x()) - player.x();
      double dy = player.flying() ? clear(leader.y()) - player.y() : 0;
      double dz = clear(leader.z()) - player.z();
      double distance = Numbers.length(dx, dy, dz);
      double speed = Motion.SPEED * Math.sqrt(driver.simulation.state().area().scale());
      if (distance < (rest ? NEAR : speed)) {
        driver.hold(Command.IDLE, rest ? BRAKING_TICKS : 0);
        return;
      }
      if (i == PATIENCE_TICKS) {
        throw lost("did not get to " + place(guide));
      }
      double pace = rest ? Numbers.clamp(distance / speed / 3, 0.05, 1) : 1;
      double pitch = 90 - Angle.heading(Numbers.length(dx, dz), -dy);
      Command go = Command.move(0, Numbers.round(pace * Command.FULL));
      driver.tick(driver.towards(go, Angle.heading(dx, dz), pitch)).finishScripts();
    }
  }

  private static double clear(double coordinate) {
    int cell = Numbers.floor(coordinate);
    return Numbers.clamp(coordinate, cell + CLEARANCE, cell + 1 - CLEARANCE);
  }

  /** Searches outwards from the classic line of fire for one that meets the same object. */
  private void aim(@Nullable LiveItem wanted, double yaw, double pitch, String action) {
    Player player = driver.player;
    double startYaw = player.yaw();
    double startPitch = player.pitch();
    for (int ring = 0; ring <= (action.contains(":") ? 3 : 1) * WIDEST_SEARCH; ring++) {
      for (int i = 0; i < Math.max(1, 6 * ring); i++) {
        double around = 60.0 * i / Math.max(1, ring);
        double off = ring * SEARCH_DEGREES;
        Command turn =
            driver.towards(
                Command.IDLE, yaw + off * Angle.sin(around), pitch + off * Angle.cos(around));
        double tryYaw = startYaw + (double) turn.aimX() / Modern.AIM_PER_DEGREE;
        double tryPitch = Angle.signed(startPitch) + (double) turn.aimY() / Modern.AIM_PER_DEGREE;
        // Only a look: the player is turned back, and then turned by a command.
        player.face(tryYaw, Numbers.clamp(tryPitch, -90, 90), player.roll());
        LiveItem seen = driver.style().target();
        player.face(startYaw, startPitch, player.roll());
        if (seen == null ? wanted == null : wanted != null && seen.id() == wanted.id()) {
          driver.tick(turn);
          return;
        }
      }
    }
    throw lost("cannot see " + (wanted == null ? "the sky" : "object " + wanted.id()));
  }

  private AssertionError lost(String why) {
    return new AssertionError("At " + step + ", in " + place(driver.simulation) + ": " + why);
  }

  private static String place(Simulation simulation) {
    Player player = simulation.player();
    return String.format(
        "area %d at %.2f %.2f %.2f",
        simulation.state().area().id(), player.x(), player.y(), player.z());
  }
}
