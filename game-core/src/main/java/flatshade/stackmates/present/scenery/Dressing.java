package flatshade.stackmates.present.scenery;

import flatshade.engine.math.Numbers;
import flatshade.engine.math.Rng;
import flatshade.engine.world.Palette;
import flatshade.engine.world.Point;
import flatshade.engine.world.Prop;
import flatshade.engine.world.Row;
import flatshade.engine.world.Solid;
import flatshade.stackmates.content.Theme;
import flatshade.stackmates.present.models.Block;
import flatshade.stackmates.present.models.Model;
import flatshade.stackmates.present.models.Models;

/**
 * Chooses the model for a solid or a prop. The name of a solid's colour gives its look: {@code
 * ground}, a manner that {@link Masonry} knows, or a model to stand in its place. Whatever follows
 * an underscore is ignored, so {@code container_red} and {@code container_blue} can differ in
 * paint.
 */
public final class Dressing {
  public static final String GROUND = "ground";

  private static final float FARTHEST = 1000;

  /** No model reaches further than this from where it stands. */
  private static final float MODEL_REACH = 5;

  /**
   * A model and its place.
   *
   * @param reach a generous guess at its radius, before it is scaled
   */
  public record Dress(
      Model model, float x, float y, float z, float yaw, float scale, float reach) {}

  private final Models models;
  private final Masonry masonry;

  public Dressing(Theme theme, Models models) {
    this.models = models;
    masonry = new Masonry(theme, models);
  }

  /** The material that decides a solid's look; 0 if it is not drawn. */
  public static int material(Solid solid) {
    int material = 0;
    for (int each : solid.materials()) {
      material = material == 0 ? each : material;
    }
    return Block.cells(Math.max(solid.size().x(), solid.size().z())) > FARTHEST ? 0 : material;
  }

  public static String look(Solid solid, Palette palette) {
    String name = palette.material(material(solid)).name();
    return name.indexOf('_') < 0 ? name : name.substring(0, name.indexOf('_'));
  }

  public Dress solid(Solid solid, Palette palette, String look) {
    Block block = Block.of(solid);
    int colour = palette.colour(material(solid));
    Model model;
    float yaw = 0;
    if (models.dressesSolids(look)) {
      model = models.get(look, Integer.toHexString(colour));
      int scatter = Rng.mix(solid.position().x() * 31 + solid.position().z()) % 40;
      // A long model lies along its box; any other faces the camera, more or less.
      yaw =
          block.width() == block.depth() ? 150 + scatter : block.width() > block.depth() ? 180 : 90;
    } else {
      model = models.compose(() -> masonry.solid(solid, palette, look, colour));
    }
    float reach = MODEL_REACH + Math.max(block.width(), block.depth()) / 2 + block.height();
    return new Dress(model, block.x(), block.y(), block.z(), yaw, 1, reach);
  }

  /**
   * A prop's model.
   *
   * @throws flatshade.engine.BadInput if there is none, or its values are wrong
   */
  public Dress prop(Prop prop) {
    Row row = prop.model();
    Model model;
    float reach = MODEL_REACH;
    if (row.keyword().equals("patch")) {
      float width = (float) Numbers.clamp(row.number(0), 1.0, FARTHEST);
      float depth = (float) Numbers.clamp(row.number(1), 1.0, FARTHEST);
      reach += Math.max(width, depth);
      model = models.compose(() -> masonry.patch(width, depth));
    } else if (models.has(row.keyword())) {
      model =
          models.get(
              row.keyword(),
              row.values().isEmpty() ? "accent" : Integer.toHexString(row.colour(1)));
    } else {
      throw row.fault("there is no model of this name");
    }
    Point at = prop.position();
    return new Dress(
        model,
        Block.cells(at.x()),
        Block.cells(at.y()),
        Block.cells(at.z()),
        prop.yaw(),
        (float) prop.scale(),
        reach);
  }
}
