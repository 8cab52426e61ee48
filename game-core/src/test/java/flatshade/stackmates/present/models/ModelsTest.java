package flatshade.stackmates.present.models;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import flatshade.engine.scene.Mesh;
import flatshade.engine.scene.Pose;
import flatshade.engine.scene.Vec3;
import flatshade.stackmates.content.Content;
import flatshade.stackmates.pad.Recipe;
import flatshade.stackmates.pad.Slots;
import java.util.List;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class ModelsTest {
  private final Models models = new Models(Content.BUNDLED.themes.get(0));

  @Test
  void everyModelBuildsAndIsNoCostlierAtLowQuality() {
    List<String> names = models.names();
    assertThat(names).hasSizeGreaterThan(100);
    for (String name : names) {
      models.builder.fine = false;
      Mesh coarse = models.get(name).mesh(Livery.TAFFY);
      models.builder.fine = true;
      Mesh mesh = models.get(name).mesh(Livery.TAFFY);

      assertThat(coarse.length()).as(name).isLessThanOrEqualTo(mesh.length());
      assertThat(mesh.bounds().radius).as(name).isBetween(0f, 5f);
    }
  }

  @Test
  void aMergedCrateCoversItsSlotsWhenItIsOnlyTurnedAboutThePadsCentre() {
    for (Recipe recipe : Recipe.ALL) {
      for (int turns = 0; turns < 4; turns++) {
        Vector3f slots = new Vector3f();
        for (int slot = 0; slot < Slots.COUNT; slot++) {
          if (Slots.has(Slots.turn(recipe.pattern(), turns), slot)) {
            slots.add(
                (float) Slots.offsetX(slot), Slots.layer(slot) + 0.5f, (float) Slots.offsetZ(slot));
          }
        }
        Vec3 centre = new Vec3();
        new Pose()
            .yaw(90 * turns)
            .place(MergedCrates.of(models, recipe, false).mesh().bounds(), centre);

        assertThat(slots.div(recipe.crates()).distance(centre.x, centre.y, centre.z))
            .as(recipe + " turned " + turns)
            .isCloseTo(0, within(0.01f));
      }
    }
  }
}
