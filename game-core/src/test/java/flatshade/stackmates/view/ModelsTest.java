package flatshade.stackmates.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import flatshade.engine.scene.Mesh;
import flatshade.engine.scene.Pose;
import flatshade.stackmates.pad.Recipe;
import flatshade.stackmates.pad.Slots;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class ModelsTest {
  private final Models models = new Models(Theme.HARBOUR);

  @Test
  void everyModelBuildsAndIsNoCostlierAtLowQuality() {
    for (String name : models.names()) {
      models.fine = false;
      Mesh coarse = models.get(name).mesh(Livery.TAFFY);
      models.fine = true;
      Mesh mesh = models.get(name).mesh(Livery.TAFFY);

      assertThat(coarse.length()).as(name).isLessThanOrEqualTo(mesh.length());
      assertThat(mesh.radius()).as(name).isBetween(0f, 5f);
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
        Vector3f centre = new Vector3f(Cases.of(models, recipe, false).mesh().centre());

        assertThat(centre.rotateY(90 * turns * Pose.DEGREE).distance(slots.div(recipe.crates())))
            .as(recipe + " turned " + turns)
            .isCloseTo(0, within(0.01f));
      }
    }
  }
}
