package flatshade.engine.check;

import flatshade.engine.script.Operand;
import java.util.LinkedHashSet;
import java.util.Set;

/** The objects that some instructions show, and those that they hide. */
final class Showings {
  private final Set<ObjectKey> shown = new LinkedHashSet<>();
  private final Set<ObjectKey> hidden = new LinkedHashSet<>();

  void add(Step step) {
    ObjectKey object =
        new ObjectKey(step.objectsArea(), step.instruction().operand(Operand.OBJECT));
    switch (step.opcode()) {
      case VIS, RVIS -> shown.add(object);
      case INVIS, RINVIS, DESTROY, RDESTROY -> hidden.add(object);
      case TOGVIS, RTOGVIS -> {
        shown.add(object);
        hidden.add(object);
      }
      default -> {}
    }
  }

  /** Whether one of them makes an object visible, or else invisible. */
  boolean canMake(boolean visible, int area, int id) {
    return new ObjectKey(area, id).isIn(visible ? shown : hidden);
  }
}
