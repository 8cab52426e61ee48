package flatshade.engine.world.edit;

import flatshade.engine.Names;
import flatshade.engine.world.Area;
import flatshade.engine.world.text.read.Source;
import flatshade.engine.world.text.syntax.Statement;
import flatshade.engine.world.text.syntax.Token;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * A word that stands for an object, in a script or in a row such as {@code start} or {@code hint}.
 */
record Mention(Statement statement, Token token) {
  /** The words that an object's name follows. */
  private static final List<String> LEADS =
      List.of(
          "show", "hide", "toggle", "destroy", "animate", "run", "at", "if", "require", "and", "or",
          "not", "visible", "hidden");

  /**
   * The mentions of a name and of its parts. If something besides its owners has that name too,
   * nothing tells which is meant, so only those in the owners' own area or piece are given.
   */
  static List<Mention> ofOnly(Plot plot, String name, List<Thing> owners) {
    Manuscript manuscript = plot.work().manuscript();
    Set<Integer> declared = new LinkedHashSet<>();
    for (Area area : plot.work().world().areas()) {
      for (Source source : plot.work().sources(area.id())) {
        int index = new Clauses(source).name();
        if (index >= 0 && Names.same(source.statement().tokens().get(index).text(), name)) {
          declared.add(source.statement().start());
        }
      }
    }
    List<Mention> found = new ArrayList<>();
    Statement home = manuscript.around(owners.get(0).statement().start()).get(0);
    gather(declared.size() > 1 ? List.of(home) : manuscript.statements(), name, found);
    return found;
  }

  private static void gather(List<Statement> statements, String name, List<Mention> found) {
    for (Statement statement : statements) {
      List<Token> tokens = statement.tokens();
      for (int i = 1; i < tokens.size(); i++) {
        boolean led =
            LEADS.contains(tokens.get(i - 1).keyword()) || statement.keyword().equals("animation");
        if (led && Names.within(tokens.get(i).text(), name)) {
          found.add(new Mention(statement, tokens.get(i)));
        }
      }
      gather(statement.block(), name, found);
    }
  }
}
