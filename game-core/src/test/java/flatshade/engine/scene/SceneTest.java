package flatshade.engine.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import flatshade.engine.math.Rng;
import flatshade.engine.scene.DrawList.Pass;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class SceneTest {
  private final Camera camera = new Camera().lens(28, 1.5f).orbit(0, 48, 30);
  private final Scene scene =
      new Scene(new MeshStore(), new Lighting(0, 0.8f, 0.6f, 0, 0, 0, 0, 0));

  private static Mesh mesh(int first, int vertices) {
    return new Mesh(
        first, vertices, vertices, vertices, vertices, new Sphere().set(0, 0, 0, 1), new Vec3());
  }

  private void begin() {
    camera.lookAt(new Vec3());
    scene.begin(camera, Quality.HIGH);
  }

  /** The first vertex of every instance of a pass. */
  private List<Integer> drawn(Pass pass) {
    List<Integer> firsts = new ArrayList<>();
    for (int size = 0; size < DrawList.SIZES; size++) {
      Batch batch = scene.list().batch(pass.ordinal() * DrawList.SIZES + size);
      for (int i = 0; i < batch.count(); i++) {
        firsts.add((int) scene.list().floats()[batch.start() + i * Batch.STRIDE + 16]);
      }
    }
    return firsts;
  }

  @Test
  void everyInstanceIsKeptHoweverItsBatchGrowsAndShrinks() {
    Rng rng = new Rng(1);
    for (int frame = 0; frame < 50; frame++) {
      begin();
      List<Integer> added = new ArrayList<>();
      for (int left = rng.below(10 * frame + 1); left > 0; left--) {
        scene.add(mesh(left, 3 << rng.below(10)));
        added.add(left);
      }

      assertThat(drawn(Pass.SOLID).stream().sorted().toList())
          .isEqualTo(added.stream().sorted().toList());
    }
  }

  @Test
  void aHighThingOutOfViewStillCastsItsShadow() {
    begin();

    scene.pose.at(14, 6, 0);
    scene.add(mesh(1, 3));
    scene.pose.at(14, 0, 0);
    scene.add(mesh(2, 3));

    assertThat(drawn(Pass.SOLID)).isEmpty();
    assertThat(drawn(Pass.SHADOW)).containsExactly(1);
  }

  @Test
  void aPoseIsItsStepsMultipliedInOrderLessThoseThatWerePopped() {
    Pose pose = new Pose().at(1, 2, 3).yaw(-700).push().move(9, 9, 9).push().pitch(5);
    pose.pop();
    pose.pop();
    pose.scale(2, 3, 4).pitch(100).move(1, 0, 2).roll(215);
    Vec3 point = new Vec3().set(1, 1, 1);
    pose.place(point, point);

    Vector3f expected =
        new Matrix4f()
            .translate(1, 2, 3)
            .rotateY(-700 * Pose.DEGREE)
            .scale(2, 3, 4)
            .rotateX(100 * Pose.DEGREE)
            .translate(1, 0, 2)
            .rotateZ(215 * Pose.DEGREE)
            .transformPosition(new Vector3f(1));
    assertThat(expected.distance(point.x, point.y, point.z)).isCloseTo(0, within(1e-4f));
  }
}
