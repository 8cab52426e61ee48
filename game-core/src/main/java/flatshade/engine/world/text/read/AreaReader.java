package flatshade.engine.world.text.read;

import flatshade.engine.Names;
import flatshade.engine.script.Instruction;
import flatshade.engine.script.Script;
import flatshade.engine.world.Animation;
import flatshade.engine.world.Area;
import flatshade.engine.world.Assembly;
import flatshade.engine.world.Item;
import flatshade.engine.world.Label;
import flatshade.engine.world.Origin;
import flatshade.engine.world.Row;
import flatshade.engine.world.text.syntax.Mistake;
import flatshade.engine.world.text.syntax.Statement;
import flatshade.engine.world.text.syntax.Token;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;

/** Reads one area: first its header, then its objects, and last, when all have ids, its scripts. */
final class AreaReader {

  private static final int FIRST_SHARED_ID = 1000;

  private static final int MOST_OBJECTS = 12_000;
  private static final int MOST_ROWS = 1000;

  /** A game tries each of these against every solid. */
  private static final List<String> SPOTS = List.of("entrance", "sensor", "marker");

  private static final int MOST_SPOTS = 500;

  /** These are worked out afresh at every tick. */
  private static final int MOST_ANIMATIONS = 200;

  private static final int MOST_MOVED = 1000;

  private record Condition(Statement statement, Scope scope) {}

  final Statement statement;
  final Scope scope;
  final PaletteBuilder palette;
  final List<Draft> drafts = new ArrayList<>();

  /** What scripts call it. */
  final String key;

  /** Titles, unlike names, may be repeated. */
  final boolean titleOnly;

  int id = Draft.NO_ID;
  private final Declarations declarations;
  private final List<Condition> conditions = new ArrayList<>();
  private final List<Row> rows = new ArrayList<>();
  private String title = "";
  private int scale = 1;
  private BiConsumer<Instruction, Origin> listener = (instruction, origin) -> {};

  AreaReader(Words words, Declarations declarations) {
    this.statement = words.statement;
    this.declarations = declarations;
    scope = new Scope(words, "", Placement.NONE, false);
    palette = new PaletteBuilder(declarations.colours);
    titleOnly = words.peek().quoted();
    if (statement.keyword().equals("shared")) {
      key = "shared";
      id = Area.SHARED;
    } else {
      title = words.name();
      key = Names.fold(title);
    }
    while (words.more()) {
      if (words.peek().quoted()) {
        title = words.next("a title").text();
      } else if (id != Area.SHARED && words.skip("id")) {
        id = words.whole(0, Words.MOST_ID);
        if (id == Area.SHARED) {
          throw words.mistake("area 255 is the shared one; write it as 'shared { ... }'");
        }
      } else if (words.skip("scale")) {
        scale = words.whole(id == Area.SHARED ? 0 : 1, 255);
      } else {
        throw words.mistake(
            "an area takes \"a title\", id and scale, not '" + words.peek().text() + "'");
      }
    }
    words.block();
    if (id != Area.SHARED && !key.equals(Names.fold(title))) {
      rows.add(new Row(Area.OTHER_NAME, List.of(key), words.origin()));
    }
  }

  /** Colours come first, so that objects can be written above them. */
  void readObjects() {
    List<Statement> rest = new ArrayList<>();
    for (Statement each : statement.block()) {
      scope.tally.attempt(
          () -> {
            if (each.keyword().equals("palette")) {
              applyPalette(new Words(each, scope));
            } else if (!readSetting(each)) {
              rest.add(each);
            }
          });
    }
    readBlock(rest, scope);
  }

  /** Keeps the area quick to check, draw and play, along with what the world adds to it. */
  void insistOnRoom(List<Draft> shared, List<Row> worldRows) {
    List<Draft> all = new ArrayList<>(drafts);
    all.addAll(shared);
    int spots = 0;
    for (Draft draft : all) {
      spots += SPOTS.contains(draft.statement.keyword()) ? 1 : 0;
    }
    insistOnRoom(all.size(), MOST_OBJECTS, "objects");
    insistOnRoom(spots, MOST_SPOTS, "entrances, sensors and markers");
    insistOnRoom(rows.size() + worldRows.size(), MOST_ROWS, "rows");
  }

  private void insistOnRoom(int count, int most, String what) {
    if (count > most) {
      throw new Mistake(
          statement.line(),
          "an area can have only " + most + " " + what + ", with the world's; this has " + count);
    }
  }

  private void applyPalette(Words words) {
    Token name = words.next("a palette's name");
    words.end();
    Statement definition = declarations.palettes.get(name.name());
    if (definition == null) {
      throw words.unknown("palette", name, declarations.palettes.keySet());
    }
    for (Statement each : definition.block()) {
      if (!readSetting(each)) {
        rows.add(RowReader.read(new Words(each, scope), palette.colours));
      }
    }
  }

