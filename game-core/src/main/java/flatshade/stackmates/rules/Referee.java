package flatshade.stackmates.rules;

import static java.util.Objects.requireNonNull;

import flatshade.engine.math.Angle;
import flatshade.engine.messages.Message;
import flatshade.stackmates.arena.Place;
import flatshade.stackmates.content.Ingredient;
import flatshade.stackmates.content.Measures;
import flatshade.stackmates.content.Perk;
import flatshade.stackmates.content.StackKind;
import flatshade.stackmates.content.UnitClass;
import flatshade.stackmates.content.VehicleType;
import flatshade.stackmates.content.Weapon;
import flatshade.stackmates.events.Event;
import flatshade.stackmates.events.Spot;
import flatshade.stackmates.rules.bodies.Roster;
import flatshade.stackmates.rules.combat.Blows;
import flatshade.stackmates.rules.combat.Gear;
import flatshade.stackmates.state.Actor;
import flatshade.stackmates.state.Crate;
import flatshade.stackmates.state.Entity;
import flatshade.stackmates.state.Load;
import flatshade.stackmates.state.Order;
import flatshade.stackmates.state.Pad;
import flatshade.stackmates.state.Pickup;
import flatshade.stackmates.state.Site;
import flatshade.stackmates.state.Stack;
import flatshade.stackmates.state.Structure;
import flatshade.stackmates.state.Team;
import flatshade.stackmates.state.Token;
import flatshade.stackmates.state.Unit;
import flatshade.stackmates.state.Vehicle;
import org.jspecify.annotations.Nullable;

/** The powers of a {@link Mode}: the only way to change a match other than by a command. */
public final class Referee {
  private final Match match;

  Referee(Match match) {
    this.match = match;
  }

  public Match match() {
    return match;
  }

  /**
   * The usual start: every team has a home that fights back and its troopers, and the rich zones
   * are open.
   */
  public void openAll() {
    for (Team team : match.teams) {
      openUsualHome(team);
    }
    openRichZones();
  }

  /** Gives a team a home that fights back, and its troopers. */
  public void openUsualHome(Team team) {
    openHome(team);
    allowRallies(requireNonNull(team.base));
    addTroopers(
        team, match.lineup.startSize() + match.lineup.perksOf(team.index).sum(Perk::recruits));
  }

  /** Gives a team its base, its pad and its drop zones. */
  public void openHome(Team team) {
    match.roster.buildHome(team);
  }

  public void openRichZones() {
    for (Place place : match.arena.richDrops()) {
      addSite(Site.Kind.DROP, place, null);
    }
  }

  private void addTroopers(Team team, int count) {
    for (int i = 0; i < count; i++) {
      addUnit(team, match.content.trooper, false, team.home, i);
    }
  }

  /**
   * Adds a unit at or near a place.
   *
   * @param rank which of a group arriving together it is, counting from 0
   */
  public Unit addUnit(Team team, UnitClass unitClass, boolean isSuper, Place place, int rank) {
    return match.roster.addUnit(team, unitClass, isSuper, Roster.inRank(place, rank));
  }

  public Unit addGuest(Team team, UnitClass unitClass, Place place) {
    Unit guest = addUnit(team, unitClass, false, place, 0);
    guest.guest = true;
    guest.order = Order.hold(guest.x, guest.z);
    return guest;
  }

  public Vehicle addVehicle(Team team, VehicleType type, boolean isSuper, Place place) {
    return match.roster.addVehicle(team, type, isSuper, place);
  }

  /** Adds a building two cells square and tall. */
  public Structure addStructure(Team team, String name, int health, Place place) {
    return match.roster.addStructure(new Structure(team, name, health, 1, 2), place);
  }

  /** Adds a building that is big enough to be a boss. */
  public Structure addGiant(Team team, String model, int health, Place place) {
    Structure giant =
        new Structure(team, model, health, Measures.GIANT_RADIUS, Measures.GIANT_HEIGHT);
    giant.boss = true;
    return match.roster.addStructure(giant, place);
  }

