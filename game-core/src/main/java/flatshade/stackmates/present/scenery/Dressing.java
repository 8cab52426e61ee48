package flatshade.stackmates.present.scenery;

import flatshade.engine.math.Numbers;
import flatshade.engine.math.Rng;
import flatshade.engine.world.Item;
import flatshade.engine.world.Marker;
import flatshade.engine.world.Palette;
import flatshade.engine.world.Point;
import flatshade.engine.world.Prop;
import flatshade.engine.world.Row;
import flatshade.engine.world.Solid;
import flatshade.stackmates.content.Theme;
import flatshade.stackmates.present.models.Block;
import flatshade.stackmates.present.models.Model;
import flatshade.stackmates.present.models.Models;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Chooses the model for a solid or a prop. The name of a solid's colour gives its look: {@code
 * ground}, a manner that {@link Masonry} knows, or a model to stand in its place. Whatever follows
 * an underscore is ignored, so {@code container_red} and {@code container_blue} can differ in
 * paint.
 */
public final class Dressing {
  public static final String GROUND = "ground";

  private static final String PATCH = "patch";
  private static final float FARTHEST = 1000;
  private static final int WIDEST_LAID = 32;
  private static final float MARKER_SPAN = 4.6f;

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
    if (row.keyword().equals(PATCH)) {
      float width = span(row, 0);
      float depth = span(row, 1);
      reach += Math.max(width, depth);
      model = models.compose(() -> masonry.patch(width, depth));
    } else if (!models.has(row.keyword())) {
      throw row.fault("there is no model of this name");
    } else if (isLaid(row)) {
      float width = span(row, 0);
      float depth = span(row, 1);
      if (Math.min(row.number(0), row.number(1)) <= 0 || Math.max(width, depth) > WIDEST_LAID) {
        throw row.fault("its width and depth must be over 0 and at most " + WIDEST_LAID);
      }
      row.allowOptions(2, List.of("colour"));
      int paint = row.values().size() > 2 ? row.colour(3) : models.colour("accent");
      // Its pack is wanted now, while the page can still wait for it.
      models.get(row.keyword());
      reach += Math.max(width, depth);
      model = models.compose(() -> masonry.lay(row.keyword(), width, depth, paint));
    } else {
      model =
          models.get(
              row.keyword(),
              row.values().isEmpty() ? "accent" : Integer.toHexString(row.colour(1)));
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

  /** Whether a prop has a width and a depth. */
  private static boolean isLaid(Row row) {
    return row.values().size() > 1
        && !Double.isNaN(Numbers.parse(row.text(0)) + Numbers.parse(row.text(1)));
  }

  private static float span(Row row, int index) {
    return (float)
        Numbers.clamp(row.number(index), row.keyword().equals(PATCH) ? 1.0 : 0.0, FARTHEST);
  }

  /** The ground that an item keeps clear of litter: round a marker, or under what is laid on it. */
  public static @Nullable Block clearing(Item item) {
    float width = MARKER_SPAN;
    float depth = MARKER_SPAN;
    if (item instanceof Prop prop && isLaid(prop.model())) {
      int across = Math.floorMod(prop.yaw() + 45, 180) / 90;
      width = span(prop.model(), across) * (float) prop.scale() + 1;
      depth = span(prop.model(), 1 - across) * (float) prop.scale() + 1;
    } else if (!(item instanceof Marker)) {
      return null;
    }
    Point at = item.position();
    return new Block(Block.cells(at.x()), 0, Block.cells(at.z()), width, 0, depth);
  }
}
