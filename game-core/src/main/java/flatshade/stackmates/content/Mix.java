package flatshade.stackmates.content;

import flatshade.engine.messages.Message;
import flatshade.stackmates.pad.Slots;
import org.jspecify.annotations.Nullable;

/** The ingredients of a build: at most one counts in each layer. */
public record Mix(@Nullable Ingredient bottom, @Nullable Ingredient top) {
  public static final Mix PLAIN = new Mix(null, null);

  public Ingredient.Below below() {
    return bottom == null ? Ingredient.Below.NONE : bottom.below();
  }

  public Ingredient.Above above() {
    return top == null ? Ingredient.Above.NONE : top.above();
  }

  public int count() {
    return (bottom == null ? 0 : 1) + (top == null ? 0 : 1);
  }

  /** With one more crate in a slot. The first ingredient in a layer is the one that counts. */
  public Mix with(@Nullable Ingredient ingredient, int slot) {
    if (ingredient == null) {
      return this;
    }
    return or(Slots.layer(slot) == 0 ? new Mix(ingredient, null) : new Mix(null, ingredient));
  }

  /** With its empty layers filled from another. */
  public Mix or(Mix other) {
    return other.count() == 0
        ? this
        : new Mix(bottom != null ? bottom : other.bottom, top != null ? top : other.top);
  }

  /** The name of a result, such as {@code tug+spring-below+powder-above}. */
  public String id(String plain) {
    return plain
        + (bottom == null ? "" : "+" + bottom.id() + "-below")
        + (top == null ? "" : "+" + top.id() + "-above");
  }

  /** The same for a player, such as "Springy Exploding Tug". */
  public Message title(Message plain) {
    Message hitting =
        top == null ? plain : Message.of("stackmates.names.mixed", top.above().name(), plain);
    return bottom == null
        ? hitting
        : Message.of("stackmates.names.mixed", bottom.below().name(), hitting);
  }
}
