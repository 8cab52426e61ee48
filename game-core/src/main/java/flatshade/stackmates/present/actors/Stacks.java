package flatshade.stackmates.present.actors;

import static java.util.Objects.requireNonNull;

import flatshade.engine.scene.Pose;
import flatshade.engine.scene.Scene;
import flatshade.engine.scene.Vec3;
import flatshade.engine.world.Rgb;
import flatshade.stackmates.content.StackKind;
import flatshade.stackmates.pad.Slots;
import flatshade.stackmates.present.models.Livery;
import flatshade.stackmates.present.models.Model;
import flatshade.stackmates.present.models.Models;
import flatshade.stackmates.present.stage.Ease;
import flatshade.stackmates.present.stage.Stage;
import flatshade.stackmates.present.stage.Viewpoint;
import flatshade.stackmates.present.things.Ornaments;
import flatshade.stackmates.rules.building.Fieldworks;
import flatshade.stackmates.rules.building.Prompt;
import flatshade.stackmates.state.Stack;
import flatshade.stackmates.state.Unit;
import java.util.HashMap;
import java.util.Map;

/** Draws stacks in the field slot by slot, and the ghost of the one that a player would build. */
public final class Stacks {
  private static final int BATTERED = 0xA89CB0;
  private static final float GHOST = 0.5f;
  private static final float GUN_HEIGHT = 0.28f;

  private record Look(Model block, Model top, Model lid) {}

  private final Map<String, Look> looks = new HashMap<>();
  private final Stage stage;
  private final Scene scene;
  private final Pose pose;
  private final Hands hands;
  private final Crew crew;
  private final Ornaments ornaments;
  private final Model gun;
  private final Model footprint;
  private final Model stars;

  public Stacks(Stage stage, Crew crew, Hands hands, Ornaments ornaments) {
    this.stage = stage;
    scene = stage.scene;
    pose = stage.pose;
    this.crew = crew;
    this.hands = hands;
    this.ornaments = ornaments;
    Models models = stage.models;
    for (StackKind kind : stage.match.content.stacks) {
      looks.put(
          kind.id(),
          new Look(
              models.get(kind.model(), "-block", "team"),
              models.get(kind.model(), "-top", "team"),
              models.get(kind.model(), "-lid", "team")));
    }
    gun = models.get("stack-gun");
    footprint = models.get("footprint");
    stars = models.get("super-stars");
  }

  /** Draws a puppet, if it is a stack. */
  public void draw(Puppet puppet) {
    if (!(puppet.actor instanceof Stack stack) || !stage.sees(stack, 4)) {
      return;
    }
    Livery livery = Stage.livery(stack.team);
    float damage = 1 - Ease.between(stack.health, 0, stack.maxHealth);
    crew.ring(puppet, 0.7f + 1.2f * (float) stack.radius, false);
    scene.tint(Rgb.mix(Rgb.WHITE, BATTERED, (int) (100 * damage)));
    puppet.flash(stage);
    // It leans back as it slides.
    pose.at(puppet.at).roll(0.7f * (float) stack.vx).pitch(-0.7f * (float) stack.vz);
    pose.yaw(puppet.facing).scale(puppet.size(stage.now)).stretch(puppet.tallness(stage.now));
    for (int slot = 0; slot < Slots.COUNT; slot++) {
      if (Slots.has(stack.slots, slot)) {
        // Damage knocks each crate out of line in its own way.
        float askew = damage * damage * ((slot + stack.id) * 7 % 5 * 5 - 11);
        moveTo(slot, stack.slots).yaw(askew).roll(askew / 2);
        if (Slots.layer(slot) == 0) {
          ornaments.sash(stack.mix.bottom(), 0);
        }
        piece(stack.kind, stack.slots, slot, livery, puppet.aim - puppet.facing);
        if (isHighest(stack.slots, slot)) {
          crown(puppet, stack);
        }
        pose.pop();
      }
    }
    if (stack.isSuper) {
      pose.move(0, 1.1f, 0).yaw(stage.spin(140)).scale(1 + (float) stack.radius);
      scene.add(stars.mesh());
    }
    scene.plain();
  }

  private void crown(Puppet puppet, Stack stack) {
    ornaments.stand(stack.mix.top(), 0, 0.78f, 0, 0.66f);
    if (stack.gun() != null) {
      hands.muzzle(puppet, 0, GUN_HEIGHT, 1.15f, 1);
    }
  }

  /** Draws one slot's piece, and leaves the pose where a gun on it would be, turned to its aim. */
  private void piece(StackKind kind, int slots, int slot, Livery livery, float aim) {
    Look look = requireNonNull(looks.get(kind.id()));
    boolean armed = kind.gun() != null && isHighest(slots, slot);
    if (Slots.layer(slot) == 0) {
      scene.add(look.block().mesh(livery));
      pose.move(0, 1, 0);
      if (!Slots.has(slots, slot + Slots.COLUMNS)) {
        scene.add(look.lid().mesh(livery));
      }
    }
    pose.yaw(armed ? aim : 0);
    if (Slots.layer(slot) == 1) {
      scene.add(look.top().mesh(livery));
    }
    if (armed) {
      pose.push().move(0, GUN_HEIGHT, 0);
      scene.add(gun.mesh());
      pose.pop();
    }
  }

  private static boolean isHighest(int slots, int slot) {
    return Slots.layer(slot) == 1 || slots >> Slots.COLUMNS == 0;
  }

  /** Pushes the pose to a slot's floor, in a stack that stands on the middle of these slots. */
  private Pose moveTo(int slot, int slots) {
    float x = 0;
    float z = 0;
    int columns = 0;
    for (int column = 0; column < Slots.COLUMNS; column++) {
      if (Slots.has(slots, column)) {
        x += (float) Slots.offsetX(column);
        z += (float) Slots.offsetZ(column);
        columns++;
      }
    }
    return pose.push()
        .move(
            (float) Slots.offsetX(slot) - x / columns,
            Slots.layer(slot),
            (float) Slots.offsetZ(slot) - z / columns);
  }

  /** Shows a player the stack, or the part of one, that the action button would build. */
  public void drawGhost(Viewpoint viewpoint) {
    Unit unit = viewpoint.unit;
    if (unit == null || unit.gone || unit.carried == null || stage.match.ended) {
      return;
    }
    Prompt prompt = stage.match.action(unit);
    StackKind kind = prompt.stack;
    if (prompt.verb != Prompt.Verb.BUILD || kind == null) {
      return;
    }
    int standing = 0;
    int slots = kind.pattern();
    if (prompt.target instanceof Stack stack) {
      standing = stack.slots;
      slots = standing | 1 << Fieldworks.growingSlot(stack, stage.match.content.stacks);
      pose.at(stage.place(stack)).yaw(stage.yaw(stack));
    } else {
      Vec3 at = stage.place(unit);
      pose.at(at).yaw(stage.yaw(unit)).move(0, 0, (float) Fieldworks.ahead(stage.match, unit));
    }
    for (int slot = 0; slot < Slots.COUNT; slot++) {
      if (Slots.has(slots & ~standing, slot)) {
        moveTo(slot, standing == 0 ? slots : standing);
        scene.plain().add(footprint.mesh());
        scene.opacity(GHOST).whiten(0.25f);
        piece(kind, slots, slot, Stage.livery(unit.team), 0);
        pose.pop();
      }
    }
    scene.plain();
  }
}
