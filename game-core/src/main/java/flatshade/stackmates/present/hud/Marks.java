package flatshade.stackmates.present.hud;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Ids that a player has earned for good: results discovered, rivals beaten or tips read. */
public final class Marks {
  private final List<String> ids;
  private final Consumer<String> keep;

  /**
   * @param keep is given each new id once
   */
  public Marks(List<String> earned, Consumer<String> keep) {
    ids = new ArrayList<>(earned);
    this.keep = keep;
  }

  public boolean has(String id) {
    return ids.contains(id);
  }

  boolean anyContains(String part) {
    for (String id : ids) {
      if (id.contains(part)) {
        return true;
      }
    }
    return false;
  }

  /** Says whether the id is new. */
  public boolean add(String id) {
    boolean fresh = !has(id);
    if (fresh) {
      ids.add(id);
      keep.accept(id);
    }
    return fresh;
  }
}
