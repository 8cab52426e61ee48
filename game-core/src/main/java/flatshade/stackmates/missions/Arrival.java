package flatshade.stackmates.missions;

import static java.util.Objects.requireNonNull;

import flatshade.engine.messages.Message;
import flatshade.engine.state.Cache;
import flatshade.engine.state.Fixed;
import flatshade.engine.world.Row;
import flatshade.stackmates.arena.Arena;
import flatshade.stackmates.arena.Place;
import flatshade.stackmates.content.Ids;
import flatshade.stackmates.content.Ingredient;
import flatshade.stackmates.content.StackKind;
import flatshade.stackmates.content.UnitClass;
import flatshade.stackmates.content.VehicleType;
import flatshade.stackmates.content.Weapon;
import flatshade.stackmates.pad.Slots;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.rules.Referee;
import flatshade.stackmates.rules.bodies.Roster;
import flatshade.stackmates.state.Actor;
import flatshade.stackmates.state.Crate;
import flatshade.stackmates.state.MatchLedger;
import flatshade.stackmates.state.Order;
import flatshade.stackmates.state.Structure;
import flatshade.stackmates.state.Team;
import flatshade.stackmates.state.Unit;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A row that brings something into a mission, at the start or on a schedule. */
final class Arrival {
  private static final List<String> SQUAD =
      List.of(
          "at", "named", "team", "with", "in", "health", "super", "attack", "to", "every", "times");
  private static final List<String> BUILT =
      List.of("at", "named", "team", "health", "armour", "sheds");
  private static final List<String> SINGLE = List.of("at", "named", "team", "health");

  /** The keywords of such rows, and the options that each takes besides those of timing. */
  @SuppressWarnings("ImmutableEnumChecker") // List.of cannot be changed.
  enum Kind {
    WAVE(SQUAD),
    BOSS(SQUAD),
    GUARD(SQUAD),
    CREW(SQUAD),
    GUEST(SINGLE),
    CAPTIVE(List.of("at", "named", "health")),
    BUILDING(BUILT),
    GIANT(BUILT),
    STACK(List.of("at", "named", "team", "health", "every", "times")),
    VEHICLE(List.of("at", "named", "team", "health", "super")),
    WEAPON(List.of("at", "super")),
    CRATES(List.of("at", "super", "with", "every", "times")),
    SAY(List.of("every", "times"));

    static final List<Kind> ALL = List.of(values());

    final List<String> options;

    Kind(List<String> own) {
      options = Schedule.plusTiming(own);
    }
  }

  private static final int GIANT_HEALTH = 6000;
  private static final int MOST_GIANT_HEALTH = 100_000;
  private static final int BUILDING_HEALTH = 400;
  private static final int CAGE_HEALTH = 120;
  private static final double CAGE_DOOR = 1.8;

  final Kind kind;
  final int count;
  private final Row row;
  @Fixed private final Options options;
  private final Place place;
  private final @Nullable Place destination;
  private final String name;
  private final int team;
  private final int health;
  private final boolean isSuper;
  private final UnitClass unitClass;
  private final @Nullable Weapon weapon;
  private final @Nullable VehicleType vehicle;
  private final @Nullable StackKind stack;
  private final @Nullable Ingredient ingredient;
  private final int armour;
  private final int sheds;
  private final Schedule schedule;

  /** The cast's own list for the name after "attack". */
  @Cache private List<Actor> quarry = List.of();

  private @Nullable Structure cage;

  Arrival(Row row, Kind kind, Arena arena, int teams, int stages) {
    this.row = row;
    this.kind = kind;
    boolean isSquad =
        kind == Kind.WAVE || kind == Kind.BOSS || kind == Kind.GUARD || kind == Kind.CREW;
    boolean isPerson = kind == Kind.GUEST || kind == Kind.CAPTIVE;
    row.text(isSquad ? 1 : 0);
    options = new Options(row, isSquad ? 2 : 1, kind.options);
    Place spot = options.spot("at", arena);
    if (spot == null && kind != Kind.SAY) {
      throw row.fault("needs \"at\" and the name of a spot");
    }
    place = spot == null ? arena.ball() : spot;
    destination = options.spot("to", arena);
    name =
        options.name(
            "named", kind == Kind.BUILDING || kind == Kind.GIANT ? Ids.of(row.text(0)) : "");
    team = options.whole("team", 1, teams, kind == Kind.CREW || isPerson ? 1 : 2) - 1;
    count = isSquad || kind == Kind.CRATES ? row.whole(0, 1, Side.MOST_UNITS) : 1;
    health =
        options.whole("health", 1, kind == Kind.GIANT ? MOST_GIANT_HEALTH : Side.MOST_HEALTH, 0);
    isSuper = options.isOn("super", false);
    unitClass =
        isSquad || isPerson
            ? Ids.read(row, isSquad ? 1 : 0, arena.content().classes)
            : arena.content().trooper;
    weapon =
        kind == Kind.WEAPON
            ? Ids.read(row, 0, arena.content().weapons)
            : isSquad ? options.oneOf("with", arena.content().weapons) : null;
    vehicle =
        kind == Kind.VEHICLE
            ? Ids.read(row, 0, arena.content().vehicles)
            : options.oneOf("in", arena.content().vehicles);
    stack = kind == Kind.STACK ? Ids.read(row, 0, arena.content().stacks) : null;
    ingredient = kind == Kind.CRATES ? options.oneOf("with", arena.content().ingredients) : null;
    armour = options.whole("armour", 0, 100, 0);
    sheds = options.whole("sheds", 10, Side.MOST_HEALTH, 0);
    schedule = new Schedule(row, options, stages);
  }

