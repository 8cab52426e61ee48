package flatshade.web.stackmates.hud;

import flatshade.engine.messages.Messages;
import flatshade.stackmates.content.Gun;
import flatshade.stackmates.content.Mix;
import flatshade.stackmates.content.Weapon;
import flatshade.stackmates.match.Controls;
import flatshade.stackmates.pad.Recipe;
import flatshade.stackmates.present.hud.Readings;
import flatshade.stackmates.state.Order;
import flatshade.stackmates.state.Pad;
import flatshade.stackmates.state.Team;
import flatshade.stackmates.state.Unit;
import flatshade.stackmates.state.Vehicle;
import flatshade.web.dom.El;
import flatshade.web.input.Action;
import flatshade.web.input.Scheme;
import flatshade.web.stackmates.controls.Orders;
import flatshade.web.stackmates.controls.Steering;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A player's own things, round the edge of their view: roster, weapon, recipes and orders. */
final class Dock {
  private static final int MOST_CARDS = 6;
  private static final int LOW_HEALTH = 40;

  private final Messages words;
  private final Steering steering;
  private final Team team;
  private final Pool<Card> cards;
  private final El switchKey;
  private final El gear;
  private final Icon gearIcon;
  private final Icon top;
  private final Icon bottom;
  private final El gearName;
  private final El ammo;
  private final El fireKey;
  private final List<El> recipes = new ArrayList<>();
  private final El orderList;
  private final List<Hint> orders = new ArrayList<>();
  private final El reach;
  private final String toAll;
  private final String toOne;
  private boolean tapsOrderAll = true;
  private boolean unfolded;

  Dock(El view, Messages words, Steering steering) {
    this.words = words;
    this.steering = steering;
    toAll = words.text("stackmates.display.to-all");
    toOne = words.text("stackmates.display.to-one");
    team = steering.seat.team;
    El roster = view.div("roster line");
    cards = new Pool<>(roster, "mate plate", element -> new Card(element, steering));
    switchKey = roster.div("cap swap");
    gear = view.div("gear plate line").onClick(() -> steering.request(Controls.DROP, 0));
    gearIcon = new Icon(gear, "");
    El layers = gear.div("layers");
    top = new Icon(layers, "flavour");
    bottom = new Icon(layers, "flavour");
    gearName = gear.div("name");
    ammo = gear.div("ammo");
    fireKey = gear.div("cap");
    addRecipes(view.div("recipes plate line"));
    orderList = view.div("orders plate");
    for (Order.Kind kind : Orders.KINDS) {
      Hint hint = new Hint(orderList, "order");
      hint.line.onClick(() -> steering.request(Controls.ORDER, Controls.order(kind, tapsOrderAll)));
      new Icon(hint.line, "").draw(Readings.icon(kind));
      orders.add(hint);
    }
    orderList.div("sentence").text(words.text("stackmates.display.tap-or-hold"));
    reach = orderList.div("order reach").onClick(() -> tapsOrderAll = !tapsOrderAll);
    // The stylesheet shows this only in a box too small for the roster, recipes and orders.
    El fold = view.div("fold plate").text(words.text("stackmates.display.team"));
    fold.onClick(
        () -> {
          unfolded = !unfolded;
          view.flag("unfolded", unfolded);
        });
  }

  private void addRecipes(El strip) {
    for (Recipe recipe : Orders.RECIPES) {
      El cell = strip.div("recipe line").attr("title", words.text(recipe.title()));
      cell.onClick(
          () -> steering.request(Controls.ORDER, Controls.orderBuild(recipe, tapsOrderAll)));
      Icon.shape(cell, recipe);
      new Icon(cell, "").draw(recipe.id());
      recipes.add(cell);
    }
  }

  void update() {
    Unit mine = steering.seat.unit;
    boolean touch = steering.device.scheme() == Scheme.TOUCH;
    for (int i = 0; i < team.units.size(); i++) {
      Unit unit = team.units.get(i);
      if (unit == mine || i < MOST_CARDS) {
        cards.next().show(unit, unit == mine);
      }
    }
    cards.finish();
    switchKey.show(team.size() > 1).text(steering.prompt(steering.actions.switchUnit));
    showGear(mine);
    for (int i = 0; i < recipes.size(); i++) {
      Recipe recipe = Orders.RECIPES.get(i);
      recipes
          .get(i)
          .flag("made", isOnPad(recipe))
          .flag("planned", steering.orders.shown(team) == recipe);
    }
    orderList.show(mine != null && team.size() > 1);
    for (int i = 0; i < orders.size(); i++) {
      Action action = steering.actions.orders.get(i);
      // A finger orders a build by touching its recipe.
      boolean spare = touch && Orders.KINDS.get(i) == Order.Kind.BUILD;
      orders.get(i).show(steering.prompt(action), spare ? "" : action.label());
    }
    reach.text(tapsOrderAll ? toAll : toOne);
  }

  private void showGear(@Nullable Unit unit) {
    Gun gun = unit == null ? null : unit.gun();
    gear.show(gun != null);
    if (unit == null || gun == null) {
      return;
    }
    Vehicle vehicle = unit.vehicle;
    Weapon weapon = unit.weapon;
    gearIcon.draw(vehicle == null && weapon == null ? "attack" : Readings.gear(unit));
    gearName.text(words.text(Readings.gearTitle(unit, gun)));
    Mix mix = Readings.gearMix(unit);
    gear.flag("mixed", mix.count() > 0);
    bottom.draw(mix.bottom());
    top.draw(mix.top());
    ammo.show(gun.ammo() > 0).text(unit.ammo);
    gear.flag("low", unit.ammo * 4 < gun.ammo());
    fireKey.text(steering.prompt(steering.actions.fire));
  }

  private boolean isOnPad(Recipe recipe) {
    Pad pad = team.pad;
    for (int i = 0; pad != null && i < pad.builds().size(); i++) {
      if (pad.builds().get(i).recipe() == recipe) {
        return true;
      }
    }
    return false;
  }

  /** One unit of the roster. Touching it switches to the unit. */
  private static final class Card {
    private final El card;
    private final Icon head;
    private final El health;
    private final El badge;
    private final Icon job;
    private int unitId;

    Card(El card, Steering steering) {
      this.card = card.onClick(() -> steering.request(Controls.SWITCH, unitId));
      head = new Icon(card, "head");
      health = card.div("meter");
      badge = card.div("job");
      job = new Icon(badge, "");
    }

    void show(Unit unit, boolean mine) {
      unitId = unit.id;
      int percent = Readings.healthPercent(unit.body());
      String icon = Readings.job(unit);
      card.flag("mine", mine).flag("low", percent < LOW_HEALTH);
      card.flag("ordered", unit.order.kind() != Order.Kind.FREE);
      head.draw(unit.unitClass);
      health.variable("--fill", percent);
      badge.show(!icon.isEmpty());
      job.draw(icon);
    }
  }
}
