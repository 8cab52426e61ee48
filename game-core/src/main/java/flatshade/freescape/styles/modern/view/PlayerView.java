package flatshade.freescape.styles.modern.view;

import flatshade.engine.math.Angle;
import flatshade.engine.math.Numbers;
import flatshade.engine.world.Palette;
import flatshade.freescape.core.Player;
import flatshade.freescape.core.Simulation;
import flatshade.freescape.core.panel.PanelEvent;
import flatshade.freescape.styles.modern.Modern;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Fills a scene with what a simulation's player sees. The rules take steps and falls in an instant;
 * the eye here follows them smoothly.
 */
public final class PlayerView {
  /** The share of the way to the player's height and roll that the eye goes in a tick. */
  private static final double EASING = 0.22;

  /** Cells a tick, each tick, at scale 1. */
  private static final double GRAVITY = 0.035;

  /** Cells at scale 1. A longer drop gathers speed. */
  private static final double LONGEST_STEP = 2;

  private final Simulation simulation;
  private final Player player;
  private final Beams beams = new Beams();
  private final Rock rock = new Rock();
  private final Bolt bolt = new Bolt();

  /** X, Y, Z and roll, after the last tick and after the one before. */
  private final double[] now = new double[4];

  private final double[] before = new double[4];
  private int arrivals = -1;
  private double sinking;
  private @Nullable Palette recoloured;
  private int recolouring;

  public PlayerView(Simulation simulation) {
    this.simulation = simulation;
    player = simulation.player();
    ticked();
  }

  /** Call after each tick. */
  public void ticked() {
    remember();
    boolean arrived = arrivals != simulation.travel().arrivals();
    arrivals = simulation.travel().arrivals();
    now[0] = player.x();
    now[1] = arrived || player.flying() ? player.y() : easedHeight();
    now[2] = player.z();
    now[3] = arrived ? player.roll() : now[3] + Angle.signed(player.roll() - now[3]) * EASING / 2;
    if (arrived) {
      remember();
      recoloured = null;
    }
    List<PanelEvent> events = simulation.panel().events();
    for (int i = 0; i < events.size(); i++) {
      if (events.get(i).kind() == PanelEvent.Kind.LASER) {
        beams.fire();
      } else if (events.get(i).kind() == PanelEvent.Kind.ROCK) {
        rock.toss();
      } else if (events.get(i).kind() == PanelEvent.Kind.LIGHTNING) {
        bolt.strike(player.yaw() + events.get(i).number());
      } else if (events.get(i).kind() == PanelEvent.Kind.SENSOR_SHOT) {
        beams.takeShot(events.get(i).item());
      }
    }
  }

  /**
   * Aims the scene's viewpoint. The turn is added to the player's heading: it is how far the mouse
   * has gone since the last tick, which so shows on the very next frame.
   */
  public void aim(FlatCamera viewpoint, double blend, double turnRight, double turnDown) {
    viewpoint.moveTo(at(0, blend), at(1, blend), at(2, blend));
    double pitch = Angle.signed(player.pitch()) + turnDown;
    viewpoint.turnTo(
        player.yaw() + turnRight,
        Numbers.clamp(pitch, -Modern.STEEPEST_PITCH, Modern.STEEPEST_PITCH),
        at(3, blend));
  }

  /**
   * Fills in all but the viewpoint, which must be set first.
   *
   * @param steady whether to leave out the colour changes that scripts flash the view with
   * @param lines what the game draws over the area, if any
   */
  public void show(FlatScene scene, double seconds, boolean steady, @Nullable Outline lines) {
    scene.setSky(simulation.rules().sky());
    scene.show(
        simulation.state(),
        steady && simulation.busy() ? ownPalette() : livePalette(),
        seconds,
        steady,
        lines);
    scene.showWatching(simulation.sensors());
    if (scene.remaster() != null) {
      beams.glow(scene.viewpoint, scene.flares);
    }
    beams.draw(scene.viewpoint, seconds, scene.remaster() != null, scene.beams);
    rock.draw(scene.viewpoint, seconds, scene.beams);
    if (!steady) {
      bolt.draw(scene.viewpoint, seconds, scene.beams);
    }
  }

  private void remember() {
    for (int i = 0; i < now.length; i++) {
      before[i] = now[i];
    }
  }

  private double at(int index, double blend) {
    return Numbers.lerp(before[index], now[index], blend);
  }

  private double easedHeight() {
    double gap = player.y() - now[1];
    int scale = simulation.state().area().scale();
    boolean falling = gap < -LONGEST_STEP * scale;
    sinking = falling ? sinking + GRAVITY * scale : 0;
    double change = falling ? Math.max(gap, -sinking) : gap * EASING;
    // After a tall step the eye could otherwise linger inside it.
    double lowest = player.feet() + 0.25;
    return Math.abs(gap) < 1e-3 ? player.y() : Math.max(lowest, now[1] + change);
  }

  private Palette ownPalette() {
    return simulation.state().area().palette();
  }

  private Palette livePalette() {
    Palette own = ownPalette();
    if (simulation.pens().recolouring() == 0) {
      return own;
    }
    if (recoloured == null || recolouring != simulation.pens().recolouring()) {
      List<Integer> pens = new ArrayList<>();
      for (int pen = 0; pen < own.pens().size(); pen++) {
        pens.add(simulation.pens().colour(pen));
      }
      recoloured = new Palette(pens, own.materials(), own.background());
      recolouring = simulation.pens().recolouring();
    }
    return recoloured;
  }
}
