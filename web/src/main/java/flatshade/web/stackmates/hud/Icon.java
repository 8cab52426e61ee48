package flatshade.web.stackmates.hud;

import flatshade.stackmates.content.Ids;
import flatshade.stackmates.content.Ingredient;
import flatshade.stackmates.content.Mix;
import flatshade.stackmates.content.TeamColour;
import flatshade.stackmates.content.UnitClass;
import flatshade.stackmates.content.Word;
import flatshade.stackmates.pad.Recipe;
import flatshade.stackmates.pad.Slots;
import flatshade.stackmates.present.hud.Readings;
import flatshade.stackmates.state.Team;
import flatshade.web.dom.El;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A picture from the sprite, {@code stackmates.svg}, or from a path of its own. */
public final class Icon {
  private static final List<String> TINTS = Ids.all(TeamColour.ALL);

  /** The columns as they are drawn, and where each is in the picture. */
  private static final int[] BACK_TO_FRONT = {0, 1, 3, 2};

  private static final double[] CUBE_X = {0, 9.5, -9.5, 0};
  private static final double[] CUBE_Y = {-3, 2.5, 2.5, 8};
  private static final int TOP_LEFT = 1 << Slots.COLUMNS;

  final El svg;
  private final El use;
  private @Nullable El path;
  private String name = "";
  private String flavour = "";

  public Icon(El parent, String classes) {
    svg =
        parent
            .svg("svg", "icon " + classes)
            .attr("viewBox", "0 0 48 48")
            .attr("aria-hidden", "true");
    use = svg.svg("use", "");
  }

  /** The stack of cubes that makes a recipe. */
  public static Icon shape(El parent, Recipe recipe) {
    Icon icon = new Icon(parent, "shape").draw(recipe.id() + "-shape");
    icon.svg.attr("data-tint", Ids.of(recipe.product()));
    return icon;
  }

  /** The cubes of any pattern of {@link Slots}, with a mix's ingredients in their colours. */
  public static Icon shape(El parent, int pattern, Mix mix) {
    Icon icon = new Icon(parent, "shape");
    int slots = pattern | (mix.top() != null && pattern >> Slots.COLUMNS == 0 ? TOP_LEFT : 0);
    int floor = slots >> Slots.COLUMNS == 0 ? 21 : 27;
    for (int layer = 0; layer < 2; layer++) {
      Ingredient ingredient = layer == 0 ? mix.bottom() : mix.top();
      El front = null;
      for (int i = 0; i < Slots.COLUMNS; i++) {
        if (Slots.has(slots, layer * Slots.COLUMNS + BACK_TO_FRONT[i])) {
          front = icon.svg.svg("use", "cube").attr("href", "#cube");
          front.variable("--x", 24 + CUBE_X[i]).variable("--y", floor + CUBE_Y[i] - layer * 11);
        }
      }
      if (front != null && ingredient != null) {
        front.style("fill", colourOf(ingredient));
      }
    }
    return icon;
  }

  static String colourOf(Ingredient ingredient) {
    return css(ingredient.colour());
  }

  static String css(int rgb) {
    return "#" + Integer.toHexString(1 << 24 | rgb).substring(1);
  }

  /** An ingredient's ornament in its colour. With none, it is hidden. */
  public Icon draw(@Nullable Ingredient ingredient) {
    svg.show(ingredient != null);
    if (ingredient != null && !ingredient.id().equals(flavour)) {
      flavour = ingredient.id();
      draw(Readings.icon(ingredient)).svg.style("--flavour", colourOf(ingredient));
    }
    return this;
  }

  /** Gives an element, and all within it, a team's colours. */
  public static El tint(El element, Team team) {
    return element.attr("data-tint", tintOf(team));
  }

  static String tintOf(Team team) {
    return TINTS.get(team.colour().ordinal());
  }

  /** The head of a class of unit. */
  Icon draw(UnitClass unitClass) {
    return draw(Readings.face(unitClass));
  }

  public Icon draw(String newName) {
    if (!newName.equals(name)) {
      name = newName;
      boolean drawn = Word.isPath(name);
      use.attr("href", drawn ? "" : "#" + name);
      if (drawn && path == null) {
        path = svg.svg("path", "").attr("fill-rule", "evenodd");
      }
      if (path != null) {
        path.attr("d", drawn ? name : "");
      }
    }
    return this;
  }

  public Icon symbol(Team team) {
    tint(svg, team);
    return draw(team.colour().symbol());
  }
}
