package flatshade.engine.world.text.read;

import flatshade.engine.BadInput;
import flatshade.engine.script.Instruction;
import flatshade.engine.script.Script;
import flatshade.engine.world.Area;
import flatshade.engine.world.Item;
import flatshade.engine.world.Label;
import flatshade.engine.world.Origin;
import flatshade.engine.world.Palette;
import flatshade.engine.world.Row;
import flatshade.engine.world.Sensor;
import flatshade.engine.world.Solid;
import flatshade.engine.world.World;
import flatshade.engine.world.text.syntax.Mistake;
import flatshade.engine.world.text.syntax.Statement;
import flatshade.engine.world.text.syntax.Token;
import flatshade.engine.world.text.syntax.Tokenizer;
import flatshade.engine.world.text.syntax.Vocabulary;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reads a whole text in stages. A stage with mistakes is the last, as the next would echo them. */
public final class WorldReader {
  private static final int MOST_AREAS = 1000;

  private final Tally tally;
  private final Scope scope;
  private final Declarations declarations;
  private final BiConsumer<Instruction, Origin> listener;
  final List<AreaReader> areas = new ArrayList<>();
  private final List<Statement> conditions = new ArrayList<>();
  private final List<Row> rows = new ArrayList<>();
  private String title = "";
  private String rules = "";
  private int rulesLine;
  private @Nullable Words start;
  private @Nullable World world;

  WorldReader(Tally tally, BiConsumer<Instruction, Origin> listener) {
    this.tally = tally;
    this.listener = listener;
    this.scope = new Scope(tally);
    this.declarations = new Declarations(scope);
  }

  /** Throws {@link BadInput} for the first mistake. */
  public static World parse(String file, String text) {
    Tally tally = new Tally(file);
    World world = new WorldReader(tally, (instruction, origin) -> {}).read(text);
    if (world == null) {
      int more = tally.mistakes().size() - 1;
      throw new BadInput(tally.mistakes().get(0) + (more == 0 ? "" : " (and " + more + " more)"));
    }
    return world;
  }

  /** Null if there are mistakes, which the tally then holds. */
  @Nullable World read(String text) {
    List<Statement> statements = new ArrayList<>();
    stage(() -> statements.addAll(afterVersion(text)));
    stage(() -> each(statements, this::readDefinition));
    stage(() -> each(statements, this::readContent));
    stage(this::nameGaugesAndThings);
    stage(this::numberAreas);
    stage(this::readObjects);
    stage(this::build);
    return tally.mistakes().isEmpty() ? world : null;
  }

  Origin rulesOrigin() {
    return tally.origin(rulesLine);
  }

  private void stage(Runnable step) {
    if (tally.mistakes().isEmpty()) {
      tally.attempt(step);
    }
  }

  private void each(List<Statement> statements, Consumer<Statement> reader) {
    for (Statement statement : statements) {
      tally.attempt(() -> reader.accept(statement));
    }
  }

  private List<Statement> afterVersion(String text) {
    if (!Tokenizer.firstWord(text).equals(Vocabulary.MAGIC)) {
      throw new Mistake(
          1, "world text starts with the line 'flatshade " + Vocabulary.VERSION + "'");
    }
    List<Statement> statements = Tokenizer.statements(text);
    Words words = new Words(statements.get(0), scope);
    int version = words.whole(1, Words.MOST_ID);
    if (version > Vocabulary.VERSION) {
      throw words.mistake(
          "this is version " + version + " of the format; it needs a newer Flatshade");
    }
    words.end();
    return statements.subList(1, statements.size());
  }

  private void readDefinition(Statement statement) {
    switch (statement.keyword()) {
      case "let" -> scope.let(statement);
      case "colour", "color" -> declarations.colours.define(new Words(statement, scope));
      case "piece" -> defineBlock(statement, declarations.pieces);
      case "palette" -> defineBlock(statement, declarations.palettes);
      case "bit" -> declarations.bits.reserve(new Words(statement, scope));
      case "variable" -> declarations.variables.reserve(new Words(statement, scope));
      default -> {}
    }
  }

  private static void defineBlock(Statement statement, Map<String, Statement> known) {
    String kind = statement.keyword();
    int words = statement.tokens().size();
    if (words < 2 || !statement.hasBlock() || (words > 2 && kind.equals("palette"))) {
      throw new Mistake(statement.line(), "expected " + kind + " NAME { ... }");
    }
    Statement earlier = known.put(statement.tokens().get(1).name(), statement);
    if (earlier != null) {
      throw new Mistake(
          statement.line(), "a " + kind + " with this name is already on line " + earlier.line());
    }
  }

  private void readContent(Statement statement) {
    switch (statement.keyword()) {
      case "let", "colour", "color", "piece", "palette" -> {}
      case "on", "script" -> conditions.add(statement);
      case "title" -> title = onlyValue(statement).text();
      case "rules" -> {
        rules = onlyValue(statement).name();
        rulesLine = statement.line();
      }
      case "message" -> declarations.addMessage(onlyValue(statement).text());
      case "start" -> start = new Words(statement, scope);
      case "bit" -> declarations.bits.declare(new Words(statement, scope), rows);
      case "variable" -> declarations.variables.declare(new Words(statement, scope), rows);
      case "area", "shared" -> addArea(new Words(statement, scope));
      case Vocabulary.MAGIC -> throw new Mistake(statement.line(), "the version is given twice");
      default -> rows.add(RowReader.read(new Words(statement, scope), declarations.colours));
    }
  }

