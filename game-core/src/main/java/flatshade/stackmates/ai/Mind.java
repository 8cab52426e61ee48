package flatshade.stackmates.ai;

import flatshade.engine.math.Numbers;
import flatshade.engine.math.Rng;
import flatshade.engine.play.Command;
import flatshade.stackmates.content.Gun;
import flatshade.stackmates.content.Measures;
import flatshade.stackmates.content.Rival;
import flatshade.stackmates.content.Trick;
import flatshade.stackmates.match.Controls;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.state.Actor;
import flatshade.stackmates.state.Crate;
import flatshade.stackmates.state.Entity;
import flatshade.stackmates.state.MatchLedger;
import flatshade.stackmates.state.Order;
import flatshade.stackmates.state.Position;
import flatshade.stackmates.state.Structure;
import flatshade.stackmates.state.Token;
import flatshade.stackmates.state.Unit;
import org.jspecify.annotations.Nullable;

/** The mind of one unit. Several times a second it turns its job into a command. */
final class Mind {
  /** A guard goes this far beyond its place to fight. */
  private static final double LEASH = 3;

  /** A driver gets out and walks after finding no way through for this long. */
  private static final int DRIVERS_PATIENCE = 4 * Match.TICKS_PER_SECOND;

  final Match match;
  final Unit unit;
  final Rival skill;
  final Intel intel;
  final Foreman foreman;
  final Rng rng;
  final Legs legs;

  Job job = Job.WORK;
  @Nullable Entity target;
  double spotX;
  double spotY;
  double spotZ;
  double spotRange;

  /** Under a person's order, it runs no errands of its own. */
  boolean ordered;

  /** It has gone home to get its health back. */
  boolean resting;

  /** What it is on the way to pick up. */
  @Nullable Entity claim;

  private final Fighter fighter;
  private final Worker worker;
  private final Errands errands;
  private final Sapper sapper;
  private final Porter porter;
  private @Nullable Order heard;

  private int thinkTick;
  private int deadEndTicks;
  private int buttons;
  private int argument;
  private int aimX;
  private int aimZ;
  private Command command = Command.IDLE;

  Mind(
      Match match,
      Unit unit,
      Rival skill,
      Intel intel,
      Foreman foreman,
      RouteFinders finders,
      Rng rng) {
    this.match = match;
    this.unit = unit;
    this.skill = skill;
    this.intel = intel;
    this.foreman = foreman;
    this.rng = rng;
    legs = new Legs(match, finders, unit, rng);
    fighter = new Fighter(this);
    worker = new Worker(this);
    errands = new Errands(this, worker);
    sapper = new Sapper(this);
    porter = new Porter(this, worker.forager);
  }

  /** Puts off its first decision a little, so that a team's minds do not all think on one tick. */
  Mind waking() {
    thinkTick = match.ticks + rng.below(skill.thinkTicks);
    return this;
  }

  void assign(Job newJob, @Nullable Entity newTarget, double x, double y, double z, double range) {
    job = newJob;
    target = newTarget;
    spotX = x;
    spotY = y;
    spotZ = z;
    spotRange = range;
  }

  void assign(Job newJob, Entity newTarget, double range) {
    assign(newJob, newTarget, newTarget.x, newTarget.y, newTarget.z, range);
  }

  void attack(Actor enemy) {
    boolean immune = enemy instanceof Structure giant && giant.feels(1, match.ticks) == 0;
    assign(Job.ATTACK, enemy, enemy.radius + (immune ? Gun.MAX_RANGE : 1));
  }

  /** True if its unit has an order that it had not heard. */
  boolean hearOrder() {
    boolean isNew = !unit.order.equals(heard);
    heard = unit.order;
    return isNew;
  }

  Command command() {
    boolean thinks = match.ticks >= thinkTick || legs.needsEveryTick();
    if (thinks) {
      thinkTick = match.ticks + skill.thinkTicks;
      think();
    }
    // The gun is aimed, and the line checked for friends, on the very tick that it can fire.
    if (fighter.isShooting() && !legs.isLeaping() && (thinks || unit.reload <= 1)) {
      // A fresh press is remembered, so one made early could fire after a friend has stepped in.
      boolean timely = command.has(Controls.FIRE) || (unit.reload <= 1 && !unit.frozen());
      buttons = fighter.takeAim() && timely ? buttons | Controls.FIRE : buttons & ~Controls.FIRE;
    } else if (!thinks) {
      return command;
    }
    int moveX = Numbers.round(legs.x * Command.FULL);
    int moveZ = Numbers.round(legs.z * Command.FULL);
    if (moveX != command.moveX()
        || moveZ != command.moveZ()
        || aimX != command.aimX()
        || aimZ != command.aimY()
        || buttons != command.buttons()) {
      command = new Command(moveX, moveZ, aimX, aimZ, buttons, argument);
    }
    return command;
  }

  private void think() {
    buttons = 0;
    argument = 0;
    aimX = 0;
    aimZ = 0;
    legs.stop();
    if (!unit.guest) {
      fighter.look();
    }
    Entity claimed = claim;
    claim = null;
    if (unit.isGunner()) {
      errands.ride(fighter.noticedFoe());
      return;
    }
    if (!Wariness.dodge(this)
        && !fighter.dodge()
        && !sapper.run(fighter.noticedFoe(), claimed)
        && !errands.run(claimed, fighter.isPressed())) {
      doJob(claimed);
    }
    legs.escapeJams();
    if (legs.jumps) {
      press(Controls.JUMP);
    }
    if (legs.shootAt != null) {
      aimAt(legs.shootAt.aimX(), legs.shootAt.aimZ());
      buttons |= Controls.FIRE;
    }
    if (claim != null && claim != claimed) {
      intel.claimed.add(claim);
    }
  }

