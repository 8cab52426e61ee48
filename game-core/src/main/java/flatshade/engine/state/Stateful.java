package flatshade.engine.state;

/** Something that holds state which can affect a later tick. */
public interface Stateful {
  /** Lists every field that can change, but for a {@link Cache}, always in the same order. */
  void sync(Ledger ledger);
}