  private boolean readSetting(Statement each) {
    switch (each.keyword()) {
      case "let" -> scope.let(each);
      case "colour", "color" -> palette.colours.define(new Words(each, scope));
      case "pens" -> palette.readPens(new Words(each, scope));
      case "material" -> palette.readMaterial(new Words(each, scope));
      case "background" -> palette.readBackground(new Words(each, scope));
      default -> {
        return false;
      }
    }
    return true;
  }

  private void readBlock(List<Statement> statements, Scope where) {
    for (Statement each : statements) {
      where.tally.spend(1, each.line());
      where.tally.attempt(() -> read(each, where));
    }
  }

  private void read(Statement each, Scope where) {
    String keyword = each.keyword();
    if (keyword.equals("let")) {
      where.let(each);
      return;
    }
    Words words = new Words(each, where);
    Paint paint = new Paint(words, palette, id == Area.SHARED);
    switch (keyword) {
      case "on", "script" -> conditions.add(new Condition(each, where));
      case "place" -> new Placer(words, this::readBlock).place(declarations.pieces);
      case "repeat" -> new Placer(words, this::readBlock).repeat();
      case "entrance" -> drafts.add(new PointReader(words).entrance());
      case "sensor" -> drafts.add(new PointReader(words).sensor(paint));
      case "marker", "prop" -> drafts.add(new PointReader(words).markerOrProp(palette.colours));
      case "assembly" -> drafts.add(assembly(words));
      case "scale" -> {
        scale = words.whole(1, 255);
        words.end();
      }
      default -> {
        if (SolidReader.KEYWORDS.contains(keyword)) {
          drafts.add(new SolidReader(words, paint).read());
        } else if (keyword.equals(AnimationReader.KEYWORD) && each.hasBlock()) {
          // With no block it is a row, as it was before there were animations.
          drafts.add(new AnimationReader(words, declarations, block -> cue(block, where)).read());
        } else {
          rows.add(RowReader.read(words, palette.colours));
        }
      }
    }
  }

  private Script cue(List<Statement> block, Scope where) {
    return new ScriptReader(declarations, this, where, null, listener).readInstructions(block);
  }

  private void insistOnRoomToMove(List<Item> items) {
    int animations = 0;
    int moved = 0;
    for (Item item : items) {
      if (item instanceof Animation animation) {
        animations++;
        moved += animation.members().size();
      }
    }
    insistOnRoom(animations, MOST_ANIMATIONS, "animations");
    insistOnRoom(moved, MOST_MOVED, "objects in animations");
  }

  private Draft assembly(Words words) {
    CommonParts parts = new CommonParts(words);
    parts.readLeadingName(List.of());
    while (words.more() && !words.skip("with")) {
      Token token = words.next("a part");
      if (!parts.read(token.keyword())) {
        throw parts.unknown(token, List.of("with"));
      }
    }
    List<Token> members = new ArrayList<>();
    while (words.more()) {
      members.add(words.next("an object"));
    }
    words.end();
    return parts.draft(
        (label, script) -> {
          List<Integer> ids = new ArrayList<>();
          for (Token member : members) {
            ids.addAll(declarations.objectIds(words, member, declarations.sharedScope(), false));
          }
          return new Assembly(label, ids);
        });
  }

  void addIdsTo(Set<Integer> ids) {
    for (Draft draft : drafts) {
      ids.add(draft.id);
    }
  }

  /** Numbers the objects that were given no id. */
  void chooseIds(Set<Integer> takenElsewhere) {
    Set<Integer> taken = new LinkedHashSet<>();
    addIdsTo(taken);
    int next = id == Area.SHARED ? FIRST_SHARED_ID : 1;
    for (Draft draft : drafts) {
      if (draft.id == Draft.NO_ID) {
        while (taken.contains(next) || takenElsewhere.contains(next)) {
          next++;
        }
        draft.id = next++;
      }
    }
  }

  Area build(BiConsumer<Instruction, Origin> listener) {
    this.listener = listener;
    Tally tally = scope.tally;
    List<Item> items = new ArrayList<>();
    for (Draft draft : drafts) {
      tally.attempt(
          () -> {
            Script script =
                new ScriptReader(declarations, this, draft.scope, draft, listener)
                    .read(draft.isAnimation() ? List.of() : draft.statement.block());
            items.add(
                draft.maker.make(
                    new Label(draft.id, draft.name, tally.origin(draft.line)), script));
          });
    }
    tally.attempt(() -> insistOnRoomToMove(items));
    List<Script> scripts = new ArrayList<>();
    for (Condition each : conditions) {
      ScriptReader reader = new ScriptReader(declarations, this, each.scope, null, listener);
      tally.attempt(() -> scripts.add(reader.readCondition(each.statement)));
    }
    Label label = new Label(id, title, tally.origin(statement.line()));
    return new Area(label, scale, palette.build(statement.line()), items, scripts, rows);
  }
}
