package flatshade.engine.world.edit;

import flatshade.engine.Names;
import flatshade.engine.math.Numbers;
import flatshade.engine.world.Palette;
import flatshade.engine.world.Rgb;
import flatshade.engine.world.text.read.Colours;
import flatshade.engine.world.text.syntax.Statement;
import flatshade.engine.world.text.syntax.Token;
import flatshade.engine.world.text.write.Quoting;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A colour to paint with.
 *
 * @param word what stands for it in the text: a name, {@code #rrggbb} or a material's number
 */
public record Swatch(String word, int rgb) {
  public static Swatch of(int rgb) {
    return new Swatch(Rgb.text(rgb), rgb);
  }

  /** The colours that the area wears by name, and those that the world names outright. */
  public static List<Swatch> named(Plot plot) {
    List<Swatch> all = new ArrayList<>();
    for (Statement colour : plot.work().manuscript().all("colour")) {
      List<Token> words = colour.tokens();
      if (words.size() == 3 && Rgb.parse(words.get(2).text()) >= 0) {
        addNew(all, new Swatch(Quoting.name(words.get(1).text()), Rgb.parse(words.get(2).text())));
      }
    }
    Palette palette = plot.area().palette();
    for (int number = 1; number <= palette.materials().size() && !plot.isBorrowed(); number++) {
      String name = palette.material(number).name();
      if (!name.isEmpty()) {
        addNew(all, new Swatch(Quoting.name(name), palette.colour(number)));
      }
    }
    return all;
  }

  /** The format's own. */
  public static List<Swatch> builtIn() {
    List<Swatch> all = new ArrayList<>();
    for (int i = 0; i < Colours.BUILT_IN.size(); i++) {
      Swatch swatch = new Swatch(Colours.BUILT_IN.get(i), Colours.BUILT_IN_RGB.get(i));
      if (i == 0 || swatch.rgb != Colours.BUILT_IN_RGB.get(i - 1)) {
        all.add(swatch);
      }
    }
    return all;
  }

  public static void addNew(List<Swatch> all, Swatch swatch) {
    if (find(all, swatch.word) == null) {
      all.add(swatch);
    }
  }

  public static @Nullable Swatch find(List<Swatch> all, String word) {
    for (Swatch swatch : all) {
      if (Names.same(swatch.word, word)) {
        return swatch;
      }
    }
    return null;
  }

  /** Gives its word, and names it in the text if nothing there does yet. */
  public String use(Plot plot, Edit edit) {
    boolean literal =
        word.startsWith("#") || word.equals("none") || !Double.isNaN(Numbers.parse(word));
    if (!literal && !Colours.BUILT_IN.contains(word) && !isNamedIn(plot)) {
      plot.work().declare(edit, "colour " + word + " " + Rgb.text(rgb));
    }
    return word;
  }

  private boolean isNamedIn(Plot plot) {
    Statement area = plot.statement();
    return find(named(plot), word) != null
        || isNamedIn(plot.work().manuscript().statements())
        || (area != null && isNamedIn(area.block()));
  }

  private boolean isNamedIn(List<Statement> block) {
    for (Statement each : block) {
      if (List.of("colour", "color").contains(each.keyword())
          && Names.same(Quoting.name(each.tokens().get(1).text()), word)) {
        return true;
      }
    }
    return false;
  }
}
