package flatshade.stackmates.rules.building;

import flatshade.engine.math.Angle;
import flatshade.engine.state.Cache;
import flatshade.stackmates.arena.Place;
import flatshade.stackmates.content.Measures;
import flatshade.stackmates.content.Mix;
import flatshade.stackmates.content.StackKind;
import flatshade.stackmates.content.Stat;
import flatshade.stackmates.events.Event;
import flatshade.stackmates.pad.Slots;
import flatshade.stackmates.rules.bodies.Health;
import flatshade.stackmates.rules.bodies.Physics;
import flatshade.stackmates.rules.bodies.Roster;
import flatshade.stackmates.rules.movement.Loads;
import flatshade.stackmates.rules.movement.Movement;
import flatshade.stackmates.state.Crate;
import flatshade.stackmates.state.Entity;
import flatshade.stackmates.state.Load;
import flatshade.stackmates.state.MatchState;
import flatshade.stackmates.state.Stack;
import flatshade.stackmates.state.Team;
import flatshade.stackmates.state.Unit;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Stacks in the field: setting a tower down as one, adding to one, vaulting from one, and kicking
 * one into a crowd.
 */
public final class Fieldworks {
  private static final double AHEAD = 1.5;
  private static final double NARROW = 0.55;
  private static final double WIDE = 1;

  /** A single layer is tall enough to stop a shot from the hip. */
  private static final double LOW = 1.3;

  private static final double HIGH = 2;

  /** No stack is made this near a pad, so that none can wall one in. */
  private static final double PAD_CLEARANCE = Measures.SNAP_RANGE + 0.4;

  private static final int SETTING_TICKS = 45;
  private static final double SHUNT_SPEED = 17;
  private static final double SHUNT_FRICTION = 0.3;
  private static final double SHUNT_SHOVE = 12;
  private static final double SHUNT_LIFT = 7;
  private static final int SHUNT_GAP_TICKS = 45;
  private static final double TOUCH = 0.15;

  private final MatchState match;
  private final Physics physics;
  private final Health health;
  private final Roster roster;
  private final Movement movement;
  private final Loads loads;
  @Cache private final List<Entity> nearby = new ArrayList<>();

  public Fieldworks(
      MatchState match,
      Physics physics,
      Health health,
      Roster roster,
      Movement movement,
      Loads loads) {
    this.match = match;
    this.physics = physics;
    this.health = health;
    this.roster = roster;
    this.movement = movement;
    this.loads = loads;
  }

  /** The stack that a unit would make by setting its tower down here, if it would make one. */
  public @Nullable StackKind planned(Unit unit) {
    List<StackKind> kinds = match.content.stacks;
    int choices = 0;
    for (int i = 0; i < kinds.size(); i++) {
      choices += kinds.get(i).crates() <= unit.cratesCarried() ? 1 : 0;
    }
    if (choices == 0 || !unit.grounded || match.balance.mostStacks == 0 || isByAPad(unit)) {
      return null;
    }
    int skip = unit.stackPick % choices;
    for (int i = 0; i < kinds.size(); i++) {
      if (kinds.get(i).crates() <= unit.cratesCarried() && skip-- == 0) {
        return kinds.get(i);
      }
    }
    return null;
  }

  private boolean isByAPad(Entity entity) {
    for (int i = 0; i < match.pads.size(); i++) {
      if (entity.distanceTo(match.pads.get(i)) < PAD_CLEARANCE) {
        return true;
      }
    }
    return false;
  }

  /** The ingredients that a unit's planned stack would have. The crate in its hands goes on top. */
  public static Mix mix(Unit unit, StackKind kind) {
    Mix mix = Mix.PLAIN;
    int under = unit.tower.size();
    for (int slot = Slots.COUNT - 1; slot >= 0; slot--) {
      if (Slots.has(kind.pattern(), slot)) {
        Load load = under == unit.tower.size() ? unit.carried : unit.tower.get(under);
        mix = mix.with(load instanceof Crate crate ? crate.ingredient : null, slot);
        under--;
      }
    }
    return mix;
  }

  /** The slot in which one more crate would make a bigger stack, or {@link Slots#NONE}. */
  int growingSlot(Stack stack) {
    return growingSlot(stack, match.content.stacks);
  }

  public static int growingSlot(Stack stack, List<StackKind> kinds) {
    for (int column = 0; column < Slots.COLUMNS; column++) {
      int slot = Slots.lowestFree(stack.slots, column);
      if (slot != Slots.NONE && StackKind.of(stack.slots | 1 << slot, kinds) != null) {
        return slot;
      }
    }
    return Slots.NONE;
  }

  @Nullable StackKind grown(Stack stack) {
    int slot = growingSlot(stack);
    return slot == Slots.NONE ? null : StackKind.of(stack.slots | 1 << slot, match.content.stacks);
  }

  public void build(Unit unit, StackKind kind) {
    makeRoom(unit.team);
    Place feet = new Place(unit.x, unit.y, unit.z, unit.yaw, 0);
    Stack stack = plant(unit.team, kind, feet.ahead(ahead(match, unit)));
    stack.mix = mix(unit, kind);
    fill(stack, unit, kind.crates());
  }

  /** Stands a stack at a place, with no crates spent on it. */
  public Stack plant(Team team, StackKind kind, Place place) {
    Stack stack = roster.enrol(new Stack(team, kind), match.stacks);
    shape(stack, kind, kind.pattern());
    roster.stand(stack, place);
    stack.aimYaw = stack.yaw;
    return stack;
  }

