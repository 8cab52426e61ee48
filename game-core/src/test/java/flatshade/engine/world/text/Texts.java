package flatshade.engine.world.text;

import flatshade.engine.script.Script;
import flatshade.engine.world.Area;
import flatshade.engine.world.Direction;
import flatshade.engine.world.Face;
import flatshade.engine.world.Solid;
import flatshade.engine.world.World;
import java.util.stream.Collectors;

/** Small worlds for tests. */
final class Texts {
  static final String HEADER = "flatshade 1\nrules driller\n";

  private Texts() {}

  /** The body starts on line 3. */
  static World world(String body) {
    return WorldText.parse("test.world", HEADER + body);
  }

  static Area area(String body) {
    return world("area yard {\n" + body + "\n}").areas().get(0);
  }

  static Solid solid(Area area, String name) {
    return (Solid) area.named(name).get(0);
  }

  /** The colour of the face that points a certain way, or -1 if it is not drawn. */
  static int colourFacing(Area area, Solid solid, Direction direction) {
    for (Face face : solid.faces()) {
      if (face.normal()[direction.axis()] * direction.sign() > 0.75) {
        return face.material() == 0 ? -1 : area.palette().colour(face.material());
      }
    }
    throw new AssertionError("no face points " + direction);
  }

  static String listing(Script script) {
    return script.instructions().stream()
        .map(each -> each.opcode() + " " + each.first() + " " + each.second())
        .collect(Collectors.joining(", "));
  }
}