  /** Sets the percentage of damage that a building shrugs off, and the damage for each crate. */
  public void equip(Structure building, int armour, int sheds) {
    building.armour = armour;
    building.sheds = sheds;
  }

  /** Takes away a giant's armour and its attacks for so many ticks; with none, gives them back. */
  public void daze(Structure giant, int ticks) {
    giant.dazedUntil = match.ticks + ticks;
    if (ticks > 0) {
      match.events.add(new Event.Dazed(match.ticks, giant.spot(), giant.id));
    }
  }

  /** Warns of a blow, which lands after so many ticks. */
  public void warn(Blows.Force force, @Nullable Structure by, Spot at, int ticks) {
    match.blowRules.warn(force, by, at, ticks);
  }

  /** Adds a stack that nobody had to build. */
  public Stack addStack(Team team, StackKind kind, Place place) {
    return match.fieldworks.plant(team, kind, place);
  }

  /** Takes out of play the crates that a team has brought into a site, and counts them. */
  public int collect(Site site, Team team) {
    int count = 0;
    for (int i = 0; i < match.crates.size(); i++) {
      Crate crate = match.crates.get(i);
      Unit handler = crate.handler;
      boolean inHand = handler != null && handler.carried == crate;
      if (handler != null
          && handler.team == team
          && !crate.gone
          && (inHand ? site.contains(handler) : crate.filed && site.contains(crate))) {
        match.roster.retire(inHand ? handler.handOver() : crate);
        count++;
      }
    }
    for (int i = 0; i < team.units.size(); i++) {
      Vehicle vehicle = team.units.get(i).vehicle;
      for (; vehicle != null && site.contains(vehicle) && !vehicle.cargo.isEmpty(); count++) {
        match.roster.retire(vehicle.cargo.remove(0));
      }
    }
    if (count > 0) {
      match.events.add(new Event.Scored(match.ticks, site.spot(), team.index, count));
    }
    return count;
  }

  /** Shows whose a site is, with no announcement. */
  public void mark(Site site, @Nullable Team owner) {
    site.owner = owner;
  }

  public void allowRallies(Structure base) {
    base.ralliesLeft = match.balance.rallies;
  }

  public void setPuzzling(Team team) {
    team.puzzling = true;
  }

  public Site addSite(Site.Kind kind, Place place, @Nullable Team owner) {
    return match.roster.addSite(kind, place, owner);
  }

  public void removeSite(Site site) {
    match.sites.remove(site);
  }

  /** Takes a guest who has got to safety out of the match. */
  public void dismiss(Unit guest) {
    match.events.add(new Event.Teleported(match.ticks, guest.spot(), guest.id, guest.spot()));
    match.roster.retire(guest);
  }

  public Token addToken(Token.Kind kind, @Nullable Team team, Place place) {
    Token token = match.roster.enrol(new Token(kind, team), match.tokens);
    match.roster.stand(token, place);
    token.enter(Load.State.LOOSE, match.ticks);
    return token;
  }

  /** Takes a token out of play, and out of the hands of whoever has it. */
  public void remove(Token token) {
    if (token.handler != null && token.handler.carried == token) {
      token.handler.carried = null;
    }
    match.roster.retire(token);
  }

  /** Parachutes a crate into a place. */
  public @Nullable Crate dropCrate(Place place, boolean isSuper) {
    return match.supply.drop(place, isSuper);
  }

  /** Stands a crate on the ground at a place, or as near as there is any. */
  public Crate addCrate(Place place, boolean isSuper) {
    Crate crate = match.roster.enrol(new Crate(isSuper), match.crates);
    match.roster.stand(crate, place);
    return crate;
  }

  public Crate flavour(Crate crate, Ingredient ingredient) {
    crate.ingredient = ingredient;
    return crate;
  }