  String name() {
    return name;
  }

  /** Looks up the names that the row uses, once every row has declared its own. */
  void link(Cast cast) {
    schedule.link(cast);
    if (options.has("attack") || cast.has(Cast.HOME)) {
      quarry = cast.group(options.name("attack", Cast.HOME), row);
    }
  }

  /** Whether it has more to bring, of a number that has an end. */
  boolean pending(int currentStage) {
    return schedule.pending(currentStage);
  }

  boolean bringsRivals(Match match) {
    return (kind == Kind.WAVE || kind == Kind.BOSS || kind == Kind.GUARD)
        && match.teams.get(team).side() != 0;
  }

  boolean bringsMore() {
    return kind != Kind.SAY && (schedule.timesLeft() > 0 || cage != null);
  }

  int cratesToCome() {
    return kind == Kind.CRATES ? count * Math.min(schedule.timesLeft(), Slots.COUNT) : 0;
  }

  /** Where it drops crates, if that is what it does. */
  @Nullable Place cratesPlace() {
    return kind == Kind.CRATES ? place : null;
  }

  /** The cage that still holds its captive, if this is one. */
  @Nullable Structure cage() {
    return cage;
  }

  void tick(Referee referee, Mission mission) {
    if (cage != null && cage.wrecked) {
      cage = null;
      addGuest(referee, mission, place.ahead(CAGE_DOOR));
    }
    if (schedule.takeTurn(referee.match(), mission.sequence)) {
      arrive(referee, mission);
    }
  }

  private void arrive(Referee referee, Mission mission) {
    List<Team> teams = referee.match().teams;
    Team owner = teams.get(team);
    switch (kind) {
      case WAVE, BOSS, GUARD, CREW -> {
        int size = owner.side() == 0 || kind == Kind.BOSS ? count : mission.scale(count);
        // Only repeats are held back by a crowd: a goal may be waiting for the others.
        for (int i = 0; i < size && (!schedule.repeats() || owner.size() < Side.MOST_UNITS); i++) {
          enlist(referee, mission, referee.addUnit(owner, unitClass, isSuper, place, i));
        }
      }
      case GUEST -> addGuest(referee, mission, place);
      case CAPTIVE -> cage = referee.addStructure(teams.get(1), "cage", CAGE_HEALTH, place);
      case BUILDING, GIANT -> finish(referee, mission, addBuilding(referee, owner));
      case STACK -> finish(referee, mission, referee.addStack(owner, requireNonNull(stack), place));
      case VEHICLE ->
          finish(
              referee, mission, referee.addVehicle(owner, requireNonNull(vehicle), isSuper, place));
      case WEAPON -> referee.addWeapon(requireNonNull(weapon), isSuper, place);
      case CRATES -> dropCrates(referee);
      case SAY -> referee.say(Message.verbatim(row.text(0)));
    }
  }

  private Structure addBuilding(Referee referee, Team owner) {
    String model = Ids.of(row.text(0));
    Structure building =
        kind == Kind.GIANT
            ? referee.addGiant(owner, model, GIANT_HEALTH, place)
            : referee.addStructure(owner, model, BUILDING_HEALTH, place);
    referee.equip(building, armour, sheds);
    return building;
  }

  private void dropCrates(Referee referee) {
    for (int i = 0; i < count && referee.match().crates.size() < Roster.MOST_CRATES; i++) {
      Crate crate = referee.dropCrate(place, isSuper);
      if (crate != null && ingredient != null) {
        referee.flavour(crate, ingredient);
      }
    }
  }

  private void addGuest(Referee referee, Mission mission, Place at) {
    finish(referee, mission, referee.addGuest(referee.match().teams.get(team), unitClass, at));
  }

  private void enlist(Referee referee, Mission mission, Unit unit) {
    if (weapon != null) {
      referee.arm(unit, weapon, isSuper);
    }
    if (vehicle != null && unit.usesGear()) {
      Place at = new Place(unit.x, unit.y, unit.z, place.yaw(), 0);
      referee.board(unit, referee.addVehicle(unit.team, vehicle, isSuper, at));
    }
    Actor target = Cast.firstStanding(quarry);
    if (destination != null) {
      referee.order(unit, Order.hold(destination.x(), destination.z()));
    } else if (kind == Kind.GUARD) {
      referee.order(unit, Order.hold(unit.x, unit.z));
    } else if (kind != Kind.CREW && target != null && target.isEnemyOf(unit.team)) {
      referee.order(unit, Order.attack(target));
    }
    if (kind == Kind.BOSS) {
      referee.makeBoss(unit.body());
    }
    finish(referee, mission, unit.body());
  }

  private void finish(Referee referee, Mission mission, Actor actor) {
    if (health > 0) {
      referee.setHealth(actor, health);
    }
    mission.cast.add(name, actor);
  }

  void sync(MatchLedger ledger) {
    schedule.sync(ledger);
    cage = ledger.entity("cage", cage);
  }
}
