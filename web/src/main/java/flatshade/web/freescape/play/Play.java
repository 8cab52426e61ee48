package flatshade.web.freescape.play;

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
import flatshade.freescape.rules.Expedition;
import flatshade.freescape.rules.Player;
import flatshade.web.shell.Report;
import org.jspecify.annotations.Nullable;

/** One game in progress, with what the page keeps beside it. */
public final class Play {
  /** As it was opened, without the stand-ins that the expedition may have added. */
  public final World world;

  public final Adventure adventure;
  public final Expedition expedition;
  public final PlayerView view;
  public final RigOrders rig;
  private @Nullable Screen picture;
  private int arrivals;

  public Play(World world, Adventure adventure) {
    this.world = world;
    this.adventure = adventure;
    expedition = adventure.expedition();
    view = new PlayerView(expedition);
    rig = new RigOrders(expedition);
    picture = adventure.style() instanceof Classic classic ? new Screen(classic) : null;
  }

  /** Call after each tick. Says whether the style or the area has just changed. */
  public boolean ticked() {
    view.ticked();
    Classic classic = classic();
    boolean changed =
        arrivals != expedition.travel().arrivals() || (classic == null) != (picture == null);
    arrivals = expedition.travel().arrivals();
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
  public @Nullable Screen picture() {
    return picture;
  }

  public void describe(Report state) {
    Player player = expedition.player();
    Ending ending = expedition.ending();
    state.put("style", classic() == null ? "modern" : "classic").put("world", world.name());
    state.put("ending", ending == null ? "" : ending.key()).put("busy", expedition.busy());
    state.put("progress", expedition.rules().progress()).put("message", expedition.panel().line());
    state
        .child("player")
        .put("area", expedition.state().area().id())
        .put("x", player.x() * Point.CELL)
        .put("y", player.y() * Point.CELL)
        .put("z", player.z() * Point.CELL)
        .put("yaw", player.yaw())
        .put("pitch", Angle.signed(player.pitch()))
        .put("jet", player.flying())
        .put("energy", player.energy())
        .put("shield", player.shield())
        .put("score", player.score());
    for (LiveItem item : expedition.state().present()) {
      if (item.visible()) {
        state.child("shown").put(Integer.toString(item.id()), true);
      }
    }
  }

  /** Null while the style is modern. */
  public @Nullable Classic classic() {
    return adventure.style() instanceof Classic classic ? classic : null;
  }

  public Hazard hazard() {
    return adventure.style() instanceof Modern modern ? modern.hazard() : Hazard.NONE;
  }
}
