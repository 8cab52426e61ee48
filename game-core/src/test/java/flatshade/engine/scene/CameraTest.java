package flatshade.engine.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.FloatRange;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class CameraTest {
  private static Camera camera(float yaw) {
    Camera camera = new Camera().lens(28, 1.5f).orbit(yaw, 48, 30);
    camera.lookAt(new Vec3().set(10, 0, 20));
    return camera;
  }

  @Test
  void facingNorthEastIsRightAndNorthIsUp() {
    Vec3 screen = new Vec3();

    assertThat(camera(0).project(screen.set(13, 0, 23))).isTrue();

    assertThat(screen.x).isGreaterThan(0.5f);
    assertThat(screen.y).isLessThan(0.5f);
    assertThat(camera(0).eye().z).isLessThan(20);
  }

  @Test
  void aPointOutOfViewStillLiesOnItsOwnSide() {
    Vec3 screen = new Vec3();

    assertThat(camera(0).project(screen.set(-40, 0, -200))).isFalse();

    assertThat(screen.x).isNegative();
    assertThat(screen.y).isGreaterThan(1);
  }

  @Property(tries = 100, seed = "1")
  void thePointUnderAPlaceOnTheScreenIsDrawnAtThatPlace(
      @ForAll @FloatRange(min = 0, max = 360) float yaw,
      @ForAll @FloatRange(min = 0, max = 1) float x,
      @ForAll @FloatRange(min = 0, max = 1) float y) {
    Camera camera = camera(yaw);
    Vec3 ground = camera.unproject(x, y, 2, new Vec3());
    Vec3 projected = new Vec3().set(ground);
    camera.project(projected);
    float[] rows = new float[16];
    camera.writeProjection(rows, 0);
    Vector3f drawn =
        new Matrix4f()
            .set(rows)
            .transpose()
            .transformProject(new Vector3f(ground.x, ground.y, ground.z));

    assertThat(drawn.z).isBetween(-1f, 1f);
    assertThat(projected.x).isCloseTo(x, within(1e-3f));
    assertThat(projected.y).isCloseTo(y, within(1e-3f));
    assertThat(drawn.x).isCloseTo(2 * x - 1, within(1e-3f));
    assertThat(drawn.y).isCloseTo(1 - 2 * y, within(1e-3f));
  }
}
