package flatshade.stackmates.present.hud;

import flatshade.engine.messages.Message;
import flatshade.stackmates.content.Ingredient;
import flatshade.stackmates.content.Mix;
import flatshade.stackmates.content.StackKind;
import flatshade.stackmates.pad.Build;
import flatshade.stackmates.pad.Recipe;
import flatshade.stackmates.pad.Slots;
import flatshade.stackmates.rules.building.Fieldworks;
import flatshade.stackmates.rules.building.Prompt;
import flatshade.stackmates.state.Crate;
import flatshade.stackmates.state.Pad;
import flatshade.stackmates.state.Stack;
import flatshade.stackmates.state.Unit;
import org.jspecify.annotations.Nullable;

/**
 * What the action button would bring about, before it is pressed.
 *
 * @param name of what would be made or lifted
 * @param note a sentence on what that would do
 * @param ingredient the one that the note is about
 */
public record Preview(Message name, Message note, @Nullable Ingredient ingredient) {
  public static final Preview NONE = new Preview(Message.NONE, Message.NONE, null);

  public static Preview of(Unit unit, Prompt action) {
    if (action.verb == Prompt.Verb.STACK && action.pad != null) {
      return onPad(inHand(unit), action.pad, action.slot, action.build);
    }
    if (action.verb == Prompt.Verb.BUILD && action.stack != null) {
      Result result = new Result(action.stack.label(), mixOf(unit, action, action.stack), false);
      return new Preview(result.title(), result.about(), null);
    }
    return action.target instanceof Crate crate
            && crate.ingredient != null
            && action.verb != Prompt.Verb.PUT_DOWN
        ? new Preview(crate.ingredient.title(), Message.NONE, null)
        : NONE;
  }

  private static @Nullable Ingredient inHand(Unit unit) {
    return (unit.vehicle == null ? unit.carried : unit.vehicle.topCrate()) instanceof Crate crate
        ? crate.ingredient
        : null;
  }

  private static Mix mixOf(Unit unit, Prompt action, StackKind kind) {
    if (action.target instanceof Stack stack) {
      int grown = Integer.bitCount(kind.pattern() >> Slots.COLUMNS);
      boolean onTop = grown > Integer.bitCount(stack.slots >> Slots.COLUMNS);
      return stack.mix.with(inHand(unit), onTop ? Slots.COLUMNS : 0);
    }
    return Fieldworks.mix(unit, kind);
  }

  private static Preview onPad(
      @Nullable Ingredient ingredient, Pad pad, int slot, @Nullable Build making) {
    if (ingredient == null) {
      return making == null ? NONE : new Preview(making.recipe().title(), Message.NONE, null);
    }
    // An ingredient that joins no shape goes into the build under it.
    Build build =
        making != null ? making : Pad.buildAt(pad.slots() | 1 << slot, Slots.column(slot));
    if (build == null) {
      return NONE;
    }
    Message plain = build.recipe().title();
    if (isLayerTaken(pad, build, slot)) {
      return new Preview(plain, Message.of("stackmates.display.layer-taken"), ingredient);
    }
    boolean moves = build.recipe().product() != Recipe.Product.WEAPON;
    Message note =
        Slots.layer(slot) == 0
            ? Message.of("stackmates.display.below", Result.effect(ingredient.below(), moves))
            : Message.of("stackmates.display.above", ingredient.above().hits());
    return new Preview(pad.mix(build).with(ingredient, slot).title(plain), note, ingredient);
  }

  private static boolean isLayerTaken(Pad pad, Build build, int slot) {
    Mix mix = pad.mix(build);
    return (Slots.layer(slot) == 0 ? mix.bottom() : mix.top()) != null;
  }
}
