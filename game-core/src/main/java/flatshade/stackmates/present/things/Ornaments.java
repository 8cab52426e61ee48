package flatshade.stackmates.present.things;

import flatshade.engine.scene.Mesh;
import flatshade.engine.scene.Pose;
import flatshade.engine.scene.Scene;
import flatshade.engine.scene.Vec3;
import flatshade.stackmates.content.Ingredient;
import flatshade.stackmates.content.Mix;
import flatshade.stackmates.present.models.IngredientModels;
import flatshade.stackmates.present.stage.Stage;
import org.jspecify.annotations.Nullable;

/**
 * Dresses things in their ingredients, by one rule: what was stacked below is worn below, and what
 * was stacked above is worn on top. Each method draws at the pose, and leaves it as it was.
 */
public final class Ornaments {
  private static final float ON_WEAPON = 0.46f;

  final IngredientModels models;
  private final Stage stage;
  private final Scene scene;
  private final Pose pose;

  public Ornaments(Stage stage) {
    this.stage = stage;
    scene = stage.scene;
    pose = stage.pose;
    models = new IngredientModels(stage.models, stage.match.content);
  }

  /** Stands an ornament on a point, so many cells across whatever the size of its model. */
  public void stand(@Nullable Ingredient ingredient, float x, float y, float z, float size) {
    if (ingredient == null) {
      return;
    }
    Mesh mesh = models.of(ingredient).ornament().mesh();
    Vec3 half = mesh.half();
    Vec3 middle = mesh.bounds();
    float reach = Math.max(0.05f, Math.max(half.y, Math.max(half.x, half.z)));
    pose.push().move(x, y, z).scale(size / 2 / reach).move(-middle.x, half.y - middle.y, -middle.z);
    scene.add(mesh);
    pose.pop();
  }

  public void onWeapon(Mix mix) {
    stand(mix.bottom(), 0, -0.16f - ON_WEAPON, 0.42f, ON_WEAPON);
    stand(mix.top(), 0, 0.18f, 0.3f, ON_WEAPON);
  }

  /** For a shot that points along the pose. */
  void onShot(Mix mix, boolean moving) {
    if (mix.bottom() != null && moving) {
      scene.add(models.of(mix.bottom()).trail().mesh());
    }
    if (mix.top() != null) {
      pose.push().yaw(stage.now * 900);
      scene.add(models.of(mix.top()).star().mesh());
      pose.pop();
    }
  }

  /** Goes round the foot of a crate in the bottom layer, and round the head of one in the top. */
  public void sash(@Nullable Ingredient ingredient, int layer) {
    if (ingredient != null) {
      pose.push().move(0, layer == 0 ? 0.28f : 0.72f, 0);
      scene.add(models.of(ingredient).sash().mesh());
      pose.pop();
    }
  }
}
