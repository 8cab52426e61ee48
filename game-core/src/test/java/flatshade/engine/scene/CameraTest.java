package flatshade.engine.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.FloatRange;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class CameraTest {
  private static Camera camera(float yaw) {
    Camera camera = new Camera().lens(28, 1.5f).orbit(yaw, 48, 30);
    camera.lookAt(10, 0, 20);
    return camera;
  }

  @Test
  void facingNorthEastIsRightAndNorthIsUp() {
    Vector3f screen = new Vector3f();

    assertThat(camera(0).project(13, 0, 23, screen)).isTrue();

    assertThat(screen.x).isGreaterThan(0.5f);
    assertThat(screen.y).isLessThan(0.5f);
    assertThat(camera(0).eye().z).isLessThan(20);
  }

  @Test
  void aPointOutOfViewStillLiesOnItsOwnSide() {
    Vector3f screen = new Vector3f();

    assertThat(camera(0).project(-40, 0, -200, screen)).isFalse();

    assertThat(screen.x).isNegative();
    assertThat(screen.y).isGreaterThan(1);
  }

  @Property(tries = 100, seed = "1")
  void thePointUnderAPlaceOnTheScreenIsDrawnAtThatPlace(
      @ForAll @FloatRange(min = 0, max = 360) float yaw,
      @ForAll @FloatRange(min = 0, max = 1) float x,
      @ForAll @FloatRange(min = 0, max = 1) float y) {
    Camera camera = camera(yaw);
    Vector3f ground = camera.unproject(x, y, 2, new Vector3f());
    Vector3f projected = new Vector3f();
    camera.project(ground.x, ground.y, ground.z, projected);
    Vector3f drawn = camera.viewProjection().transformProject(new Vector3f(ground));

    assertThat(projected.x).isCloseTo(x, within(1e-3f));
    assertThat(projected.y).isCloseTo(y, within(1e-3f));
    assertThat(drawn.x).isCloseTo(2 * x - 1, within(1e-3f));
    assertThat(drawn.y).isCloseTo(1 - 2 * y, within(1e-3f));
  }
}
