package flatshade.stackmates.present.hud;

import flatshade.engine.messages.Message;
import flatshade.stackmates.content.Ingredient;
import flatshade.stackmates.content.Label;
import flatshade.stackmates.content.Mix;
import flatshade.stackmates.rules.building.Offer;

/**
 * One thing that crates can make, in words.
 *
 * @param moves whether it is a unit or a vehicle, and not a weapon or a stack
 */
public record Result(Label plain, Mix mix, boolean moves) {
  public static Result of(Offer offer) {
    return new Result(offer.result, offer.mix, offer.weapon == null);
  }

  /** As events and the book name it. */
  public String id() {
    return mix.id(plain.id());
  }

  public Message title() {
    return mix.title(plain.title());
  }

  /** What its bottom ingredient does; nothing if it has none. */
  public Message below() {
    return effect(mix.below(), moves);
  }

  static Message effect(Ingredient.Below below, boolean moves) {
    return moves ? below.moves() : below.shots();
  }

  /** What its top ingredient does; nothing if it has none. */
  public Message above() {
    return mix.above().hits();
  }

  /** What its ingredients do or, with none, how it is used. */
  public Message about() {
    if (mix.count() == 2) {
      return Message.of("stackmates.display.both", below(), above());
    }
    Message use = plain.about().equals(Message.NONE) ? beats() : plain.about();
    return mix.bottom() != null ? below() : mix.top() != null ? above() : use;
  }

  /** What it is the answer to; nothing if its row does not say. */
  public Message beats() {
    return plain.beats().equals(Message.NONE)
        ? Message.NONE
        : Message.of("stackmates.display.beats", plain.beats());
  }
}
