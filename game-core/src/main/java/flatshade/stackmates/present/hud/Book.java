package flatshade.stackmates.present.hud;

import flatshade.engine.messages.Message;
import flatshade.stackmates.content.Content;
import flatshade.stackmates.content.Ids;
import flatshade.stackmates.content.Ingredient;
import flatshade.stackmates.content.Label;
import flatshade.stackmates.content.Mix;
import flatshade.stackmates.content.StackKind;
import flatshade.stackmates.content.UnitClass;
import flatshade.stackmates.content.VehicleType;
import flatshade.stackmates.content.Weapon;
import flatshade.stackmates.content.WeaponSet;
import flatshade.stackmates.pad.Build;
import flatshade.stackmates.pad.Recipe;
import flatshade.stackmates.pad.Slots;
import flatshade.stackmates.state.Pad;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Every result that the tables allow, and which of them a player has discovered. */
public final class Book {
  /**
   * One weapon, class, vehicle or stack.
   *
   * @param pattern the crates that make it, as {@link Slots}
   * @param tint {@code field}, or the id of its recipe's product
   * @param clue what is known of it before it is found
   * @param results the plain one first
   */
  public record Page(Label label, int pattern, String tint, Message clue, List<Result> results) {}

  public final List<Page> pages = new ArrayList<>();
  private final Content content;
  private final Marks found;

  public Book(Content content, Marks found) {
    this.content = content;
    this.found = found;
    for (Weapon weapon : content.weapons) {
      add(weapon.label(), weapon.recipe(), clue(weapon));
    }
    add(content.trooper.label(), Recipe.TEAMMATE, content.trooper.label().role());
    for (UnitClass specialist : content.specialists) {
      add(specialist.label(), Recipe.SPECIALIST, specialist.label().role());
    }
    for (VehicleType vehicle : content.buildableVehicles) {
      add(vehicle.label(), Recipe.VEHICLE, vehicle.label().role());
    }
    for (WeaponSet set : content.sets) {
      VehicleType vehicle = set.vehicle();
      if (vehicle != null && find(vehicle.id()) == null) {
        add(vehicle.label(), Recipe.VEHICLE, Message.of("stackmates.menus.book.set", set.title()));
      }
    }
    for (StackKind kind : content.stacks) {
      List<Result> results = results(kind.label(), false, kind.pattern() >> Slots.COLUMNS != 0);
      pages.add(
          new Page(
              kind.label(),
              kind.pattern(),
              "field",
              Message.of("stackmates.menus.book.field"),
              results));
    }
  }

  private Message clue(Weapon weapon) {
    for (WeaponSet set : content.sets) {
      if (set.weapons().contains(weapon)) {
        return Message.of("stackmates.menus.book.set", set.title());
      }
    }
    return Message.NONE;
  }

  private void add(Label label, Recipe recipe, Message clue) {
    boolean moves = recipe.product() != Recipe.Product.WEAPON;
    List<Result> results = results(label, moves, takesATop(recipe));
    pages.add(new Page(label, recipe.pattern(), Ids.of(recipe.product()), clue, results));
  }

  /** A crate on top of the smallest shapes makes another shape of them. */
  private static boolean takesATop(Recipe recipe) {
    Build topped = Pad.buildAt(recipe.pattern() | 1 << Slots.COLUMNS, 0);
    return topped != null && topped.recipe() == recipe;
  }

  private List<Result> results(Label label, boolean moves, boolean topped) {
    List<Result> results = new ArrayList<>();
    int count = content.ingredients.size();
    for (int top = -1; top < (topped ? count : 0); top++) {
      for (int bottom = -1; bottom < count; bottom++) {
        results.add(new Result(label, new Mix(ingredient(bottom), ingredient(top)), moves));
      }
    }
    return results;
  }

  private @Nullable Ingredient ingredient(int index) {
    return index < 0 ? null : content.ingredients.get(index);
  }

  public @Nullable Result find(String id) {
    for (Page page : pages) {
      for (Result result : page.results()) {
        if (result.id().equals(id)) {
          return result;
        }
      }
    }
    return null;
  }

  public boolean has(Result result) {
    return found.has(result.id());
  }

  public int found(Page page) {
    int count = 0;
    for (Result result : page.results()) {
      count += has(result) ? 1 : 0;
    }
    return count;
  }

  /** How many of all the results have been found. */
  public Message tally() {
    int known = 0;
    int all = 0;
    for (Page page : pages) {
      known += found(page);
      all += page.results().size();
    }
    return Message.of("stackmates.menus.book.tally", known, all);
  }

  /** A page's name, once anything on it has been found. */
  public Message title(Page page) {
    return found(page) > 0 ? page.label().title() : blank();
  }

  /** A result's name, with a blank for each word that the player has not yet met. */
  public Message title(Page page, Result result) {
    Ingredient bottom = result.mix().bottom();
    Ingredient top = result.mix().top();
    Message title = title(page);
    if (top != null) {
      title = prefixed(new Mix(null, top), top.above().name(), title);
    }
    return bottom == null ? title : prefixed(new Mix(bottom, null), bottom.below().name(), title);
  }

  private Message prefixed(Mix layer, Message word, Message rest) {
    return Message.of(
        "stackmates.names.mixed", found.anyContains(layer.id("")) ? word : blank(), rest);
  }

  private static Message blank() {
    return Message.of("stackmates.menus.book.blank");
  }
}
