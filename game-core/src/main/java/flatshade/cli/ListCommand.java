package flatshade.cli;

import flatshade.cli.io.Output;
import flatshade.engine.messages.Languages;
import flatshade.freescape.database.Worlds;
import flatshade.stackmates.Library;
import flatshade.stackmates.content.Content;
import flatshade.stackmates.content.Ids;
import flatshade.stackmates.modes.Modes;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "list", description = "List the names of everything that is bundled.")
final class ListCommand implements Callable<Integer> {
  @Mixin private final Output output = new Output();

  @Override
  public Integer call() {
    Map<String, List<String>> names = new LinkedHashMap<>();
    names.put("arenas", Library.ids(Library.arenas()));
    names.put("modes", Modes.ids());
    names.put("weapons", Ids.all(Content.BUNDLED.weapons));
    names.put("classes", Ids.all(Content.BUNDLED.classes));
    names.put("vehicles", Ids.all(Content.BUNDLED.vehicles));
    names.put("ingredients", Ids.all(Content.BUNDLED.ingredients));
    names.put("stacks", Ids.all(Content.BUNDLED.stacks));
    names.put("rivals", Ids.all(Content.BUNDLED.rivals));
    names.put("themes", Ids.all(Content.BUNDLED.themes));
    names.put("missions", Library.ids(Library.missions()));
    names.put("worlds", Worlds.BUNDLED);
    names.put(
        "languages", Stream.concat(Stream.of("en"), Languages.tables().keySet().stream()).toList());
    if (output.wantsJson()) {
      output.json(names);
    } else {
      names.forEach((kind, ids) -> output.line("%-11s %s".formatted(kind, String.join(", ", ids))));
    }
    return 0;
  }
}