  private void doJob(@Nullable Entity claimed) {
    Entity goal = target != null && !target.gone ? target : null;
    if (unit.carried instanceof Crate
        && job != Job.WORK
        && job != Job.STEAL
        && !isPorter()
        && !sapper.keepsCrates(fighter.noticedFoe())) {
      worker.getRidOfCrate();
      return;
    }
    switch (job) {
      case WORK -> {
        if (!fighter.fightIfCornered() && !worker.work(claimed)) {
          guard(null);
        }
      }
      case ATTACK -> {
        if (!fighter.fight()) {
          approach(goal);
        }
        fighter.spreadOut();
      }
      case GUARD -> guard(goal);
      case RUN, STEAL -> legs.goTo(spotX, spotY, spotZ, spotRange);
      case DELIVER -> deliver(goal);
      case HAUL, FORTIFY -> {
        if (!fighter.fightIfCornered() && !porter.work(claimed)) {
          fighter.fight();
        }
      }
    }
  }

  boolean isPorter() {
    return job == Job.HAUL || job == Job.FORTIFY;
  }

  private void deliver(@Nullable Entity goal) {
    if (goal == unit.carried || goal == unit.vehicle) {
      legs.goTo(spotX, spotY, spotZ, spotRange);
      throwToTheSpot();
    } else if (unit.vehicle != null) {
      errands.abandonVehicle();
    } else if (goal != null) {
      use(goal);
    }
  }

  /** A bomb is better thrown the last of the way, if it would land there. */
  private void throwToTheSpot() {
    if (unit.carried instanceof Token token
        && token.fuse > 0
        && unit.distanceTo(spotX, spotZ) < Measures.THROW_RANGE + spotRange) {
      aimAt(spotX, spotZ);
      if (Controls.aims(unit.command)
          && match.landing(unit).distanceTo(spotX, spotZ) < 2 * spotRange) {
        press(Controls.FIRE);
      }
    }
  }

  /** Whether a crate is there for it to take, and to its taste. */
  boolean wouldTake(Crate crate, @Nullable Entity claimed) {
    return intel.isFree(crate, claimed)
        && (crate.ingredient == null || !skill.knows(Trick.SHUNS_INGREDIENTS));
  }

  private void approach(@Nullable Entity goal) {
    if (goal != null && match.sees(unit.team, goal)) {
      spotX = goal.x;
      spotY = goal.y;
      spotZ = goal.z;
    }
    deadEndTicks = legs.goTo(spotX, spotY, spotZ, spotRange) ? 0 : deadEndTicks + skill.thinkTicks;
    if (deadEndTicks > DRIVERS_PATIENCE && unit.vehicle != null && job != Job.WORK) {
      errands.abandonVehicle();
    }
  }

  private void guard(@Nullable Entity goal) {
    double x = goal == null ? spotX : goal.x;
    double z = goal == null ? spotZ : goal.z;
    boolean standsFast = goal == null && spotRange < LEASH && unit.armed();
    boolean strayed = unit.distanceTo(x, z) > spotRange + LEASH;
    if (standsFast || strayed || !fighter.fightNear(x, z, spotRange + LEASH / 2)) {
      approach(goal);
    }
  }

  void aimAt(Position where) {
    aimAt(where.x, where.z);
  }

  void aimAt(double x, double z) {
    aimX = Controls.aimUnits(x - unit.x);
    aimZ = Controls.aimUnits(z - unit.z);
  }

  /** Presses a button, unless it has yet to be let go. True if it did. */
  boolean press(int button) {
    boolean free = !command.has(button) || (button == Controls.JUMP && !unit.body().grounded);
    buttons |= free ? button : 0;
    return free;
  }

  /** Whether its aim is needed for something other than the gun. */
  boolean usesHands() {
    return (buttons & (Controls.ACT | Controls.KICK)) != 0;
  }

  void pick(int choice) {
    if (press(Controls.PICK)) {
      argument = choice;
    }
  }

  /** Walks up to something and uses the context action on it. */
  void use(Entity thing) {
    aimAt(thing);
    double reach = thing.radius + Measures.LIFT_REACH;
    if (!legs.goTo(thing, thing instanceof Token ? 0 : reach - Measures.LIFT_REACH / 2)) {
      intel.shun(thing);
    }
    if (unit.distanceTo(thing) < reach && match.action(unit).target == thing) {
      press(Controls.ACT);
    }
  }

  void sync(MatchLedger ledger) {
    heard =
        ledger.flag("has-heard", heard != null)
            ? (heard == null ? Order.FREE : heard).synced(ledger)
            : null;
    command = ledger.command(command);
    job = ledger.choice("job", job, Job.ALL);
    target = ledger.entity("target", target);
    spotX = ledger.exact("spot-x", spotX);
    spotY = ledger.exact("spot-y", spotY);
    spotZ = ledger.exact("spot-z", spotZ);
    spotRange = ledger.exact("spot-range", spotRange);
    ordered = ledger.flag("ordered", ordered);
    resting = ledger.flag("resting", resting);
    claim = ledger.entity("claim", claim);
    thinkTick = ledger.number("think-tick", thinkTick);
    deadEndTicks = ledger.number("dead-end-ticks", deadEndTicks);
    buttons = ledger.number("buttons", buttons);
    argument = ledger.number("argument", argument);
    aimX = ledger.number("aim-x", aimX);
    aimZ = ledger.number("aim-z", aimZ);
    legs.sync(ledger);
    fighter.sync(ledger);
    worker.sync(ledger);
    errands.sync(ledger);
  }
}
