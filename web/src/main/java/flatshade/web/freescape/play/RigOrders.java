package flatshade.web.freescape.play;

import flatshade.engine.math.Angle;
import flatshade.freescape.core.Player;
import flatshade.freescape.core.PlayerAction;
import flatshade.freescape.core.Simulation;
import flatshade.freescape.core.Verb;
import flatshade.freescape.games.driller.Driller;
import flatshade.freescape.games.driller.RigSite;
import flatshade.freescape.games.driller.Sector;
import flatshade.freescape.games.driller.view.RigPreview;
import flatshade.freescape.styles.modern.view.Outline;
import org.jspecify.annotations.Nullable;

/** Drilling and collecting cost energy, so the first press shows what the second would do. */
public final class RigOrders {
  /** How long a question or a refusal stays up. */
  private static final int PATIENCE = 4 * Simulation.TICKS_PER_SECOND;

  /** Degrees below the sights, past which the ground is behind the HUD's captions. */
  private static final double LOWEST_IN_VIEW = 8;

  private final Simulation simulation;
  private @Nullable Verb pending;
  private @Nullable RigSite site;
  private int arrivals;
  private int waited;

  RigOrders(Simulation simulation) {
    this.simulation = simulation;
  }

  /** {@link Driller#DRILL} or {@link Driller#COLLECT}, if one is waiting for its second press. */
  public @Nullable Verb pending() {
    return pending;
  }

  /** The site being considered, with any reason against it. */
  public @Nullable RigSite site() {
    return Driller.DRILL.equals(pending) ? site : null;
  }

  /** The site, if it is one that moving about could make or keep suitable. */
  public @Nullable RigSite outline() {
    RigSite considered = site();
    RigSite.Problem problem = considered == null ? null : considered.problem();
    return problem == null || problem.compareTo(RigSite.Problem.NEAR_EDGE) >= 0 ? considered : null;
  }

  /** The same, for the scene to draw. */
  public @Nullable Outline preview() {
    RigSite outlined = outline();
    return outlined == null ? null : new RigPreview(outlined);
  }

  /** How much further the player must look down to see the middle of the site. */
  public double degreesOutOfView() {
    Player player = simulation.player();
    double below = Angle.heading(player.y() - player.feet(), RigSite.WIDTH / 2.0);
    return Math.max(0, below - LOWEST_IN_VIEW - Angle.signed(player.pitch()));
  }

  public void cancel() {
    pending = null;
  }

  /** Takes a tick's presses, and gives the buttons that the game should have for them. */
  public int take(boolean drill, boolean collect) {
    if (!(simulation.rules() instanceof Driller driller)) {
      return drill ? PlayerAction.USE.bit() : 0;
    }
    if (arrivals != simulation.travel().arrivals() || (outline() == null && ++waited > PATIENCE)) {
      arrivals = simulation.travel().arrivals();
      cancel();
    }
    int buttons = drill ? drillPressed(driller) : collect ? collectPressed(driller) : 0;
    waited = drill || collect ? 0 : waited;
    site = Driller.DRILL.equals(pending) ? driller.site() : null;
    return buttons;
  }

  private int drillPressed(Driller driller) {
    boolean confirmed = Driller.DRILL.equals(pending) && driller.site().problem() == null;
    pending = confirmed || Driller.COLLECT.equals(pending) ? null : Driller.DRILL;
    return confirmed ? Driller.DRILL.bit() : 0;
  }

  private int collectPressed(Driller driller) {
    Sector sector = driller.sector(simulation.state().area().id());
    boolean hasRig = sector != null && sector.hasRig();
    boolean cancels = Driller.DRILL.equals(pending) && !hasRig;
    boolean asks = hasRig && !Driller.COLLECT.equals(pending);
    pending = asks ? Driller.COLLECT : null;
    return asks || cancels ? 0 : Driller.COLLECT.bit();
  }
}
