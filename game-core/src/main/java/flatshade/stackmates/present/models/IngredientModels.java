package flatshade.stackmates.present.models;

import static java.util.Objects.requireNonNull;

import flatshade.engine.scene.Pose;
import flatshade.stackmates.content.Content;
import flatshade.stackmates.content.Ingredient;
import java.util.HashMap;
import java.util.Map;

/** The meshes of each ingredient, in its colour. */
public final class IngredientModels {
  /** One ingredient's. The sash goes round a crate of a build, and the last two go on a shot. */
  public record Kit(
      Model ornament, Model crate, Model parachute, Model sash, Model star, Model trail) {}

  private final Map<String, Kit> kits = new HashMap<>();
  private final Models models;

  public IngredientModels(Models models, Content content) {
    this.models = models;
    for (Ingredient each : content.ingredients) {
      String paint = Integer.toHexString(each.colour());
      kits.put(
          each.id(),
          new Kit(
              models.get(each.model(), "", paint),
              models.compose(() -> crate(each)),
              models.get("parachute", paint),
              models.compose(() -> sash(each)),
              models.get("shot-star", paint),
              models.get("shot-trail", paint)));
    }
  }

  public Kit of(Ingredient ingredient) {
    return requireNonNull(kits.get(ingredient.id()));
  }

  private void crate(Ingredient ingredient) {
    models.builder.pose.at(0, 0, 0);
    models.stamp("ingredient-crate", ingredient.colour());
    glyphsRound(ingredient, 0.5f, 0.46f, 0.56f);
    models.builder.pose.at(0, 0.96f, 0).yaw(180).scale(0.56f);
    glyph(ingredient);
  }

  private void sash(Ingredient ingredient) {
    models.builder.pose.at(0, 0, 0);
    models.stamp("sash", ingredient.colour());
    glyphsRound(ingredient, 0, 0.555f, 0.4f);
  }

  private void glyphsRound(Ingredient ingredient, float height, float reach, float size) {
    Pose pose = models.builder.pose;
    for (int side = 0; side < 4; side++) {
      pose.at(0, height, 0).yaw(90 * side).move(0, 0, reach).pitch(90).scale(size);
      glyph(ingredient);
    }
  }

  private void glyph(Ingredient ingredient) {
    String own = "glyph-" + ingredient.model().text();
    models.stamp(models.has(own) ? own : "glyph-ingredient", ingredient.colour());
  }
}
