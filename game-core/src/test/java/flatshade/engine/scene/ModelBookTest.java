package flatshade.engine.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class ModelBookTest {
  private final MeshStore store = new MeshStore();

  private boolean fine = true;

  private Mesh build(String text) {
    ModelBook book = new ModelBook();
    book.read(text);
    MeshBuilder out = new MeshBuilder();
    out.fine = fine;
    book.build(out, "it", 0x102030);
    return out.store(store);
  }

  private Vector3f corner(int vertex) {
    int[] words = store.row(vertex / MeshStore.ROW);
    int at = vertex % MeshStore.ROW * MeshStore.STRIDE;
    return new Vector3f(words[at] >> 8, words[at + 1] >> 8, words[at + 2] >> 8)
        .div(MeshStore.STEPS);
  }

  /** The volume that triangles enclose; negative if they face inwards. */
  private float volume(int from, int to) {
    float volume = 0;
    for (int i = from; i < to; i += 3) {
      volume += corner(i).dot(corner(i + 1).cross(corner(i + 2))) / 6;
    }
    return volume;
  }

  private float volume(Mesh span) {
    return volume(span.first(), span.first() + span.solid());
  }

  @Test
  void aSharpBoxIsTwelveTrianglesThatFaceOutwards() {
    Mesh mesh = build("model it\n box paint 5 0 0 1 2 3 bevel 0 # a comment");

    assertThat(mesh.solid()).isEqualTo(36);
    assertThat(volume(mesh)).isCloseTo(6, within(0.01f));
    assertThat(mesh.bounds()).extracting("x", "y", "z").containsExactly(5f, 0f, 0f);
  }

  @Test
  void roundShapesAreClosedAndNearTheirTrueVolume() {
    assertThat(volume(build("model it\n ball paint 3 4 5 1"))).isBetween(4f, 4.19f);
    assertThat(volume(build("model it\n cyl paint 3 4 5 1 3 taper 0 bevel 0")))
        .isBetween(3f, 3.15f);
    assertThat(volume(build("model it\n box paint 3 4 5 2 2 2 bevel .3"))).isBetween(7.4f, 7.6f);
  }

  @Test
  void mirroredCopiesFaceOutwardsToo() {
    Mesh mesh = build("model it\n box paint 2 2 0 1 1 1 bevel 0 mirror-x mirror-y row 2 0 0 3");

    assertThat(volume(mesh)).isCloseTo(8, within(0.01f));
    assertThat(mesh.half()).extracting("x", "y", "z").containsExactly(2.5f, 2.5f, 2f);
  }

  @Test
  void anOutlineIsALargerShellTurnedInsideOut() {
    Mesh span = build("model it inked\n box paint 0 0 0 1 1 1 bevel 0");

    assertThat(volume(span.first() + span.solid(), span.first() + span.outlined()))
        .isCloseTo(-1.08f * 1.08f * 1.08f, within(0.01f));
  }

  @Test
  void theCoarseMeshDropsNarrowBevelsFinePartsAndUndersides() {
    String text = "model it\n box paint 0 0 0 1 1 1\n ball paint 0 1 0 .1 fine";
    assertThat(build(text).solid()).isGreaterThan(200);

    fine = false;

    assertThat(build(text).solid()).isEqualTo(30);
  }

  @Test
  void aModelPassesItsColourToTheModelThatItUses() {
    Mesh mesh =
        build(
            "colour snow FFFFFF\nmodel dot\n disc paint 0 0 0 1\nmodel it\n dot snow:000000:.5 0 0 0");

    assertThat(store.row(0)[mesh.first() * MeshStore.STRIDE + 3] >>> 8).isEqualTo(0x7F7F7F);
  }

  @Test
  void aMistakeIsNamed() {
    assertThatThrownBy(() -> build("model it\n box paint 0 0 0 1 bevle 2"))
        .hasMessageContaining("bevle");
    assertThatThrownBy(() -> build("model it\n bxo paint 0 0 0 1")).hasMessageContaining("bxo");
  }
}
