package flatshade.web.freescape.play;

import flatshade.engine.math.Angle;
import flatshade.freescape.rules.Action;
import flatshade.freescape.rules.Expedition;
import flatshade.freescape.rules.Player;
import flatshade.freescape.rules.titles.Driller;
import flatshade.freescape.rules.titles.Sector;
import flatshade.freescape.rules.titles.Site;
import org.jspecify.annotations.Nullable;

/** Drilling and collecting cost energy, so the first press shows what the second would do. */
public final class RigOrders {
  /** How long a question or a refusal stays up. */
  private static final int PATIENCE = 4 * Expedition.TICKS_PER_SECOND;

  /** Degrees below the sights, past which the ground is behind the HUD's captions. */
  private static final double LOWEST_IN_VIEW = 8;

  private final Expedition expedition;
  private @Nullable Action pending;
  private @Nullable Site site;
  private int arrivals;
  private int waited;

  RigOrders(Expedition expedition) {
    this.expedition = expedition;
  }

  /** {@link Action#DRILL} or {@link Action#COLLECT}, if one is waiting for its second press. */
  public @Nullable Action pending() {
    return pending;
  }

  /** The site being considered, with any reason against it. */
  public @Nullable Site site() {
    return pending == Action.DRILL ? site : null;
  }

  /** The site, if it is one that moving about could make or keep suitable. */
  public @Nullable Site outline() {
    Site considered = site();
    Site.Problem problem = considered == null ? null : considered.problem();
    return problem == null || problem.compareTo(Site.Problem.NEAR_EDGE) >= 0 ? considered : null;
  }

  /** How much further the player must look down to see the middle of the site. */
  public double degreesOutOfView() {
    Player player = expedition.player();
    double below = Angle.heading(player.y() - player.feet(), Site.WIDTH / 2.0);
    return Math.max(0, below - LOWEST_IN_VIEW - Angle.signed(player.pitch()));
  }

  public void cancel() {
    pending = null;
  }

  /** Takes a tick's presses, and gives the buttons that the game should have for them. */
  public int take(boolean drill, boolean collect) {
    if (!(expedition.rules() instanceof Driller driller)) {
      return drill ? Action.USE.bit() : 0;
    }
    if (arrivals != expedition.travel().arrivals() || (outline() == null && ++waited > PATIENCE)) {
      arrivals = expedition.travel().arrivals();
      cancel();
    }
    int buttons = drill ? drillPressed(driller) : collect ? collectPressed(driller) : 0;
    waited = drill || collect ? 0 : waited;
    site = pending == Action.DRILL ? driller.site() : null;
    return buttons;
  }

  private int drillPressed(Driller driller) {
    boolean confirmed = pending == Action.DRILL && driller.site().problem() == null;
    pending = confirmed || pending == Action.COLLECT ? null : Action.DRILL;
    return confirmed ? Action.DRILL.bit() : 0;
  }

  private int collectPressed(Driller driller) {
    Sector sector = driller.sector(expedition.state().area().id());
    boolean hasRig = sector != null && sector.hasRig();
    boolean cancels = pending == Action.DRILL && !hasRig;
    boolean asks = hasRig && pending != Action.COLLECT;
    pending = asks ? Action.COLLECT : null;
    return asks || cancels ? 0 : Action.COLLECT.bit();
  }
}
