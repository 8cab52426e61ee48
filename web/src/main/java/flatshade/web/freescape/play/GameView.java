package flatshade.web.freescape.play;

import flatshade.engine.math.Angle;
import flatshade.engine.world.LiveItem;
import flatshade.engine.world.Point;
import flatshade.engine.world.World;
import flatshade.freescape.FreescapeGame;
import flatshade.freescape.core.Ending;
import flatshade.freescape.core.Player;
import flatshade.freescape.core.Simulation;
import flatshade.freescape.core.panel.Gauge;
import flatshade.freescape.styles.classic.Classic;
import flatshade.freescape.styles.classic.ClassicScreen;
import flatshade.freescape.styles.modern.Hazard;
import flatshade.freescape.styles.modern.Modern;
import flatshade.freescape.styles.modern.view.PlayerView;
import flatshade.web.dom.PlainObject;
import org.jspecify.annotations.Nullable;

/** One game in progress, with what the page keeps beside it. */
public final class GameView {
  /** As it was opened, without the stand-ins that the simulation may have added. */
  public final World world;

  public final FreescapeGame game;
  public final Simulation simulation;
  public final PlayerView eye;
  public final RigOrders rig;
  private @Nullable ClassicScreen picture;
  private int arrivals;

  public GameView(World world, FreescapeGame game) {
    this.world = world;
    this.game = game;
    simulation = game.simulation();
    eye = new PlayerView(simulation);
    rig = new RigOrders(simulation);
    picture = game.style() instanceof Classic classic ? new ClassicScreen(classic) : null;
  }

  /** Call after each tick. Says whether the style or the area has just changed. */
  public boolean ticked() {
    eye.ticked();
    Classic classic = classic();
    boolean changed =
        arrivals != simulation.travel().arrivals() || (classic == null) != (picture == null);
    arrivals = simulation.travel().arrivals();
    if (classic == null) {
      picture = null;
    } else if (picture == null) {
      picture = new ClassicScreen(classic);
    } else {
      picture.tick();
    }
    return changed;
  }

  /** The classic picture, while that is the style. */
  public @Nullable ClassicScreen picture() {
    return picture;
  }

  public void describe(PlainObject state) {
    Player player = simulation.player();
    Ending ending = simulation.ending();
    state.put("style", classic() == null ? "modern" : "classic").put("world", world.name());
    state.put("ending", ending == null ? "" : ending.key()).put("busy", simulation.busy());
    state
        .put("progress", simulation.rules().progress())
        .put("message", simulation.panel().line().toString());
    state
        .child("player")
        .put("area", simulation.state().area().id())
        .put("x", player.x() * Point.CELL)
        .put("y", player.y() * Point.CELL)
        .put("z", player.z() * Point.CELL)
        .put("yaw", player.yaw())
        .put("pitch", Angle.signed(player.pitch()))
        .put("jet", player.flying())
        .put("energy", player.energy())
        .put("shield", player.shield())
        .put("score", player.score());
    for (Gauge gauge : simulation.rules().gauges()) {
      state.child("gauges").put(gauge.id(), gauge.value());
    }
    for (LiveItem item : simulation.state().present()) {
      if (item.visible()) {
        state.child("shown").put(Integer.toString(item.id()), true);
      }
    }
  }

  /** Null while the style is modern. */
  public @Nullable Classic classic() {
    return game.style() instanceof Classic classic ? classic : null;
  }

  public Hazard hazard() {
    return game.style() instanceof Modern modern ? modern.hazard() : Hazard.NONE;
  }
}
