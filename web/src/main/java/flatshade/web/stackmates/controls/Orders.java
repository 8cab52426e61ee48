package flatshade.web.stackmates.controls;

import flatshade.stackmates.match.Controls;
import flatshade.stackmates.pad.Recipe;
import flatshade.stackmates.state.Order;
import flatshade.stackmates.state.Team;
import flatshade.web.input.Device;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads the order buttons: a tap is for one team-mate and a long press is for all. Taps on "build"
 * step through the recipes, and the order goes out once the tapping stops.
 */
public final class Orders {
  public static final List<Order.Kind> KINDS =
      List.of(
          Order.Kind.FOLLOW, Order.Kind.ATTACK, Order.Kind.HOLD, Order.Kind.BUILD, Order.Kind.FREE);

  /** As the HUD lays them out: weapons, then people, then the vehicle. */
  public static final List<Recipe> RECIPES =
      List.of(
          Recipe.LIGHT,
          Recipe.THROWN,
          Recipe.HEAVY,
          Recipe.TEAMMATE,
          Recipe.SPECIALIST,
          Recipe.VEHICLE);

  private static final int LONG_PRESS_TICKS = 24;
  private static final int SETTLE_TICKS = 36;

  private final PlayerActions actions;
  private final Device device;
  private final Requests requests;
  private final int[] heldTicks = new int[KINDS.size()];
  private @Nullable Recipe choice;
  private int settling;

  Orders(PlayerActions actions, Device device, Requests requests) {
    this.actions = actions;
    this.device = device;
    this.requests = requests;
  }

  /** The recipe that the player is stepping to, or else the team's plan. */
  public @Nullable Recipe shown(Team team) {
    return settling > 0 ? choice : team.plan;
  }

  /** Requests whatever orders are given in this tick. */
  void read(Team team) {
    for (int i = 0; i < heldTicks.length; i++) {
      boolean held = device.held(actions.orders.get(i));
      boolean tapped = !held && heldTicks[i] > 0 && heldTicks[i] < LONG_PRESS_TICKS;
      heldTicks[i] = held ? heldTicks[i] + 1 : 0;
      boolean all = heldTicks[i] == LONG_PRESS_TICKS;
      if (KINDS.get(i) == Order.Kind.BUILD) {
        readBuild(team, held, tapped, all);
      } else if (tapped || all) {
        requests.add(Controls.ORDER, Controls.order(KINDS.get(i), all));
      }
    }
  }

  private void readBuild(Team team, boolean held, boolean tapped, boolean all) {
    Recipe current = shown(team);
    if (tapped) {
      int index = current == null ? -1 : RECIPES.indexOf(current);
      choice = RECIPES.get((index + 1) % RECIPES.size());
      settling = SETTLE_TICKS;
    } else if (all || (!held && settling > 0 && --settling == 0)) {
      settling = 0;
      requests.add(
          Controls.ORDER, Controls.orderBuild(current == null ? Recipe.TEAMMATE : current, all));
    }
  }
}
