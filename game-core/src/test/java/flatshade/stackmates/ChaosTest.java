package flatshade.stackmates;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.engine.math.Rng;
import flatshade.engine.play.Command;
import flatshade.engine.play.Setup;
import flatshade.engine.world.World;
import flatshade.engine.world.text.WorldText;
import flatshade.stackmates.arena.Arena;
import flatshade.stackmates.arena.Bounds;
import flatshade.stackmates.arena.Place;
import flatshade.stackmates.content.Content;
import flatshade.stackmates.content.Ids;
import flatshade.stackmates.content.Stat;
import flatshade.stackmates.events.Event;
import flatshade.stackmates.match.Controls;
import flatshade.stackmates.modes.Modes;
import flatshade.stackmates.pad.Slots;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.rules.Pilot;
import flatshade.stackmates.state.Actor;
import flatshade.stackmates.state.Crate;
import flatshade.stackmates.state.Load;
import flatshade.stackmates.state.Pad;
import flatshade.stackmates.state.Unit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;
import org.junit.jupiter.api.Test;

/** Seeded matches in which every unit mashes buttons, checked on every tick. */
class ChaosTest {
  private static final int TICKS = 2400;

  @Property(tries = 10, seed = "7", shrinking = ShrinkingMode.OFF)
  @StatisticsReport(onFailureOnly = true)
  void randomCommandsBreakNoRule(@ForAll int seed) {
    Stackmates game = start(seed);
    Rng rng = new Rng(seed);
    Set<Integer> ledger = crateIds(game.match());
    for (int tick = 0; tick < TICKS && !game.ended(); tick++) {
      game.tick(List.of(tick % 20 < 15 ? Command.IDLE : anyCommand(rng)));
      checkCrates(game.match(), ledger);
      checkPlaces(game.match());
    }
    int builds = game.match().teams.stream().mapToInt(team -> team.stat(Stat.BUILDS)).sum();
    Statistics.label("mashing reached the pads")
        .collect(builds > 0)
        .coverage(matches -> matches.check(true).percentage(share -> share >= 50));
  }

  @Property(tries = 8, seed = "7", shrinking = ShrinkingMode.OFF)
  void norDoTheyWithEveryClassWeaponAndVehicleInOneHeap(@ForAll int seed) {
    Rng rng = new Rng(seed);
    World brawl = WorldText.parse("brawl.world", brawl(rng));
    Setup setup = Setup.EMPTY.with("seed", seed).with("teams", "easy");
    Stackmates game = Games.piloted(setup, brawl, match -> new Masher(match, rng));
    Set<Integer> ledger = crateIds(game.match());
    while (!game.ended()) {
      game.tick(List.of());
      checkCrates(game.match(), ledger);
      checkPlaces(game.match());
    }
  }

  private static String brawl(Rng rng) {
    String arena = rng.pick(Library.arenas()).id();
    StringBuilder text = new StringBuilder("flatshade 1; rules stackmates; arena " + arena + "\n");
    text.append("goal survive 30 \"Brawl\"; rival; crates 3 at heap every 5\n");
    for (String unitClass : Ids.all(Content.BUNDLED.classes)) {
      for (String side : List.of("crew", "guard")) {
        String weapon = rng.pick(Ids.all(Content.BUNDLED.weapons));
        String vehicle =
            rng.chance(0.4) ? " in " + rng.pick(Ids.all(Content.BUNDLED.vehicles)) : "";
        text.append("%s 1 %s at heap with %s%s\n".formatted(side, unitClass, weapon, vehicle));
      }
    }
    return text + "area heap { marker spot heap 5 at 0 1 0 }";
  }

  @Test
  void askingQuestionsChangesNothing() {
    Stackmates watched = start(3);
    Stackmates unwatched = start(3);
    for (int tick = 0; tick < TICKS; tick++) {
      Match match = watched.match();
      for (Unit unit : match.units) {
        match.action(unit);
        match.kick(unit);
        match.aim(unit);
        match.landing(unit);
        match.friendInLine(unit, 0, 0);
      }
      watched.tick(List.of());
      unwatched.tick(List.of());
    }
    assertThat(watched.hash()).isEqualTo(unwatched.hash());
    assertThat(watched.hash()).isNotEqualTo(start(3).hash());
  }

  private static Stackmates start(int seed) {
    Rng rng = new Rng(seed);
    Library.Entry arena = rng.pick(Library.arenas());
    Setup setup =
        Setup.EMPTY
            .with("seed", seed)
            .with("arena", arena.id())
            .with("teams", arena.teams() == 4 ? "you,easy,easy,easy" : "you,easy")
            .with("mode", rng.pick(Modes.ids()))
            .with("weapons", rng.pick(Ids.all(Content.BUNDLED.sets)))
            .with("start-size", 3);
    return Games.piloted(setup, Library.worldFor(setup), match -> new Masher(match, rng));
  }

