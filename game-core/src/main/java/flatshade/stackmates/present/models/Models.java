package flatshade.stackmates.present.models;

import flatshade.engine.Spelling;
import flatshade.engine.resources.Bundled;
import flatshade.engine.scene.Mesh;
import flatshade.engine.scene.MeshBuilder;
import flatshade.engine.scene.MeshStore;
import flatshade.engine.scene.ModelBook;
import flatshade.stackmates.content.Ids;
import flatshade.stackmates.content.Theme;
import flatshade.stackmates.content.Word;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The game's models in one theme, and the workbench on which their meshes are built. */
public final class Models {
  static final List<String> FILES =
      List.of(
          "crew", "gear", "crates", "ingredients", "field", "effects", "modes", "scenery", "index");

  public final MeshStore store = new MeshStore();

  /** Builds every mesh. Its level of detail says which of its two meshes a model gives. */
  public final MeshBuilder builder = new MeshBuilder();

  private final ModelBook book =
      new ModelBook(file -> Bundled.text("/flatshade/stackmates/packs/" + file + ".models"));
  private final Theme theme;
  private final Map<String, Model> known = new HashMap<>();

  public Models(Theme theme) {
    this.theme = theme;
    for (String file : FILES) {
      book.read(text(file));
    }
    for (Theme.Hue hue : Theme.Hue.ALL) {
      book.define(Ids.of(hue), theme.colour(hue));
    }
    wear(Livery.NEUTRAL);
  }

  /** The name of every model, fetched or not. */
  public static List<String> catalogue() {
    ModelBook all = new ModelBook();
    FILES.forEach(file -> all.read(text(file)));
    return all.names();
  }

  public static String text(String file) {
    return Bundled.text("/flatshade/stackmates/models/" + file + ".models");
  }

  /** The pack that a model is in; nothing for those that every page has. */
  public String packOf(String name) {
    return book.fileOf(name);
  }

  public List<String> names() {
    return book.names();
  }

  /**
   * Whether a solid whose colour has this name is drawn as a model. Of those in packs only the
   * theme's own count, so that a new pack changes the look of no arena.
   */
  public boolean dressesSolids(String name) {
    return has(name) && List.of("", theme.model().text()).contains(book.fileOf(name));
  }

  public boolean has(String name) {
    return book.has(name);
  }

  public int colour(String word) {
    return book.colour(word, 0);
  }

  /** A model whose paint is the colour of its livery. */
  public Model get(String name) {
    return get(name, "team");
  }

  /**
   * A model in some paint.
   *
   * @throws Bundled.Missing on a page that has yet to fetch it, so ask while a view is being made
   */
  public Model get(String name, String paint) {
    book.open(name);
    String key = name + " " + paint;
    Model model = known.get(key);
    if (model == null) {
      model = compose(() -> stamp(name, colour(paint)));
      known.put(key, model);
    }
    return model;
  }

  /**
   * A model that a row of content names.
   *
   * @throws flatshade.engine.BadInput with the row's line, if there is none
   */
  public Model get(Word name, String suffix, String paint) {
    if (!has(name.text() + suffix)) {
      List<String> known = new ArrayList<>();
      for (String each : book.names()) {
        if (each.endsWith(suffix)) {
          known.add(each.substring(0, each.length() - suffix.length()));
        }
      }
      throw name.row()
          .fault("there is no model '" + name.text() + "'" + Spelling.advice(name.text(), known));
    }
    return get(name.text() + suffix, paint);
  }

  /** A model for each constant of an enum, by its name. */
  public Model[] each(Enum<?>[] constants, String prefix, String suffix, String paint) {
    Model[] each = new Model[constants.length];
    for (int i = 0; i < each.length; i++) {
      each[i] = get(prefix + Ids.of(constants[i]) + suffix, paint);
    }
    return each;
  }

  /** A model that is put together by code, with {@link #builder}. */
  public Model compose(Runnable parts) {
    return new Model(this, parts);
  }

  Mesh build(Livery livery, Runnable parts) {
    wear(livery);
    parts.run();
    return builder.store(store);
  }

  /** Builds a model into a larger mesh, at the pose. */
  public void stamp(String name, int paint) {
    book.build(builder, name, paint);
  }

  private void wear(Livery livery) {
    book.define("team", livery.main);
    book.define("dark", livery.dark);
    book.define("light", livery.light);
    book.define("mark", livery.mark);
    book.alias("symbol", "symbol-" + livery.symbol);
  }
}
