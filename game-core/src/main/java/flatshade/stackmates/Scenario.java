package flatshade.stackmates;

import flatshade.engine.BadInput;
import flatshade.engine.play.Command;
import flatshade.engine.play.Setup;
import flatshade.engine.world.text.WorldText;
import flatshade.stackmates.arena.Arena;
import flatshade.stackmates.arena.Place;
import flatshade.stackmates.content.Ids;
import flatshade.stackmates.content.Ingredient;
import flatshade.stackmates.events.Event;
import flatshade.stackmates.match.ActorView;
import flatshade.stackmates.match.LoadView;
import flatshade.stackmates.match.PadView;
import flatshade.stackmates.match.UnitView;
import flatshade.stackmates.match.VehicleView;
import flatshade.stackmates.modes.Sandbox;
import flatshade.stackmates.pad.Build;
import flatshade.stackmates.pad.Slots;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.rules.Pilot;
import flatshade.stackmates.rules.Referee;
import flatshade.stackmates.state.Actor;
import flatshade.stackmates.state.Pad;
import flatshade.stackmates.state.Seat;
import flatshade.stackmates.state.Team;
import flatshade.stackmates.state.Unit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * A match in which a test sets a scene, and then plays it through real commands.
 *
 * <pre>
 * Scenario yard = Scenario.inYard();
 * UnitView builder = yard.addUnit(0, "rivet", -2, 0);
 * yard.fillPad(0, 0b0001_0001);
 * yard.press(builder, Controls.KICK);
 * assertEquals(2, yard.team(0).units().size());
 * </pre>
 *
 * <p>Teams are counted from 0, and places are in cells east and north. A name that is not known
 * throws {@link BadInput} with the names that are.
 */
public final class Scenario extends Observer {
  /** Ticks in a second. */
  public static final int SECOND = Match.TICKS_PER_SECOND;

  private static final String YARD =
      """
      flatshade 1; rules stackmates; area yard {
      box at -20 -1 -20 size 70 1 40 colour grey
      marker base 1 at 0 0 -10; marker pad 1 at 0 0 0; marker drop 1 at -10 0 -10
      marker base 2 at 30 0 -10; marker pad 2 at 30 0 0; marker drop 2 at 40 0 -10
      """;

  private static final double EAST = 90;

  private final Stackmates game;
  private final Referee referee;
  private final Map<Integer, Command> held = new LinkedHashMap<>();
  private final List<Event> events = new ArrayList<>();

  private Scenario(Stackmates game) {
    super(game.match(), null);
    this.game = game;
    referee = match.referee();
    game.pilots.replaceAll(pilot -> new HeldCommands(held, pilot));
  }

  /**
   * A flat, empty yard where nothing happens unasked. Team 0's pad is at 0, 0 and team 1's at 30,
   * 0. Each base is 10 south of its pad.
   */
  public static Scenario inYard() {
    return inYard("");
  }

  /** The yard with more world text in its area: scenery, scripts, or rows of content. */
  public static Scenario inYard(String text) {
    return inYard(text, "idle,idle");
  }

  /**
   * The same, with players as a setup's {@code teams} names them. People's team-mates stand still.
   */
  public static Scenario inYard(String text, String teams) {
    // The author's first line is the text's first, so that a mistake's line is theirs.
    Arena arena = new Arena(WorldText.parse("yard", YARD.replace("\n", "; ") + text + "\n}"));
    Setup setup = Setup.EMPTY.with("teams", teams);
    Stackmates game =
        new Stackmates(
            setup,
            new Match(arena, Lineups.read(setup, arena), new Sandbox()),
            Collections.emptyMap());
    for (Seat seat : game.match().seats) {
      game.pilots.set(seat.team.index, Pilot.IDLE);
    }
    return new Scenario(game);
  }

  /**
   * Takes over a game in any arena, mode or mission. Its bots play on, but for units that are held.
   */
  public static Scenario of(Stackmates game) {
    return new Scenario(game);
  }

  public Stackmates game() {
    return game;
  }

  /** Adds a unit that faces east, on clear ground at a place or as near as there is any. */
  public UnitView addUnit(int team, String unitClass, double x, double z) {
    return views.unit(
        referee.addUnit(
            state(team),
            Ids.named("class", unitClass, match.content.classes),
            false,
            place(x, z),
            0));
  }

  /** Adds an empty vehicle that faces east. */
  public VehicleView addVehicle(int team, String type, double x, double z) {
    return views.vehicle(
        referee.addVehicle(
            state(team), Ids.named("vehicle", type, match.content.vehicles), false, place(x, z)));
  }

  public LoadView addCrate(double x, double z) {
    return views.load(referee.addCrate(place(x, z), false));
  }