  /** How far in front of a unit its stack would stand: not at all, if a wall is in the way. */
  public static double ahead(MatchState match, Unit unit) {
    double x = unit.x + Angle.sin(unit.yaw) * AHEAD;
    double z = unit.z + Angle.cos(unit.yaw) * AHEAD;
    return match.terrain.isClear(unit.x, unit.middleY(), unit.z, x, unit.middleY(), z) ? AHEAD : 0;
  }

  public void grow(Unit unit, Stack stack, StackKind kind) {
    int slot = growingSlot(stack);
    stack.mix = stack.mix.with(unit.carried instanceof Crate crate ? crate.ingredient : null, slot);
    shape(stack, kind, stack.slots | 1 << slot);
    fill(stack, unit, 1);
  }

  /** A team at its limit loses its oldest stack. */
  private void makeRoom(Team team) {
    int room = match.balance.mostStacks;
    for (int i = match.stacks.size() - 1; i >= 0; i--) {
      Stack stack = match.stacks.get(i);
      if (stack.team == team && stack.alive() && --room <= 0) {
        stack.health = 0;
      }
    }
  }

  private static void shape(Stack stack, StackKind kind, int slots) {
    stack.kind = kind;
    stack.slots = slots;
    stack.radius = Integer.bitCount(slots & 0b1111) > 1 ? WIDE : NARROW;
    stack.height = slots >> Slots.COLUMNS == 0 ? LOW : HIGH;
  }

  private void fill(Stack stack, Unit unit, int crates) {
    int contested = 0;
    for (int i = 0; i < crates; i++) {
      Crate crate = (Crate) unit.handOver();
      stack.isSuper |= crate.isSuper;
      contested += crate.contested ? 1 : 0;
      roster.retire(crate);
    }
    stack.maxHealth = stack.kind.health(stack.isSuper);
    stack.health = stack.maxHealth;
    stack.reload = SETTING_TICKS;
    unit.team.count(Stat.FIELD_BUILDS, 1);
    match.events.add(
        new Event.FieldBuilt(
            match.ticks,
            stack.spot(),
            unit.id,
            stack.id,
            stack.mix.id(stack.kind.id()),
            crates,
            contested));
  }

  public void shunt(Unit unit, Stack stack) {
    double heading = unit.headingTo(stack);
    stack.shunter = unit;
    stack.vx = Angle.sin(heading) * SHUNT_SPEED;
    stack.vz = Angle.cos(heading) * SHUNT_SPEED;
    match.events.add(new Event.Shunted(match.ticks, stack.spot(), stack.id, unit.id));
  }

  public void tick(boolean crumbling) {
    for (int i = 0; i < match.stacks.size(); i++) {
      Stack stack = match.stacks.get(i);
      if (crumbling) {
        crumble(stack);
      }
      if (!stack.gone && (stack.shunter != null || !stack.grounded)) {
        slide(stack);
      }
      if (!stack.gone && (stack.shunter != null || stack.kind.vault() > 0)) {
        meetUnits(stack);
      }
    }
  }

  private void crumble(Stack stack) {
    long age = (long) match.ticks - stack.bornTick;
    long lasts = stack.kind.lasts();
    stack.health =
        Math.max(
            0,
            stack.health
                - (int) ((age + 1) * stack.maxHealth / lasts - age * stack.maxHealth / lasts));
  }

  private void slide(Stack stack) {
    physics.move(stack, false);
    match.grid.file(stack);
    double speed = stack.speed();
    double kept =
        speed <= SHUNT_FRICTION || physics.bumped != null || isByAPad(stack)
            ? 0
            : 1 - SHUNT_FRICTION / speed;
    stack.vx *= kept;
    stack.vz *= kept;
    stack.shunter = kept == 0 ? null : stack.shunter;
    stack.health = physics.isLost(stack) ? 0 : stack.health;
  }

  private void meetUnits(Stack stack) {
    Unit shunter = stack.shunter;
    match.grid.search(stack.x, stack.z, stack.radius + TOUCH, nearby);
    for (int i = 0; i < nearby.size(); i++) {
      if (!(nearby.get(i) instanceof Unit unit) || !unit.overlapsInHeight(stack)) {
        continue;
      }
      if (shunter == null) {
        if (!unit.isEnemyOf(stack.team) && unit.grounded && isRunningAt(unit, stack)) {
          unit.setVelocity(unit.vx, physics.leapSpeed(stack.kind.vault()), unit.vz);
          match.events.add(new Event.Jumped(match.ticks, unit.spot(), unit.id));
        }
      } else if (unit.isEnemyOf(stack.team)
          && match.ticks - unit.rammedTick > SHUNT_GAP_TICKS
          && !unit.shielded()) {
        unit.rammedTick = match.ticks;
        match.events.add(new Event.RunOver(match.ticks, unit.spot(), unit.id, stack.id));
        health.hurt(unit, match.balance.shuntDamage, shunter);
        loads.fumble(unit);
        movement.knock(unit, stack.x, stack.z, SHUNT_SHOVE, SHUNT_LIFT);
      }
    }
  }

  private static boolean isRunningAt(Unit unit, Stack stack) {
    return unit.vx * (stack.x - unit.x) + unit.vz * (stack.z - unit.z) > unit.unitClass.speed() / 2;
  }
}
