package flatshade.stackmates.rules;

import flatshade.engine.BadInput;
import flatshade.engine.play.Command;
import flatshade.engine.state.Cache;
import flatshade.engine.state.Fixed;
import flatshade.engine.world.WorldState;
import flatshade.stackmates.arena.Arena;
import flatshade.stackmates.arena.Terrain;
import flatshade.stackmates.match.Controls;
import flatshade.stackmates.pad.Build;
import flatshade.stackmates.rules.bodies.Health;
import flatshade.stackmates.rules.bodies.Physics;
import flatshade.stackmates.rules.bodies.Roster;
import flatshade.stackmates.rules.building.Fieldworks;
import flatshade.stackmates.rules.building.Offer;
import flatshade.stackmates.rules.building.Picking;
import flatshade.stackmates.rules.building.Prompt;
import flatshade.stackmates.rules.building.Reach;
import flatshade.stackmates.rules.building.Supply;
import flatshade.stackmates.rules.building.Throwing;
import flatshade.stackmates.rules.building.Workshop;
import flatshade.stackmates.rules.combat.Aim;
import flatshade.stackmates.rules.combat.Aiming;
import flatshade.stackmates.rules.combat.Ballistics;
import flatshade.stackmates.rules.combat.Blows;
import flatshade.stackmates.rules.combat.Casualties;
import flatshade.stackmates.rules.combat.Conditions;
import flatshade.stackmates.rules.combat.Fixtures;
import flatshade.stackmates.rules.combat.Gear;
import flatshade.stackmates.rules.combat.Gunnery;
import flatshade.stackmates.rules.combat.Hits;
import flatshade.stackmates.rules.combat.Rallies;
import flatshade.stackmates.rules.combat.Relief;
import flatshade.stackmates.rules.combat.Sentries;
import flatshade.stackmates.rules.movement.Conveyors;
import flatshade.stackmates.rules.movement.Crowding;
import flatshade.stackmates.rules.movement.Driving;
import flatshade.stackmates.rules.movement.Loads;
import flatshade.stackmates.rules.movement.Movement;
import flatshade.stackmates.rules.scripts.Machinery;
import flatshade.stackmates.rules.scripts.Scripts;
import flatshade.stackmates.rules.seats.Actions;
import flatshade.stackmates.rules.seats.Ordering;
import flatshade.stackmates.rules.seats.Seating;
import flatshade.stackmates.state.Entity;
import flatshade.stackmates.state.Lineup;
import flatshade.stackmates.state.Load;
import flatshade.stackmates.state.MatchLedger;
import flatshade.stackmates.state.MatchState;
import flatshade.stackmates.state.Pad;
import flatshade.stackmates.state.Seat;
import flatshade.stackmates.state.Team;
import flatshade.stackmates.state.Unit;
import java.util.List;

/**
 * A match in progress: its systems, the order in which they run, and the questions that they
 * answer. Only {@link #tick} changes it; everything else reads, so views and bots may call what
 * they like.
 */
public final class Match extends MatchState {
  private final Mode mode;
  @Fixed private final Relief relief;

  // Each system is given the state, and those systems above it that it calls.
  @Cache private final Physics physics = new Physics(terrain, balance.gravity);
  private final Health health = new Health(this);
  final Roster roster = new Roster(this, physics);
  private final Scripts scripts = new Scripts(this, physics, health, roster);
  private final Movement movement = new Movement(this, physics, health, roster, scripts);
  private final Machinery machinery = new Machinery(this, physics, scripts);
  private final Conveyors conveyors = new Conveyors(this, physics, scripts);
  private final Crowding crowding = new Crowding(this, physics);
  private final Loads loads = new Loads(this, physics, roster, crowding);
  final Driving driving = new Driving(this, physics, health, movement, loads);
  final Hits hits = new Hits(this, health, scripts, movement, driving);
  private final Gear gear = new Gear(this, physics, health, roster, crowding);
  private final Aiming aiming = new Aiming(this);
  private final Ballistics ballistics =
      new Ballistics(this, physics, roster, scripts, hits, aiming);
  private final Gunnery gunnery = new Gunnery(this, scripts, hits, aiming, ballistics);
  private final Sentries sentries = new Sentries(this, aiming, gunnery);
  private final Rallies rallies = new Rallies(this, health, roster, movement);
  final Blows blowRules = new Blows(this, health, roster, movement);
  private final Fixtures fixtureRules = new Fixtures(this, roster, loads, hits, gear);
  private final Conditions conditions = new Conditions(this, health);
  private final Casualties casualties =
      new Casualties(this, health, roster, loads, driving, hits, gear);
  private final Workshop workshop = new Workshop(this, roster, gear);
  final Supply supply = new Supply(this, physics, roster, loads);
  private final Throwing throwing = new Throwing(this, physics, health, loads, workshop);
  final Fieldworks fieldworks = new Fieldworks(this, physics, health, roster, movement, loads);
  private final Reach reach = new Reach(this, workshop, fieldworks);
  private final Picking picking = new Picking(this, reach);
  private final Actions actions =
      new Actions(
          this, hits, fieldworks, movement, loads, driving, gear, workshop, throwing, reach);
  private final Ordering ordering = new Ordering(this, aiming);
  private final Seating seating = new Seating(this, roster, ordering);
  private final Referee referee = new Referee(this);

