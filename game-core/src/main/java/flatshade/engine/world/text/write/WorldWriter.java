package flatshade.engine.world.text.write;

import flatshade.engine.script.Script;
import flatshade.engine.world.Animation;
import flatshade.engine.world.Area;
import flatshade.engine.world.Item;
import flatshade.engine.world.Row;
import flatshade.engine.world.World;
import flatshade.engine.world.text.syntax.Vocabulary;
import java.util.ArrayList;
import java.util.List;

/** Writes a whole world, with every id and pen spelt out so that nothing is left to be chosen. */
public final class WorldWriter {
  private final World world;
  private final Glossary glossary;
  private final PaletteWriter palettes;

  public WorldWriter(World world) {
    this.world = world;
    this.glossary = new Glossary(world);
    this.palettes = new PaletteWriter(world);
  }

  public String text() {
    List<String> lines = new ArrayList<>();
    lines.add(Vocabulary.MAGIC + " " + Vocabulary.VERSION);
    lines.add("title " + Quoting.text(world.name()));
    lines.add("rules " + Quoting.name(world.rules()));
    int start = world.startArea();
    String area = glossary.areaName(start).isEmpty() ? "" + start : glossary.areaName(start);
    lines.add("start " + area + " at " + glossary.entrance(start, world.startEntrance()));
    for (Row row : world.rows()) {
      lines.add(
          Glossary.namesSlot(row)
              ? row.keyword() + " " + Quoting.name(row.text(0)) + " = " + row.text(1)
              : row.keyword() + Quoting.values(row));
    }
    for (int i = 0; i < world.messages().size(); i++) {
      lines.add("message " + Quoting.text(world.messages().get(i)) + " // " + (i + 1));
    }
    lines.addAll(palettes.definitions());
    lines.addAll(conditions(ScriptWriter.ANY_AREA, world.scripts()));
    for (Area each : world.areas()) {
      lines.add("");
      lines.addAll(ScriptWriter.braced(header(each), body(each)));
    }
    return String.join("\n", lines) + "\n";
  }

  private String header(Area area) {
    String scale = area.scale() == 1 ? "" : " scale " + area.scale();
    String title = " " + Quoting.text(area.name());
    if (area.id() == Area.SHARED) {
      return "shared" + (area.name().isEmpty() ? "" : title) + scale;
    }
    String key = Glossary.key(area);
    String name = glossary.ownsKey(area) ? Quoting.name(key) : Quoting.text(key);
    return "area " + name + (key.equals(area.name()) ? "" : title) + " id " + area.id() + scale;
  }

  private List<String> body(Area area) {
    List<String> lines = palettes.lines(area.palette());
    for (Row row : area.rows()) {
      if (!row.keyword().equals(Area.OTHER_NAME)) {
        lines.add(row.keyword() + Quoting.values(row));
      }
    }
    lines.add("");
    ItemWriter items = new ItemWriter(area.palette());
    for (Item item : area.items()) {
      if (item instanceof Animation animation) {
        lines.addAll(AnimationWriter.lines(animation, glossary, area.id()));
        continue;
      }
      String statement = items.statement(item);
      List<String> script = new ScriptWriter(glossary, area.id(), item.script(), true).lines();
      lines.addAll(script.isEmpty() ? List.of(statement) : ScriptWriter.braced(statement, script));
    }
    lines.addAll(conditions(area.id(), area.scripts()));
    return lines;
  }

  private List<String> conditions(int areaId, List<Script> scripts) {
    List<String> lines = new ArrayList<>(scripts.isEmpty() ? List.of() : List.of(""));
    for (Script script : scripts) {
      List<List<String>> handlers = new ScriptWriter(glossary, areaId, script, false).handlers();
      List<String> all = new ArrayList<>();
      handlers.forEach(all::addAll);
      lines.addAll(handlers.size() == 1 ? all : ScriptWriter.braced("script", all));
    }
    return lines;
  }
}
