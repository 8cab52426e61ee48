package flatshade.cli.stackmates;

import flatshade.cli.io.Output;
import flatshade.stackmates.pad.Recipe;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "recipes", description = "List the Stackmates recipes, in table order.")
public final class RecipesCommand implements Callable<Integer> {
  private record Entry(String name, int pattern) {}

  @Mixin private final Output output = new Output();

  @Override
  public Integer call() {
    if (output.wantsJson()) {
      output.json(Recipe.ALL.stream().map(each -> new Entry(each.id(), each.pattern())).toList());
      return 0;
    }
    for (Recipe recipe : Recipe.ALL) {
      String crates = recipe.crates() == 1 ? "crate" : "crates";
      output.line(
          "%-10s  %s  %d %s"
              .formatted(
                  recipe.id(), PadCommand.binary(recipe.pattern()), recipe.crates(), crates));
    }
    return 0;
  }
}