  private Token onlyValue(Statement statement) {
    Words words = new Words(statement, scope);
    Token value = words.next("a value");
    if (words.more()) {
      throw words.mistake("'" + statement.keyword() + "' takes one value; put text in quotes");
    }
    words.end();
    return value;
  }

  private void addArea(Words words) {
    if (areas.size() == MOST_AREAS) {
      throw words.mistake("a world can have only " + MOST_AREAS + " areas");
    }
    AreaReader area = new AreaReader(words, declarations);
    AreaReader earlier = declarations.areas.putIfAbsent(area.key, area);
    if ((area.titleOnly && area.id != Draft.NO_ID) || area.id == Area.SHARED) {
      earlier = null;
    }
    if (earlier == null && area.id != Draft.NO_ID) {
      earlier = declarations.areasById.put(area.id, area);
    }
    if (earlier != null) {
      throw words.mistake("the area on line " + earlier.statement.line() + " has this name or id");
    }
    areas.add(area);
  }

  /** To scripts a gauge is a variable and a thing is a bit, declared here if it is not already. */
  private void nameGaugesAndThings() {
    for (Row row : new ArrayList<>(rows)) {
      if (row.keyword().equals(Vocabulary.GAUGE)) {
        declarations.variables.declareFor(row, rows);
      } else if (row.keyword().equals(Vocabulary.THING)) {
        declarations.bits.declareFor(row, rows);
      }
    }
  }

  private void numberAreas() {
    if (rules.isEmpty()) {
      throw new Mistake(1, "the world needs a line such as 'rules driller' or 'rules stackmates'");
    }
    int next = 1;
    for (AreaReader area : areas) {
      while (area.id == Draft.NO_ID) {
        if (next != Area.SHARED && declarations.areasById.putIfAbsent(next, area) == null) {
          area.id = next;
        }
        next++;
      }
    }
  }

  /** Shared objects go first: they hide any others with their ids, and lend every area colours. */
  private void readObjects() {
    AreaReader shared = declarations.areasById.get(Area.SHARED);
    Set<Integer> givenIds = new LinkedHashSet<>();
    Set<Integer> sharedIds = new LinkedHashSet<>();
    List<AreaReader> others = new ArrayList<>(areas);
    if (shared != null) {
      others.remove(shared);
      shared.readObjects();
    }
    for (AreaReader area : others) {
      if (shared != null) {
        area.palette.startFrom(shared.palette);
      }
      area.readObjects();
      area.insistOnRoom(shared == null ? List.of() : shared.drafts, rows);
      area.addIdsTo(givenIds);
    }
    if (shared != null) {
      shared.chooseIds(givenIds);
      shared.addIdsTo(sharedIds);
    }
    Set<Integer> taken = KeptIds.of(rules);
    taken.addAll(sharedIds);
    for (AreaReader area : others) {
      area.chooseIds(taken);
    }
  }

  private void build() {
    List<Script> scripts = new ArrayList<>();
    for (Statement each : conditions) {
      ScriptReader reader = new ScriptReader(declarations, null, scope, null, listener);
      tally.attempt(() -> scripts.add(reader.readCondition(each)));
    }
    List<Area> built = new ArrayList<>();
    for (AreaReader area : areas) {
      built.add(area.build(listener));
    }
    Row ground = Row.first(rows, Vocabulary.BORROWED_GROUND);
    if (areas.isEmpty() && ground != null) {
      Palette bare = new PaletteBuilder(declarations.colours).build(rulesLine);
      built.add(
          new Area(
              new Label(1, "ground", ground.origin()), 1, bare, List.of(), List.of(), List.of()));
    }
    insistOnSharedMaterials(built);
    int startArea = built.size() > areas.size() && start == null ? 1 : startArea();
    world =
        new World(
            title,
            rules,
            startArea,
            startEntrance(startArea),
            built,
            scripts,
            declarations.messages,
            rows);
  }

  private static void insistOnSharedMaterials(List<Area> areas) {
    int highest = 0;
    for (Area area : areas) {
      for (Item item : area.id() == Area.SHARED ? area.items() : List.<Item>of()) {
        highest = Math.max(highest, item instanceof Sensor sensor ? sensor.material() : 0);
        for (int material : item instanceof Solid solid ? solid.materials() : List.<Integer>of()) {
          highest = Math.max(highest, material);
        }
      }
    }
    for (Area area : areas) {
      if (area.id() != Area.SHARED && area.palette().materials().size() < highest) {
        throw new Mistake(
            area.label().origin().line(),
            "shared objects use material " + highest + ", which this area lacks");
      }
    }
  }

  private int startArea() {
    if (start != null) {
      int id = declarations.areaId(start, start.next("an area"));
      if (id == Area.SHARED || !declarations.areasById.containsKey(id)) {
        throw start.mistake("there is no area " + id + " to start in");
      }
      return id;
    }
    for (AreaReader area : areas) {
      if (area.id != Area.SHARED) {
        return area.id;
      }
    }
    throw new Mistake(1, "the world needs an area: area NAME { ... }");
  }

  private int startEntrance(int areaId) {
    if (start != null) {
      Token entrance = start.skip("at") ? start.next("an entrance") : null;
      start.end();
      if (entrance != null) {
        return declarations.entranceId(start, entrance, areaId);
      }
    }
    AreaReader area = declarations.areasById.get(areaId);
    for (Draft draft : area == null ? List.<Draft>of() : area.drafts) {
      if (draft.isEntrance()) {
        return draft.id;
      }
    }
    return 0;
  }
}
