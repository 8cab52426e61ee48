package flatshade.engine.world.edit;

import flatshade.engine.world.Point;
import flatshade.engine.world.edit.Clauses.Clause;
import flatshade.engine.world.text.syntax.Statement;
import flatshade.engine.world.text.syntax.Tokenizer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Copies things, moves them into a piece, and deletes them. */
public final class Copying {
  private Copying() {}

  /** Writes a copy after each, a step away and under a name of its own, and selects the copies. */
  public static Revision copy(Plot plot, List<Thing> things, Point step) {
    Revision revision = new Revision(plot, things);
    Edit edit = revision.edit();
    Map<String, String> names = new LinkedHashMap<>();
    List<@Nullable Thing> makers = new ArrayList<>();
    for (Thing thing : plot.toRewrite(things)) {
      edit.insertAfter(thing.statement(), renamed(plot.work(), thing, names));
      makers.add(thing.maker());
    }
    revision.apply(edit).selectNew(makers);
    return revision.apply(
        Reshaping.move(revision.plot(), revision.selection(), step).writeTo(revision.edit()));
  }

  /** Objects that share a name are one to a script, which a copy should not be. */
  private static String renamed(Workpiece work, Thing thing, Map<String, String> names) {
    Manuscript copy = new Manuscript(work.manuscript().unindented(Span.of(thing.statement())));
    Statement statement = copy.statements().get(0);
    Edit edit = new Edit(copy);
    Clause id = thing.clauses().find("id");
    if (id != null) {
      edit.removeWords(statement, id.index(), 2);
    }
    String name = thing.writtenName();
    if (Tokenizer.isBare(name) && !name.startsWith(".")) {
      String group = name.contains(".") ? name.substring(0, name.indexOf('.')) : name;
      if (!names.containsKey(group)) {
        names.put(group, work.freshName(group, new ArrayList<>(names.values())));
      }
      edit.replace(
          statement.tokens().get(thing.clauses().name()),
          names.get(group) + name.substring(group.length()));
    }
    return edit.result();
  }

  /** Rewrites things as part of a placed piece, where they stand, so that every copy has them. */
  public static Revision moveInto(Site site, List<Thing> things) {
    Plot plot = site.plot();
    Revision revision = new Revision(plot, plot.toRewrite(things));
    List<Thing> makers = site.placing() == null ? List.of() : List.of(site.placing());
    Edit edit = revision.edit();
    for (Thing thing : revision.selection()) {
      new Restating(edit, thing).place(site.frame().inverse().containing(thing.frame()));
    }
    List<Thing> both = revision.selection();
    both.addAll(makers);
    both = revision.select(both).apply(edit).selection();
    Site there =
        new Site(revision.plot(), makers.isEmpty() ? null : both.remove(both.size() - 1), "");
    edit = revision.edit();
    List<String> lines = new ArrayList<>();
    for (Thing thing : both) {
      lines.add(edit.manuscript().unindented(Span.of(thing.statement())));
      edit.remove(thing.statement());
    }
    return there.add(revision, edit, String.join("\n", lines));
  }

  /** Instructions that name what is deleted go with it, since the text would not read with them. */
  public static Revision delete(Plot plot, List<Thing> things) {
    Revision revision = new Revision(plot, List.of());
    Edit edit = revision.edit();
    List<String> names = new ArrayList<>();
    for (Thing thing : plot.toRewrite(things)) {
      remove(edit, thing.statement());
      if (!thing.name().isEmpty()) {
        names.add(thing.writtenName());
      }
    }
    try {
      return revision.apply(edit);
    } catch (Refusal stillNamed) {
      int removed = 0;
      for (String name : names) {
        for (Mention mention : Mention.ofOnly(plot, name, things)) {
          if (!mention.statement().hasBlock()) {
            remove(edit, mention.statement());
            removed++;
          }
        }
      }
      return revision
          .apply(edit)
          .tell(
              "Deleted, with "
                  + (removed == 1 ? "the line" : "the " + removed + " lines")
                  + " that named it.");
    }
  }

  /** A {@code repeat} or an {@code on} with nothing left in it goes too. */
  private static void remove(Edit edit, Statement statement) {
    edit.remove(statement);
    Statement parent = edit.manuscript().parent(statement);
    if (parent != null
        && List.of("repeat", "on").contains(parent.keyword())
        && edit.isEmptied(parent)
        && !edit.manuscript().hasCommentWithin(parent)) {
      remove(edit, parent);
    }
  }
}
