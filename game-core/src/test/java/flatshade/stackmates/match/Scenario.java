package flatshade.stackmates.match;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import flatshade.engine.play.Command;
import flatshade.engine.world.text.WorldText;
import flatshade.stackmates.arena.Arena;
import flatshade.stackmates.arena.Place;
import flatshade.stackmates.pad.Slots;
import flatshade.stackmates.tables.UnitClass;
import flatshade.stackmates.tables.VehicleType;
import flatshade.stackmates.tables.Weapon;
import flatshade.stackmates.tables.WeaponSet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A flat yard in which a test sets a scene and then plays it through real commands. The first
 * team's pad is at the origin, the second's is 30 cells east, and no crate drops unasked.
 */
final class Scenario implements Mode {
  static final int SECOND = Match.TICKS_PER_SECOND;

  private static final String YARD =
      """
      flatshade 1
      rules stackmates
      variable hits
      area yard {
        box at -20 -1 -20 size 70 1 40 colour grey
        marker base 1 at 0 0 -10; marker pad 1 at 0 0 0; marker drop 1 at -10 0 -10
        marker base 2 at 30 0 -10; marker pad 2 at 30 0 0; marker drop 2 at 40 0 -10
        %s
      }
      """;

  final Match match;
  final Team us;
  final Team them;
  final List<Event.Kind> happened = new ArrayList<>();
  private final Map<Unit, Command> held = new HashMap<>();
  private @Nullable Referee referee;

  Scenario() {
    this("");
  }

  /** With some more lines of world text in the yard. */
  Scenario(String scenery) {
    this(scenery, 0);
  }

  Scenario(String scenery, int seats) {
    var teams = List.of(new Lineup.Entrant("us", seats, 0), new Lineup.Entrant("them", 0, 1));
    Arena arena = new Arena(WorldText.parse("yard.world", YARD.formatted(scenery)));
    match = new Match(arena, new Lineup(teams, 4, 1, WeaponSet.DOCK, 0, 1, null), this);
    us = match.teams().get(0);
    them = match.teams().get(1);
  }

  Referee referee() {
    return requireNonNull(referee);
  }

  Pad pad() {
    return requireNonNull(us.pad());
  }

  /** A unit facing east. */
  Unit add(Team team, UnitClass unitClass, double x, double z) {
    return referee().addUnit(team, unitClass, false, new Place(x, 0, z, 90, 0), 0);
  }

  Unit friend(double x, double z) {
    return add(us, UnitClass.RIVET, x, z);
  }

  Unit enemy(double x, double z) {
    return add(them, UnitClass.RIVET, x, z);
  }

  /** An enemy that can take any amount of punishment. */
  Unit dummy(double x, double z) {
    Unit dummy = enemy(x, z);
    referee().setHealth(dummy, 10_000);
    return dummy;
  }

  /** A friend with a weapon, who has had time to look around. */
  Unit gunner(Weapon weapon, double x, double z) {
    Unit unit = friend(x, z);
    referee().arm(unit, weapon, false);
    run(10);
    return unit;
  }

  Vehicle vehicle(Team team, VehicleType type, double x, double z) {
    return referee().addVehicle(team, type, false, new Place(x, 0, z, 90, 0));
  }

  Crate crate(double x, double z, boolean isSuper) {
    referee().dropCrate(new Place(x, 0, z, 0, 0.5), isSuper);
    run(Crate.FALL_TICKS + 2);
    return match.crates().get(match.crates().size() - 1);
  }

  /** Has a crate dropped beside a unit, away from the pads, and lifted. */
  Crate fetch(Unit unit, boolean isSuper) {
    double padX = unit.x() < 15 ? 0 : 30;
    Crate crate = crate(unit.x() + (unit.x() < padX ? -1.2 : 1.2), unit.z(), isSuper);
    press(unit, Controls.ACT, crate.x(), crate.z());
    assertThat(unit.carried()).isSameAs(crate);
    return crate;
  }

  /** Has a unit that stands by its pad fill the slots of a pattern. */
  void stack(Unit unit, int slots) {
    Pad pad = requireNonNull(unit.team().pad());
    for (int slot = 0; slot < Slots.COUNT; slot++) {
      if (Slots.has(slots, slot)) {
        fetch(unit, false);
        press(unit, Controls.ACT, pad.slotX(slot), pad.slotZ(slot));
      }
    }
  }

  /** Keeps giving a unit a command, until it is given another. */
  void hold(Unit unit, Command command) {
    held.put(unit, command);
  }

  void hold(Unit unit, Command command, int ticks) {
    hold(unit, command);
    run(ticks);
    held.remove(unit);
  }

  void press(Unit unit, Command command) {
    hold(unit, command, 1);
    run(1);
  }

  void press(Unit unit, int button) {
    press(unit, Command.press(button));
  }

  void press(Unit unit, int button, double x, double z) {
    press(unit, Controls.aimAt(Command.press(button), unit, x, z));
  }

  /** Kicks, and waits for whatever comes of it. */
  void kick(Unit unit) {
    press(unit, Controls.KICK);
    run(SECOND);
  }

  void run(int ticks) {
    for (int i = 0; i < ticks; i++) {
      tickSeats();
    }
  }

  void tickSeats(Command... commands) {
    Pilot pilot = unit -> held.getOrDefault(unit, Command.IDLE);
    match.tick(List.of(commands), List.of(pilot, pilot));
    match.events().forEach(event -> happened.add(event.kind()));
  }

  int count(Event.Kind kind) {
    return Collections.frequency(happened, kind);
  }

  static int lost(Actor actor) {
    return actor.maxHealth() - actor.health();
  }

  @Override
  public void start(Referee given) {
    referee = given;
    for (Team team : given.match().teams()) {
      given.openHome(team);
      given.ration(team, 0);
    }
  }

  @Override
  public void tick(Referee unused) {}

  @Override
  public int reinforcesTo(Match unused, Team team) {
    return 0;
  }

  @Override
  public String id() {
    return "scenario";
  }

  @Override
  public String title() {
    return id();
  }

  @Override
  public int seconds() {
    return 3600;
  }

  @Override
  public List<Goal> goals(Team team) {
    return List.of();
  }

  @Override
  public String goalText(Team team) {
    return "";
  }
}
