package flatshade.stackmates.match;

import flatshade.engine.math.Rng;
import flatshade.engine.play.Command;
import flatshade.engine.play.StateHash;
import flatshade.engine.world.WorldState;
import flatshade.stackmates.arena.Arena;
import flatshade.stackmates.arena.Terrain;
import flatshade.stackmates.pad.Build;
import flatshade.stackmates.tables.Balance;
import java.util.List;

/**
 * A match in progress: its systems, the order in which they run, and the questions that they
 * answer. Only {@link #tick} changes it; everything else reads, so views and bots may call what
 * they like.
 */
public final class Match extends MatchState {
  public static final int TICKS_PER_SECOND = Balance.SECOND;
  static final double SECONDS_PER_TICK = 1.0 / TICKS_PER_SECOND;

  private final Arena arena;
  private final Lineup lineup;
  private final Mode mode;

  final Rng rng;
  final Grid grid;
  final Terrain terrain;
  final Physics physics;

  final Vision vision;
  final Scripts scripts;
  final Roster roster = new Roster(this);
  final Seating seating = new Seating(this);
  final Ordering ordering = new Ordering(this);
  final Movement movement = new Movement(this);
  final Crowding crowding = new Crowding(this);
  final Reach reach = new Reach(this);
  private final Picking picking = new Picking(this);
  private final Actions actions = new Actions(this);
  final Loads loads = new Loads(this);
  final Throwing throwing = new Throwing(this);
  final Supply supply = new Supply(this);
  final Workshop workshop = new Workshop(this);
  final Gear gear = new Gear(this);
  final Aiming aiming = new Aiming(this);
  final Gunnery gunnery = new Gunnery(this);
  final Ballistics ballistics = new Ballistics(this);
  final Damage damage = new Damage(this);
  final Conditions conditions = new Conditions(this);
  final Driving driving = new Driving(this);
  private final Referee referee = new Referee(this);

  /**
   * Sets the teams out, ready for the first tick.
   *
   * @throws BadInput if the arena has too few bases for the teams
   */
  public Match(Arena arena, Lineup lineup, Mode mode) {
    this.arena = arena;
    this.lineup = lineup;
    this.mode = mode;
    rng = new Rng(lineup.seed());
    grid = new Grid(arena.bounds());
    terrain = new Terrain(new WorldState(arena.world()), arena.bounds());
    physics = new Physics(terrain);
    vision = new Vision(this, arena.bounds());
    scripts = new Scripts(this);
    roster.enterTeams();
    mode.start(referee);
    supply.start();
    seating.fillSeats();
    seating.placeFirstSeat(lineup.start());
    vision.tick();
    events.latest.clear();
  }

  /**
   * Plays one tick. After the end, nothing moves.
   *
   * @param commands one for each seat; those left out are idle
   * @param pilots one for each team, for the units that no seat has
   */
  public void tick(List<Command> commands, List<Pilot> pilots) {
    if (!ended) {
      seating.gatherCommands(commands, pilots);
    }
    events.latest.clear();
    roster.rememberPositions();
    ticks++;
    if (ended) {
      return;
    }
    seating.obey(commands);
    // Taking turns at going first gives no team the edge in a race for a crate.
    int count = units.size();
    for (int i = 0; i < count; i++) {
      play(units.get(ticks % 2 == 0 ? i : count - 1 - i));
    }
    driving.tick();
    crowding.tick();
    loads.tick();
    gear.tick();
    ballistics.tick();
    supply.tick();
    scripts.tick();
    damage.countTheFallen();
    roster.tick();
    mode.tick(referee);
    seating.fillSeats();
    vision.tick();
  }

  private void play(Unit unit) {
    unit.presses.update(unit.command.buttons());
    conditions.tick(unit);
    if (unit.vehicle == null) {
      movement.run(unit);
    }
    if (!unit.frozen() && !unit.guest) {
      picking.tick(unit);
      actions.tick(unit);
      gunnery.tick(unit);
    }
  }

  public Arena arena() {
    return arena;
  }

  public Lineup lineup() {
    return lineup;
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

  /** Whether a team or its allies can see something. Structures and tokens are always known. */
  public boolean sees(Team team, Entity entity) {
    return vision.sees(team, entity);
  }

  public boolean sees(Team team, double x, double z) {
    return vision.sees(team, x, z);
  }

  /** Whether no solid lies between the middles of two entities. */
  public boolean isClear(Entity from, Entity to) {
    return terrain.isClear(from.x, from.middleY(), from.z, to.x, to.middleY(), to.z);
  }

  public boolean isInsideSolid(Entity entity) {
    return physics.isInsideSolid(entity);
  }

  /** Whether the unit's shot at a point would pass through a friend, or catch one in its blast. */
  public boolean friendInLine(Unit unit, double x, double z) {
    return aiming.friendInLine(unit, x, z);
  }

  /**
   * Replaces a list's contents with the units on foot, vehicles, structures, loose loads and
   * pickups whose edge is within range of a point, seen or not.
   */
  public void near(double x, double z, double range, List<Entity> found) {
    grid.search(x, z, range, found);
    for (int i = 0; i < structures.size(); i++) {
      Structure structure = structures.get(i);
      if (Geometry.gapToSquare(x, z, structure.x, structure.z, structure.radius) <= range) {
        found.add(structure);
      }
    }
  }

  public void addTo(StateHash hash) {
    hash.add(ticks).add(rng.state()).add(ended).add(overtime);
    world().sync(hash);
    mode.addTo(hash);
    for (Team team : teams) {
      team.addTo(hash);
    }
    for (Seat seat : seats) {
      hash.add(seat.present).add(seat.unit == null ? 0 : seat.unit.id).add(seat.mourning);
    }
    for (List<? extends Entity> entities : roster.everything) {
      for (Entity entity : entities) {
        entity.addTo(hash);
      }
    }
  }
}
