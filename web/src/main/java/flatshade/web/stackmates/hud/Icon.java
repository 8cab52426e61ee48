package flatshade.web.stackmates.hud;

import flatshade.stackmates.content.Ids;
import flatshade.stackmates.content.TeamColour;
import flatshade.stackmates.content.UnitClass;
import flatshade.stackmates.pad.Recipe;
import flatshade.stackmates.present.hud.Readings;
import flatshade.stackmates.state.Team;
import flatshade.web.dom.El;
import java.util.List;

/** A picture from the sprite, {@code stackmates.svg}. */
public final class Icon {
  private static final List<String> TINTS = Ids.all(TeamColour.ALL);

  final El svg;
  private final El use;
  private String name = "";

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
      use.attr("href", "#" + name);
    }
    return this;
  }

  public Icon symbol(Team team) {
    tint(svg, team);
    return draw(team.colour().symbol());
  }
}