  /** Adds a special crate, such as a {@code spring}. */
  public LoadView addIngredient(String name, double x, double z) {
    Ingredient ingredient = Ids.named("ingredient", name, match.content.ingredients);
    return views.load(referee.flavour(referee.addCrate(place(x, z), false), ingredient));
  }

  public LoadView addSuperCrate(double x, double z) {
    return views.load(referee.addCrate(place(x, z), true));
  }

  /**
   * Puts a crate into each empty slot of a team's pad that a byte names, as {@link PadView#slots}
   * does.
   */
  public PadView fillPad(int team, int slots) {
    Pad pad = state(team).pad;
    if (pad == null) {
      throw new BadInput("Team " + team + " has no pad.");
    }
    Build.checked(pad.slots() | slots);
    for (int slot = 0; slot < Slots.COUNT; slot++) {
      if (Slots.has(slots & ~pad.slots(), slot)) {
        referee.stack(pad, slot, false);
      }
    }
    return views.pad(pad);
  }

  /** Gives a unit a full weapon, in place of any that it has. */
  public UnitView arm(UnitView unit, String weapon) {
    return arm(unit, weapon, false);
  }

  public UnitView arm(UnitView unit, String weapon, boolean isSuper) {
    if (!commanded(unit).usesGear()) {
      throw new BadInput("A " + unit.unitClass() + " cannot hold a weapon.");
    }
    referee.arm(commanded(unit), Ids.named("weapon", weapon, match.content.weapons), isSuper);
    return unit;
  }

  /** Sets the most units that a team may have. */
  public void setSizeLimit(int team, int units) {
    referee.setSizeLimit(state(team), units);
  }

  /** Makes this both its health and its full health. */
  public <T extends ActorView> T setHealth(T actor, int health) {
    if (health < 1) {
      throw new BadInput("Full health is at least 1. To knock something out, wear it down.");
    }
    referee.setHealth((Actor) views.resolve(actor), health);
    return actor;
  }

  /** Takes health without anyone having attacked. At 0 it falls in the next tick. */
  public void wear(ActorView actor, int amount) {
    referee.wear((Actor) views.resolve(actor), amount);
  }

  /**
   * Gives a unit a command on every tick, until it is released or given another. A person's unit
   * obeys its seat instead.
   */
  public void hold(UnitView unit, Command command) {
    held.put(commanded(unit).id, command);
  }

  /** Holds a command while so many ticks are played, and then releases the unit. */
  public void hold(UnitView unit, Command command, int ticks) {
    hold(unit, command);
    run(ticks);
    release(unit);
  }

  /** Hands a unit back to its team's bot. */
  public void release(UnitView unit) {
    held.remove(unit.id());
  }

  /** Plays two ticks: one with a command, and one with it let go. */
  public void press(UnitView unit, Command command) {
    hold(unit, command, 1);
    hold(unit, Command.IDLE, 1);
  }

  public void press(UnitView unit, int button) {
    press(unit, Command.press(button));
  }

  /** Presses a button while pointing at a place. */
  public void press(UnitView unit, int button, double x, double z) {
    press(unit, unit.aimAt(Command.press(button), x, z));
  }

  /** Plays one tick, with a command for each seat. */
  public void tick(Command... seats) {
    game.tick(List.of(seats));
    events.addAll(match.events);
  }

  public void run(int ticks) {
    for (int i = 0; i < ticks; i++) {
      tick();
    }
  }

  /** Plays until something is so, and says whether it came to be within so many ticks. */
  public boolean runUntil(BooleanSupplier done, int mostTicks) {
    for (int i = 0; i < mostTicks && !done.getAsBoolean(); i++) {
      tick();
    }
    return done.getAsBoolean();
  }

  /** The unit that a seat is in charge of. */
  public @Nullable UnitView seated(int seat) {
    if (seat < 0 || seat >= match.seats.size()) {
      throw new BadInput("There is no seat " + seat + ". Each you in teams is one, from 0.");
    }
    Unit unit = match.seats.get(seat).unit;
    return unit == null ? null : views.unit(unit);
  }

  /**
   * The events of one kind in all the ticks that it has played; {@code Event.class} gives every
   * one.
   */
  public <T extends Event> List<T> events(Class<T> kind) {
    return events.stream().filter(kind::isInstance).map(kind::cast).toList();
  }

  private Team state(int team) {
    return match.teams.get(team(team).index());
  }

  private Place place(double x, double z) {
    if (!match.arena.bounds().contains(x, z)) {
      throw new BadInput("That place is outside the arena.");
    }
    return new Place(x, match.teams.get(0).home.y(), z, EAST, 0);
  }
}
