package flatshade.stackmates.content;

import flatshade.engine.resources.Bundled;
import flatshade.engine.state.Fixed;
import flatshade.engine.world.Row;
import flatshade.engine.world.text.WorldText;
import flatshade.stackmates.pad.Recipe;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The tables of one match: the bundled rows, with whatever its world adds or changes. */
@Fixed
public final class Content {
  /** The rows that a world defines content with. */
  public static final List<String> KEYWORDS = List.of("define", "change");

  private static final List<Row> BUNDLED_ROWS =
      WorldText.parse("gear.world", Bundled.text("/flatshade/stackmates/gear.world")).rows();

  public static final Content BUNDLED = new Content(List.of());

  public final Balance balance;
  public final List<Weapon> weapons = new ArrayList<>();
  public final List<WeaponSet> sets = new ArrayList<>();
  public final List<UnitClass> classes = new ArrayList<>();
  public final List<VehicleType> vehicles = new ArrayList<>();

  public final List<Ingredient> ingredients = new ArrayList<>();
  public final List<StackKind> stacks = new ArrayList<>();
  public final List<FixtureKind> fixtures = new ArrayList<>();

  /** The ladder, from the weakest. */
  public final List<Rival> rivals = new ArrayList<>();

  /** The rivals, and then every other bot. */
  private final List<Rival> bots = new ArrayList<>();

  /** Every gun, each followed by its super version. */
  public final List<Gun> guns = new ArrayList<>();

  /** What a team starts with, and gets from two upright crates. */
  public final UnitClass trooper;

  /** What a team can pick from at a bubble, the default first. */
  public final List<UnitClass> specialists = new ArrayList<>();

  public final List<VehicleType> buildableVehicles = new ArrayList<>();

  private Content(List<Row> rows) {
    Definitions definitions = new Definitions();
    definitions.add(BUNDLED_ROWS, true);
    definitions.add(rows, false);
    balance = definitions.of("balance").get(0).read(Balance::new);
    readGuns(definitions);
    for (Fields fields : definitions.of("set")) {
      sets.add(fields.read(each -> WeaponSet.read(each, weapons)));
    }
    UnitClass latestTrooper = null;
    for (Fields fields : definitions.of("class")) {
      UnitClass unitClass = fields.read(each -> UnitClass.read(each, guns));
      classes.add(unitClass);
      latestTrooper = unitClass.recipe() == Recipe.TEAMMATE ? unitClass : latestTrooper;
      if (unitClass.recipe() == Recipe.SPECIALIST) {
        specialists.add(unitClass);
      }
    }
    for (Fields fields : definitions.of("vehicle")) {
      VehicleType vehicle = fields.read(each -> VehicleType.read(each, guns));
      vehicles.add(vehicle);
      if (vehicle.buildable()) {
        buildableVehicles.add(vehicle);
      }
    }
    if (latestTrooper == null || specialists.isEmpty() || buildableVehicles.isEmpty()) {
      Recipe unmet =
          latestTrooper == null
              ? Recipe.TEAMMATE
              : specialists.isEmpty() ? Recipe.SPECIALIST : Recipe.VEHICLE;
      throw rows.get(rows.size() - 1).fault("nothing is left with 'recipe " + unmet.id() + "'");
    }
    trooper = latestTrooper;
    readTheRest(definitions);
  }

  private void readTheRest(Definitions definitions) {
    for (Fields fields : definitions.of("ingredient")) {
      ingredients.add(fields.read(Ingredient::read));
    }
    for (Fields fields : definitions.of("stack")) {
      stacks.add(fields.read(each -> StackKind.read(each, guns)));
    }
    for (Fields fields : definitions.of("fixture")) {
      fixtures.add(fields.read(FixtureKind::read));
    }
    for (Fields fields : definitions.of("rival")) {
      rivals.add(fields.read(each -> new Rival(each, this)));
    }
    bots.addAll(rivals);
    for (Fields fields : definitions.of("bot")) {
      bots.add(fields.read(each -> new Rival(each, this)));
    }
  }

  /** Every name that a bot answers to. */
  public List<String> botNames() {
    List<String> names = new ArrayList<>();
    for (Rival bot : bots) {
      if (!bot.alias.equals(bot.id())) {
        names.add(bot.alias);
      }
    }
    names.addAll(Ids.all(bots));
    return names;
  }

  /** The bot that answers to a name, if any does. */
  public @Nullable Rival bot(String name) {
    for (Rival bot : bots) {
      if (bot.alias.equals(name)) {
        return bot;
      }
    }
    return Ids.find(name, bots);
  }

  /**
   * The tables as a world's rows leave them.
   *
   * @throws BadInput with the line of the first wrong row
   */
  public static Content of(List<Row> rows) {
    List<Row> own = new ArrayList<>();
    for (Row row : rows) {
      if (KEYWORDS.contains(row.keyword())) {
        own.add(row);
      }
    }
    return own.isEmpty() ? BUNDLED : new Content(own);
  }

  private void readGuns(Definitions definitions) {
    for (Fields fields : definitions.of("weapon")) {
      Weapon weapon = fields.read(Weapon::read);
      weapons.add(weapon);
      guns.add(weapon.gun(false));
      guns.add(weapon.gun(true));
    }
    for (Fields fields : definitions.of("gun")) {
      Gun gun = fields.read(each -> Gun.read(each, each.label("title"), 0));
      guns.add(gun);
      guns.add(gun.boosted());
    }
  }

  /** The plain version of the gun that an event names. */
  public Gun gun(String id) {
    return Ids.named("gun", id, guns);
  }

  /** The super version of a unit or a vehicle has half as much health again. */
  static int fullHealth(int usual, boolean isSuper) {
    return isSuper ? usual * 3 / 2 : usual;
  }
}
