package flatshade.engine.world.text.read;

import flatshade.engine.math.Numbers;
import flatshade.engine.world.Direction;
import flatshade.engine.world.Entrance;
import flatshade.engine.world.Marker;
import flatshade.engine.world.Point;
import flatshade.engine.world.Prop;
import flatshade.engine.world.Row;
import flatshade.engine.world.Sensor;
import flatshade.engine.world.text.syntax.Box;
import flatshade.engine.world.text.syntax.Token;
import flatshade.engine.world.text.syntax.Vocabulary;
import java.util.ArrayList;
import java.util.List;

/** Reads the objects that have no shape: entrances, sensors, markers and props. */
final class PointReader {
  private static final int ALL_DIRECTIONS = 0b111111;
  private static final int DEFAULT_INTERVAL = 50;
  private static final int DEFAULT_RANGE = 32 * Point.CELL;

  private final Words words;
  private final CommonParts parts;
  private final Placement placement;
  private int yaw;
  private int pitch;
  private int roll;
  private int interval = DEFAULT_INTERVAL;
  private int range = DEFAULT_RANGE;
  private int directions = ALL_DIRECTIONS;
  private double scale = 1;

  PointReader(Words words) {
    this.words = words;
    this.parts = new CommonParts(words);
    this.placement = words.scope.placement;
  }

  Draft entrance() {
    List<String> ownParts = List.of("facing", "pitch", "roll");
    parts.readLeadingName(ownParts);
    while (words.more()) {
      Token token = words.next("a part");
      switch (token.keyword()) {
        case "facing" -> yaw = words.heading();
        case "pitch" -> pitch = words.degrees();
        case "roll" -> roll = words.degrees();
        default -> readCommon(token, ownParts);
      }
    }
    Point cell = placement.apply(new Box(parts.at(), parts.at().plus(Point.cells(1, 1, 1)))).low();
    Words.insistNear(cell, words.line);
    int heading = placement.heading(yaw);
    return parts.draft((label, script) -> new Entrance(label, cell, pitch, heading, roll, script));
  }

  Draft sensor(Paint paint) {
    List<String> ownParts = List.of("range", "every", "watching", "colour");
    parts.readLeadingName(ownParts);
    while (words.more()) {
      Token token = words.next("a part");
      switch (token.keyword()) {
        case "range" -> range = words.length(0);
        case "every" -> interval = words.whole(0, 255);
        case "watching" -> directions = watched();
        case "colour", "color" -> paint.read("colour", 1);
        default -> readCommon(token, ownParts);
      }
    }
    Point at = parts.placedAt();
    int material = paint.material(0, Direction.SOUTH, Direction.SOUTH, true);
    boolean visible = parts.visible();
    return parts.draft(
        (label, script) ->
            new Sensor(label, at, material, interval, range, directions, visible, script));
  }

  private int watched() {
    if (words.skip("all")) {
      return ALL_DIRECTIONS;
    } else if (words.skip("none")) {
      return 0;
    }
    int watched = 0;
    do {
      watched |= placement.apply(words.direction()).bit();
    } while (Vocabulary.DIRECTIONS.contains(words.peek().keyword()));
    return watched;
  }

  /** Whatever is not one of its own parts is a value for the game. */
  Draft markerOrProp(Colours colours) {
    boolean prop = words.keyword.equals("prop");
    String kind = words.next(prop ? "a model" : "a kind").name();
    List<Token> values = new ArrayList<>();
    while (words.more()) {
      Token token = words.next("a part");
      if (token.keyword().equals("facing")) {
        yaw = words.heading();
      } else if (prop && token.keyword().equals("scale")) {
        scale = Numbers.parse(Numbers.format(words.number(0, 1000), 6));
      } else if (!parts.read(token.keyword())) {
        values.add(token);
      }
    }
    words.end();
    Row row = RowReader.row(kind, values, words, colours);
    Point at = parts.placedAt();
    int heading = placement.heading(yaw);
    boolean visible = parts.visible();
    return parts.draft(
        (label, script) ->
            prop
                ? new Prop(label, row, at, heading, scale, visible)
                : new Marker(label, row, at, heading, visible));
  }

  private void readCommon(Token token, List<String> ownParts) {
    if (!parts.read(token.keyword())) {
      throw parts.unknown(token, ownParts);
    }
  }
}
