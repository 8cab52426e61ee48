package flatshade.stackmates.match;

import flatshade.stackmates.content.Ids;
import flatshade.stackmates.state.Crate;
import flatshade.stackmates.state.Load;
import flatshade.stackmates.state.Token;

/** Something that can be carried. */
public final class LoadView extends EntityView {
  LoadView(Views views, Load load) {
    super(views, load);
  }

  /** Crate, bomb or animal. */
  public String kind() {
    return now() instanceof Token token ? Ids.of(token.kind) : "crate";
  }

  /** Falling, loose, carried, thrown, stacked or hauled. */
  public String state() {
    return Ids.of(((Load) now()).state);
  }

  /** Whether it lies on the ground, for anyone to lift. */
  public boolean loose() {
    return ((Load) now()).state == Load.State.LOOSE;
  }

  /** The name of the ingredient that a crate is; empty for a plain one. */
  public String ingredient() {
    return now() instanceof Crate crate && crate.ingredient != null ? crate.ingredient.id() : "";
  }

  public boolean isSuper() {
    return now() instanceof Crate crate && crate.isSuper;
  }
}