  /** Fills an empty slot that has something under it. */
  public void stack(Pad pad, int slot, boolean isSuper) {
    Crate crate = match.roster.enrol(new Crate(isSuper), match.crates);
    pad.put(crate, slot);
    crate.enter(Load.State.STACKED, match.ticks);
  }

  /** Lays a weapon on the ground, where it stays until it is taken. */
  public void addWeapon(Weapon weapon, boolean isSuper, Place place) {
    Pickup pickup =
        match.roster.enrol(new Pickup(Pickup.Kind.WEAPON, weapon, isSuper), match.pickups);
    pickup.ticksLeft = Integer.MAX_VALUE;
    match.roster.stand(pickup, place);
  }

  public void arm(Unit unit, Weapon weapon, boolean isSuper) {
    if (unit.usesGear()) {
      Gear.arm(unit, weapon, isSuper, weapon.gun(isSuper).ammo());
    }
  }

  public void board(Unit unit, Vehicle vehicle) {
    match.driving.board(unit, vehicle);
    unit.placeAt(vehicle.x, vehicle.y, vehicle.z);
  }

  public void order(Unit unit, Order order) {
    unit.order = order;
  }

  /** Sets a loose token walking, in cells a second, for this tick. */
  public void walk(Token token, double heading, double speed) {
    if (token.state == Load.State.LOOSE && token.grounded) {
      token.yaw = heading;
      token.vx = Angle.sin(heading) * speed;
      token.vz = Angle.cos(heading) * speed;
    }
  }

  public void setFuse(Token token, int ticks) {
    token.fuse = ticks;
  }

  public void setHealth(Actor actor, int health) {
    actor.maxHealth = health;
    actor.health = health;
  }

  public void makeBoss(Actor actor) {
    actor.boss = true;
  }

  /** Takes health without anyone having attacked. */
  public void wear(Actor actor, int amount) {
    actor.health = Math.max(0, actor.health - amount);
  }

  public void explode(Entity at, double radius, int damage) {
    match.hits.explode(at, radius, damage);
  }

  public void setSizeLimit(Team team, int limit) {
    team.sizeLimit = limit;
  }

  /** Sets what a team's specialist builds give, until its players pick otherwise. */
  public void suggest(Team team, UnitClass specialist) {
    team.specialist = specialist;
  }

  /** Limits how many more crates a team's home zone gets. */
  public void ration(Team team, int crates) {
    team.cratesLeft = crates;
  }

  /** Says who is taking a post, and how far they have got. At 1 it is theirs. */
  public void claim(Site post, @Nullable Team claimant, double progress) {
    boolean taken = progress >= 1;
    post.claimant = taken ? null : claimant;
    post.progress = taken ? 0 : progress;
    if (taken) {
      post.owner = claimant;
      match.events.add(
          new Event.Captured(match.ticks, post.spot(), requireNonNull(claimant).index));
    }
  }

  /** Allies share their score. */
  public void score(Team team, int points, Site site) {
    award(team, points);
    match.events.add(new Event.Scored(match.ticks, site.spot(), team.index, points));
  }

  /** The same, with no fanfare. */
  public void award(Team team, int points) {
    for (int i = 0; i < match.teams.size(); i++) {
      match.teams.get(i).score += match.teams.get(i).isAlliedWith(team) ? points : 0;
    }
  }

  public void say(Message text) {
    match.events.add(new Event.Said(match.ticks, text));
  }

  public void startOvertime() {
    match.overtime = true;
    match.events.add(new Event.Overtime(match.ticks));
  }

  public void knockOut(Team team) {
    team.out = true;
    match.events.add(new Event.TeamOut(match.ticks, team.index));
  }

  /**
   * Ends the match.
   *
   * @param winner it wins with its allies; null for a draw
   */
  public void end(@Nullable Team winner, Message verdict) {
    for (Team team : match.teams) {
      if (winner != null && team.isAlliedWith(winner)) {
        match.winners.add(team);
      }
    }
    match.ended = true;
    match.verdict = verdict;
    match.events.add(new Event.Ended(match.ticks, verdict));
  }
}
