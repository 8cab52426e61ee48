package flatshade.stackmates.content;

import flatshade.stackmates.pad.Recipe;
import org.jspecify.annotations.Nullable;

/**
 * A change to the recipes or the rules, for one team alone.
 *
 * @param recipe the shape that the next four are about
 * @param gives the shape whose result it gives in place of its own
 * @param mix the ingredients that it has unless others are stacked in it
 * @param crew how many more units the team may have
 * @param recruits how many more it starts with
 * @param base how much more health its base has
 * @param crates how many more drop at its home each time
 * @param ingredients the chance that one of those is an ingredient
 */
public record Perk(
    Label label,
    Word icon,
    @Nullable Recipe recipe,
    @Nullable Recipe gives,
    boolean isSuper,
    boolean twice,
    Mix mix,
    int crew,
    int recruits,
    int base,
    int crates,
    double ingredients)
    implements Named {
  static Perk read(Fields fields, Content content) {
    return new Perk(
        fields.label(),
        fields.icon("star"),
        fields.optional("recipe", Recipe.ALL),
        fields.optional("gives", Recipe.ALL),
        fields.flag("super"),
        fields.flag("twice"),
        new Mix(
            fields.optional("under", content.ingredients),
            fields.optional("over", content.ingredients)),
        fields.whole("crew", 0, 8, 0),
        fields.whole("recruits", 0, 8, 0),
        fields.whole("base", 0, Fields.MOST_HEALTH, 0),
        fields.whole("crates", 0, 4, 0),
        fields.number("ingredients", 0, 1, 0));
  }
}
