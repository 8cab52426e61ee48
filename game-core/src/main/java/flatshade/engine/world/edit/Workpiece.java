package flatshade.engine.world.edit;

import flatshade.engine.Names;
import flatshade.engine.world.Area;
import flatshade.engine.world.World;
import flatshade.engine.world.text.read.Reading;
import flatshade.engine.world.text.read.Source;
import flatshade.engine.world.text.syntax.Statement;
import flatshade.engine.world.text.syntax.Token;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A text that reads as a world, with the way back from each object to the words that made it. */
public final class Workpiece {
  private final Manuscript manuscript;
  private final Reading reading;
  private final World world;
  private final Map<Integer, Integer> readings = new LinkedHashMap<>();

  private Workpiece(String text, Reading reading, World world) {
    this.manuscript = new Manuscript(text);
    this.reading = reading;
    this.world = world;
  }

  /**
   * Reads a text.
   *
   * @throws Refusal with its first mistake
   */
  public static Workpiece read(String text) {
    return of(text, new Reading("", text));
  }

  /** The same, for a text that has been read already. */
  public static Workpiece of(String text, Reading reading) {
    World world = reading.world();
    if (world == null) {
      throw Refusal.atLine(reading.mistakes().get(0));
    }
    return new Workpiece(text, reading, world);
  }

  public Manuscript manuscript() {
    return manuscript;
  }

  public World world() {
    return world;
  }

  /** Null if the text has no such area. */
  public @Nullable Statement statement(int areaId) {
    int index = indexOf(areaId);
    return index < 0 ? null : reading.statement(index);
  }

  /** The id of the area that a caret is in; -1 if it is in none. */
  public int areaAt(int offset) {
    for (Area area : world.areas()) {
      Statement statement = statement(area.id());
      if (statement != null && Span.of(statement).touches(offset)) {
        return area.id();
      }
    }
    return -1;
  }

  /** What scripts call an area. */
  public String nameOf(int areaId) {
    Statement statement = statement(areaId);
    Token name =
        statement == null || statement.tokens().size() < 2 ? null : statement.tokens().get(1);
    return name == null || name.quoted() ? Integer.toString(areaId) : name.text();
  }

  List<Source> sources(int areaId) {
    int index = indexOf(areaId);
    return index < 0 ? List.of() : reading.sources(index);
  }

  private int indexOf(int areaId) {
    for (int i = 0; i < world.areas().size() && reading.writesAreas(); i++) {
      if (world.areas().get(i).id() == areaId) {
        return i;
      }
    }
    return -1;
  }

  /** How many things in the whole world a change to this statement would change. */
  public int copies(Statement statement) {
    if (readings.isEmpty()) {
      Set<Address> seen = new LinkedHashSet<>();
      for (Area area : world.areas()) {
        for (Source source : sources(area.id())) {
          for (Address at = Address.of(source); at != null && seen.add(at); at = at.maker()) {
            readings.put(at.start(), readings.getOrDefault(at.start(), 0) + 1);
          }
        }
      }
    }
    return readings.getOrDefault(statement.start(), 0);
  }

  /** The definition of the piece that a {@code place} names. */
  public Statement piece(Thing placing) {
    for (Statement piece : manuscript.all("piece")) {
      if (piece.tokens().get(1).name().equals(placing.source().values().get(1).name())) {
        return piece;
      }
    }
    throw new IllegalArgumentException(placing.title() + " is not a placing");
  }

  /** A name such as {@code gate-2} that the text does not hold, nor any of those already taken. */
  public String freshName(String stem, List<String> taken) {
    int end = stem.length();
    while (end > 1 && "0123456789".indexOf(stem.charAt(end - 1)) >= 0) {
      end--;
    }
    String base = stem.charAt(end - 1) == '-' ? stem.substring(0, end) : stem + "-";
    String text = Names.fold(manuscript.text());
    for (int number = 1; ; number++) {
      if (!text.contains(Names.fold(base) + number) && !taken.contains(base + number)) {
        return base + number;
      }
    }
  }

  public String freshName(String stem) {
    return freshName(stem, List.of());
  }

  /**
   * Adds a line such as {@code colour} or {@code bit} after its like, or else above the first
   * block.
   */
  public void declare(Edit edit, String line) {
    List<Statement> like = manuscript.all(line.substring(0, line.indexOf(' ')));
    if (!like.isEmpty()) {
      edit.insertAfter(like.get(like.size() - 1), line);
      return;
    }
    for (Statement statement : manuscript.statements()) {
      if (statement.hasBlock()) {
        edit.insertBefore(statement, line + "\n");
        return;
      }
    }
    edit.append(line);
  }
}
