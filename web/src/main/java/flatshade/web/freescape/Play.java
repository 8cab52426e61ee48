package flatshade.web.freescape;

import flatshade.engine.math.Angle;
import flatshade.engine.world.LiveItem;
import flatshade.engine.world.Point;
import flatshade.engine.world.World;
import flatshade.freescape.classic.Classic;
import flatshade.freescape.classic.Screen;
import flatshade.freescape.modern.Hazard;
import flatshade.freescape.modern.Modern;
import flatshade.freescape.modern.view.PlayerView;
import flatshade.freescape.rules.Adventure;
import flatshade.freescape.rules.Ending;
import flatshade.freescape.rules.Player;
import flatshade.freescape.rules.Session;
import flatshade.web.shell.Report;
import org.jspecify.annotations.Nullable;

/** One game in progress, with what the page keeps beside it. */
final class Play {
  /** As it was opened, without the stand-ins that the session may have added. */
  final World world;

  final Adventure adventure;
  final Session session;
  final PlayerView view;
  final RigOrders rig;
  private @Nullable Screen picture;
  private int arrivals;

  Play(World world, Adventure adventure) {
    this.world = world;
    this.adventure = adventure;
    session = adventure.session();
    view = new PlayerView(session);
    rig = new RigOrders(session);
    picture = adventure.style() instanceof Classic classic ? new Screen(classic) : null;
  }

  /** Call after each tick. Says whether the style or the area has just changed. */
  boolean ticked() {
    view.ticked();
    Classic classic = classic();
    boolean changed =
        arrivals != session.travel().arrivals() || (classic == null) != (picture == null);
    arrivals = session.travel().arrivals();
    if (classic == null) {
      picture = null;
    } else if (picture == null) {
      picture = new Screen(classic);
    } else {
      picture.tick();
    }
    return changed;
  }

  /** The classic picture, while that is the style. */
  @Nullable Screen picture() {
    return picture;
  }

  void describe(Report state) {
    Player player = session.player();
    Ending ending = session.ending();
    state.put("style", classic() == null ? "modern" : "classic").put("world", world.name());
    state.put("ending", ending == null ? "" : ending.key()).put("busy", session.busy());
    state.put("progress", session.rules().progress()).put("message", session.panel().line());
    state
        .child("player")
        .put("area", session.state().area().id())
        .put("x", player.x() * Point.CELL)
        .put("y", player.y() * Point.CELL)
        .put("z", player.z() * Point.CELL)
        .put("yaw", player.yaw())
        .put("pitch", Angle.signed(player.pitch()))
        .put("jet", player.flying())
        .put("energy", player.energy())
        .put("shield", player.shield())
        .put("score", player.score());
    for (LiveItem item : session.state().present()) {
      if (item.visible()) {
        state.child("shown").put(Integer.toString(item.id()), true);
      }
    }
  }

  /** Null while the style is modern. */
  @Nullable Classic classic() {
    return adventure.style() instanceof Classic classic ? classic : null;
  }

  Hazard hazard() {
    return adventure.style() instanceof Modern modern ? modern.hazard() : Hazard.NONE;
  }
}
