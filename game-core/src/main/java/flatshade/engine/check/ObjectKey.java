package flatshade.engine.check;

import java.util.Set;

/**
 * An object as scripts know it.
 *
 * @param area its id, or {@link Step#ANYWHERE} for whichever the player is in
 */
record ObjectKey(int area, int id) {
  /** Whether it is among some objects, as itself or as its id in any area. */
  boolean isIn(Set<ObjectKey> objects) {
    return objects.contains(this) || objects.contains(new ObjectKey(Step.ANYWHERE, id));
  }
}