  /**
   * Sets the teams out, ready for the first tick.
   *
   * @throws BadInput if the arena has too few bases for the teams
   */
  public Match(Arena arena, Lineup lineup, Mode mode) {
    super(arena, lineup);
    this.mode = mode;
    roster.enterTeams();
    roster.laySharedPads();
    mode.start(referee);
    relief = mode.relief(this);
    fixtureRules.start();
    supply.start();
    seating.fillSeats();
    seating.placeFirstSeat(lineup.start());
    vision.tick();
    events.clear();
  }

  /**
   * Plays one tick. After the end, nothing moves.
   *
   * @param commands one for each seat; those left out are idle
   * @param pilots one for each team, for the units that no seat has
   */
  public void tick(List<Command> commands, List<Pilot> pilots) {
    play(commands, pilots, true);
  }

  /** Plays a tick in which nothing is decided: nobody falls, scores or wins. */
  public void guess(List<Command> commands, List<Pilot> pilots) {
    play(commands, pilots, false);
  }

  private void play(List<Command> commands, List<Pilot> pilots, boolean deciding) {
    if (!ended) {
      gatherCommands(commands, pilots);
    }
    events.clear();
    roster.rememberPositions();
    ticks++;
    if (ended) {
      return;
    }
    seating.obey(commands);
    machinery.tick();
    conveyors.tick();
    // Taking turns at going first gives no team the edge in a race for a crate.
    int count = units.size();
    for (int i = 0; i < count; i++) {
      play(units.get(ticks % 2 == 0 ? i : count - 1 - i));
    }
    driving.tick();
    fieldworks.tick(mode.stacksCrumble());
    sentries.tick();
    crowding.tick();
    move(crates);
    move(tokens);
    gear.tick();
    ballistics.tick();
    supply.tick();
    workshop.tick();
    scripts.tick();
    fixtureRules.tick();
    rallies.tick(relief);
    blowRules.tick();
    if (deciding) {
      casualties.tick();
    }
    roster.sweep();
    for (int i = 0; i < teams.size(); i++) {
      roster.reinforce(
          teams.get(i), mode.reinforcesTo(this, teams.get(i)), relief.reinforcementTicks());
    }
    if (deciding) {
      mode.tick(referee);
    }
    seating.fillSeats();
    vision.tick();
  }

  private void gatherCommands(List<Command> commands, List<Pilot> pilots) {
    for (int i = 0; i < pilots.size(); i++) {
      pilots.get(i).think();
    }
    for (int i = 0; i < units.size(); i++) {
      Unit unit = units.get(i);
      Seat seat = seatOf(unit);
      unit.command =
          seat == null
              ? pilots.get(unit.team.index).command(unit)
              : Seating.commandOf(seat.index, commands);
    }
  }

  private void move(List<? extends Load> all) {
    for (int i = 0; i < all.size(); i++) {
      Load load = all.get(i);
      if (load.gone) {
        continue;
      }
      if (load.state == Load.State.THROWN) {
        throwing.fly(load);
      } else {
        loads.tick(load);
      }
    }
  }

  private void play(Unit unit) {
    unit.presses.update(unit.command.buttons());
    conditions.tick(unit);
    loads.attract(unit.body());
    if (unit.vehicle == null) {
      movement.run(unit);
    }
    if (!unit.frozen() && !unit.guest) {
      picking.tick(unit);
      actions.tick(unit);
      gunnery.tick(unit);
    }
  }

  public Mode mode() {
    return mode;
  }

  /** Which solids and props are there now. Scripts change it; nothing else may. */
  public WorldState world() {
    return terrain.world();
  }

  public Terrain terrain() {
    return terrain;
  }

  /** The time limit. */
  public int limitTicks() {
    return (lineup.seconds() > 0 ? lineup.seconds() : mode.seconds()) * TICKS_PER_SECOND;
  }

  public boolean timeIsUp() {
    return ticks >= limitTicks();
  }

  /** What {@link Controls#ACT} would do, aimed as the unit's latest command was. */
  public Prompt action(Unit unit) {
    return reach.action(unit);
  }

  /** What {@link Controls#KICK} would hit. */
  public Prompt kick(Unit unit) {
    return reach.kick(unit);
  }

  /** Where the unit's load would land if it were thrown now. */
  public Aim landing(Unit unit) {
    return throwing.landing(unit);
  }

  /** Where the unit's gun would shoot, and at whom. */
  public Aim aim(Unit unit) {
    return aiming.aim(unit);
  }

  /** What a build would give to the team that kicked it, or why it would stay shut. */
  public Offer offer(Pad pad, Build build, Team team) {
    return workshop.offer(pad, build, team, null);
  }

  /** How fast a unit can run with what it is carrying, in cells a second. */
  public double pace(Unit unit) {
    return movement.pace(unit, false);
  }

  public boolean isInsideSolid(Entity entity) {
    return physics.isInsideSolid(entity);
  }

  /** Whether the unit's shot at a point would pass through a friend, or catch one in its blast. */
  public boolean friendInLine(Unit unit, double x, double z) {
    return aiming.friendInLine(unit, x, z);
  }

  /** For a mode, and for a test that sets a scene. */
  public Referee referee() {
    return referee;
  }

  @Override
  public void sync(MatchLedger ledger) {
    super.sync(ledger);
    scripts.sync(ledger);
    mode.sync(ledger);
  }
}