  /** Any six ints at all, as a corrupt replay might hold. */
  private static Command anyCommand(Rng rng) {
    int small = rng.below(2) * 24;
    return new Command(
        rng.nextInt() >> small,
        rng.nextInt() >> small,
        rng.nextInt() >> small,
        rng.nextInt() >> small,
        rng.nextInt(),
        rng.nextInt() >> small);
  }

  /**
   * Runs at random, but mostly at crates and pads so that things get built, and presses anything.
   */
  private static final class Masher implements Pilot {
    private final Match match;
    private final Rng rng;
    private final Map<Unit, Command> wandering = new HashMap<>();

    Masher(Match match, Rng rng) {
      this.match = match;
      this.rng = rng;
    }

    @Override
    public Command command(Unit unit) {
      if (match.ticks % 120 == 0) {
        Command away = Command.move(rng.below(255) - 127, rng.below(255) - 127);
        wandering.put(unit, rng.chance(0.3) ? away : Command.IDLE);
      }
      Command run = wandering.getOrDefault(unit, Command.IDLE);
      int buttons = 0;
      for (int button : new int[] {Controls.FIRE, Controls.KICK, Controls.JUMP, Controls.PICK}) {
        buttons |= rng.chance(0.01) ? button : 0;
      }
      buttons |= rng.chance(0.04) ? Controls.ACT : rng.chance(0.002) ? Controls.DROP : 0;
      return (run.equals(Command.IDLE) ? errand(unit) : run).pressing(buttons);
    }

    private Command errand(Unit unit) {
      Arena.Home home = match.arena.homes().get(unit.team.index);
      Place to =
          unit.carried != null
              ? home.pads().isEmpty() ? match.arena.sharedPads().get(0) : home.pads().get(0)
              : home.drops().get(0);
      return Command.move((int) (99 * (to.x() - unit.x)), (int) (99 * (to.z() - unit.z)));
    }
  }

  private static Set<Integer> crateIds(Match match) {
    return match.crates.stream()
        .map(crate -> crate.id)
        .collect(Collectors.toCollection(HashSet::new));
  }

  /** Crates come only by parachute, go only by an event that explains it, and are in one place. */
  private static void checkCrates(Match match, Set<Integer> ledger) {
    int expected = ledger.size();
    for (Event event : match.events) {
      if (event instanceof Event.Parachuted) {
        expected++;
      } else if (event instanceof Event.Opened opened) {
        expected -= opened.crates();
      } else if (event instanceof Event.FieldBuilt stack) {
        expected -= stack.crates();
      } else if (event instanceof Event.CrateBroken
          || event instanceof Event.Repaired
          || (event instanceof Event.Splashed lost && ledger.contains(lost.entity()))) {
        expected--;
      }
    }
    ledger.clear();
    ledger.addAll(crateIds(match));
    check(ledger.size() == expected && match.crates.size() == expected, match, "crates miscounted");

    List<Load> held = new ArrayList<>();
    for (Pad pad : match.pads) {
      check(Slots.isLegal(pad.slots()), match, "a crate floats");
      for (int slot = 0; slot < Slots.COUNT; slot++) {
        check((pad.crate(slot) != null) == Slots.has(pad.slots(), slot), match, "a slot lies");
        held.add(pad.crate(slot));
      }
    }
    match.units.forEach(unit -> held.add(unit.carried));
    match.units.forEach(unit -> held.addAll(unit.tower));
    match.fixtures.forEach(bird -> held.add(bird.hauling ? bird.prize : null));
    match.vehicles.forEach(vehicle -> held.addAll(vehicle.cargo));
    for (Crate crate : match.crates) {
      int holders = HELD.contains(crate.state) ? 1 : 0;
      check(Collections.frequency(held, crate) == holders, match, "a crate has the wrong holders");
    }
    check(
        held.stream().noneMatch(load -> load != null && load.gone), match, "a spent load is held");
  }

  private static final Set<Load.State> HELD =
      EnumSet.of(Load.State.CARRIED, Load.State.STACKED, Load.State.HAULED);

  private static void checkPlaces(Match match) {
    Bounds bounds = match.arena.bounds();
    for (Unit unit : match.units) {
      Actor body = unit.body();
      check(!match.isInsideSolid(body), match, "a unit is in a wall");
      check(bounds.contains(body.x, body.z), match, "a unit is outside the arena");
      check(body.y >= bounds.low() - 2, match, "a unit fell for good");
      check(unit.health <= unit.maxHealth && unit.ammo >= 0, match, "a unit's numbers are off");
    }
  }

  private static void check(boolean holds, Match match, String otherwise) {
    if (!holds) {
      throw new AssertionError(
          otherwise + " at tick " + match.ticks + " in " + match.arena.world().name());
    }
  }
}
