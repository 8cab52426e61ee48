package flatshade.stackmates.content;

import flatshade.engine.BadInput;
import flatshade.engine.state.Fixed;
import flatshade.engine.world.Row;
import flatshade.stackmates.pad.Recipe;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The tables of one match: the bundled rows, with whatever its world adds or changes. */
@Fixed
public final class Content {
  /** The rows that a world defines content with. */
  public static final List<String> KEYWORDS = List.of("define", "change");

  /**
   * The bundled tables. On a page they may lack any of the {@link Packs}; see {@link #everything}.
   */
  public static final Content BUNDLED = new Content(Packs.rows(), List.of());

  public final Balance balance;
  public final List<Weapon> weapons = new ArrayList<>();
  public final List<WeaponSet> sets = new ArrayList<>();
  public final List<UnitClass> classes = new ArrayList<>();
  public final List<VehicleType> vehicles = new ArrayList<>();

  public final List<Ingredient> ingredients = new ArrayList<>();
  public final List<StackKind> stacks = new ArrayList<>();
  public final List<FixtureKind> fixtures = new ArrayList<>();
  public final List<Theme> themes = new ArrayList<>();

  public final List<Wave> waves = new ArrayList<>();
  public final List<Perk> perks = new ArrayList<>();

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

  /** Those that every set of weapons comes with. */
  public final List<VehicleType> buildableVehicles = new ArrayList<>();

  private final int bundledRows;

  private Content(List<Row> bundled, List<Row> rows) {
    bundledRows = bundled.size();
    Definitions definitions = new Definitions();
    definitions.add(bundled, true);
    definitions.add(rows, false);
    balance = definitions.of("balance").get(0).read(Balance::new);
    readGuns(definitions);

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
    for (Fields fields : definitions.of("set")) {
      sets.add(fields.read(each -> WeaponSet.read(each, weapons, vehicles)));
    }
    for (Fields fields : definitions.of("ingredient")) {
      ingredients.add(fields.read(Ingredient::read));
    }
    for (Fields fields : definitions.of("stack")) {
      stacks.add(fields.read(each -> StackKind.read(each, guns)));
    }
    for (Fields fields : definitions.of("fixture")) {
      fixtures.add(fields.read(FixtureKind::read));
    }
    for (Fields fields : definitions.of("wave")) {
      waves.add(fields.read(each -> Wave.read(each, this)));
    }
    for (Fields fields : definitions.of("perk")) {
      perks.add(fields.read(each -> Perk.read(each, this)));
    }
    for (Fields fields : definitions.of("theme")) {
      themes.add(fields.read(Theme::read));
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
      row.values().forEach(Packs::openFor);
    }
    List<Row> bundled = Packs.rows();
    return own.isEmpty() && bundled.size() == BUNDLED.bundledRows
        ? BUNDLED
        : new Content(bundled, own);
  }

  /** The bundled tables with every pack, which a page may first have to fetch. */
  public static Content everything() {
    Packs.openAll();
    return of(List.of());
  }

  /** The vehicles that a team can pick from at a bubble, when the match builds a set of weapons. */
  public List<VehicleType> vehiclesWith(WeaponSet set) {
    List<VehicleType> choices = new ArrayList<>(buildableVehicles);
    if (set.vehicle() != null && !choices.contains(set.vehicle())) {
      choices.add(set.vehicle());
    }
    return choices;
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

  /** Either version of a gun. */
  public Gun gun(String id, boolean isSuper) {
    return isSuper ? gun(id).superAmong(guns) : gun(id);
  }

  /** The super version of a unit or a vehicle has half as much health again. */
  static int fullHealth(int usual, boolean isSuper) {
    return isSuper ? usual * 3 / 2 : usual;
  }
}
