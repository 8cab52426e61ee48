package flatshade.stackmates.view;

import flatshade.engine.Bundled;
import flatshade.engine.scene.Brush;
import flatshade.engine.scene.Mesh;
import flatshade.engine.scene.MeshBuilder;
import flatshade.engine.scene.MeshStore;
import flatshade.engine.scene.ModelBook;
import flatshade.engine.scene.Pose;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** The game's models in one theme, and the workbench on which their meshes are built. */
final class Models {
  private static final List<String> FILES =
      List.of("crew", "gear", "crates", "effects", "modes", "scenery");
  private static final List<String> THEME_COLOURS =
      List.of("floor", "tile", "grout", "patch", "rim", "wall", "cap", "zone", "accent");

  final MeshStore store = new MeshStore();
  final Pose pose = new Pose();
  final Brush brush = new Brush();

  /** Which of its two meshes a model gives. */
  boolean fine;

  private final ModelBook book = new ModelBook();
  private final Map<String, Model> known = new HashMap<>();

  Models(Theme theme) {
    for (String file : FILES) {
      book.read(Bundled.text("/flatshade/stackmates/models/" + file + ".models"));
    }
    for (String name : THEME_COLOURS) {
      book.define(name, colour(theme.id() + "-" + name));
    }
    wear(Livery.NEUTRAL);
  }

  /** A constant's name as the model files write it: {@code EGG_TIMER} is {@code egg-timer}. */
  static String nameOf(Enum<?> constant) {
    char[] letters = constant.name().toCharArray();
    for (int i = 0; i < letters.length; i++) {
      letters[i] = letters[i] == '_' ? '-' : (char) (letters[i] - 'A' + 'a');
    }
    return new String(letters);
  }

  Iterable<String> names() {
    return book.names();
  }

  boolean has(String name) {
    return book.names().contains(name);
  }

  int colour(String word) {
    return book.colour(word, 0);
  }

  /** A model whose paint is the colour of its livery. */
  Model get(String name) {
    return get(name, "team");
  }

  Model get(String name, String paint) {
    String key = name + " " + paint;
    Model model = known.get(key);
    if (model == null) {
      model = compose(out -> stamp(out, name, colour(paint)));
      known.put(key, model);
    }
    return model;
  }

  /** A model for each constant of an enum, by its name. */
  Model[] each(Enum<?>[] constants, String prefix, String suffix, String paint) {
    Model[] each = new Model[constants.length];
    for (int i = 0; i < each.length; i++) {
      each[i] = get(prefix + nameOf(constants[i]) + suffix, paint);
    }
    return each;
  }

  /** A model that is put together by code, with this workbench's pose and brush. */
  Model compose(Consumer<MeshBuilder> parts) {
    return new Model(this, parts);
  }

  Mesh build(Livery livery, Consumer<MeshBuilder> parts) {
    wear(livery);
    pose.at(0, 0, 0);
    MeshBuilder out = new MeshBuilder(pose, brush, fine);
    parts.accept(out);
    return out.store(store);
  }

  /** Builds a model into a larger mesh, at the pose. */
  void stamp(MeshBuilder out, String name, int paint) {
    book.build(out, name, paint);
  }

  private void wear(Livery livery) {
    book.define("team", livery.main);
    book.define("dark", livery.dark);
    book.define("light", livery.light);
    book.define("mark", livery.mark);
    book.alias("symbol", "symbol-" + livery.symbol);
  }
}
