package flatshade.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.joml.Quaterniond;
import org.joml.Vector3f;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExportCommandTest {
  private static final String TEXT =
      """
      flatshade 1; rules driller
      area yard "Yard <1>" {
        box block at 1 0 2 size 3 4 5 faces #111 #222 #333 #444 #555 #ff0000 { on shot: hide self }
        rectangle trigger at 0 0 0 size 1 1 0 colour none
        entrance gate at 7 1 9 facing east
      }
      """;

  @TempDir Path folder;
  private JsonObject gltf;
  private ByteBuffer binary;

  @BeforeEach
  void export() throws IOException {
    Path glb = folder.resolve("out.glb");
    assertThat(Jar.run("export", Files.writeString(folder.resolve("a.world"), TEXT), glb).err())
        .isEmpty();
    ByteBuffer file = ByteBuffer.wrap(Files.readAllBytes(glb)).order(ByteOrder.LITTLE_ENDIAN);
    int jsonLength = file.getInt(12);
    gltf =
        JsonParser.parseString(new String(file.array(), 20, jsonLength, StandardCharsets.UTF_8))
            .getAsJsonObject();
    binary = file.position(28 + jsonLength).slice().order(ByteOrder.LITTLE_ENDIAN);
  }

  private JsonObject entry(String list, JsonElement index) {
    return gltf.getAsJsonArray(list).get(index.getAsInt()).getAsJsonObject();
  }

  private JsonObject node(String name) {
    return gltf.getAsJsonArray("nodes").asList().stream()
        .map(JsonElement::getAsJsonObject)
        .filter(node -> node.get("name").getAsString().equals(name))
        .findFirst()
        .orElseThrow();
  }

  private Vector3f vector(JsonObject primitive, String attribute, int index) {
    JsonObject accessor =
        entry("accessors", primitive.getAsJsonObject("attributes").get(attribute));
    int at = accessor.get("byteOffset").getAsInt() + 12 * index;
    return new Vector3f(binary.getFloat(at), binary.getFloat(at + 4), binary.getFloat(at + 8));
  }

  private List<JsonObject> facesOfBlock() {
    return entry("meshes", node("block").get("mesh")).getAsJsonArray("primitives").asList().stream()
        .map(JsonElement::getAsJsonObject)
        .toList();
  }

  @Test
  void eachAreaAndObjectIsANodeWithItsScriptInExtras() {
    assertThat(node("Yard <1>").getAsJsonArray("children")).hasSize(3);
    assertThat(node("block").getAsJsonObject("extras").get("script").getAsString())
        .isEqualTo("on shot: hide block");
    assertThat(node("trigger").has("mesh")).isFalse();
  }

  @Test
  void northIsMinusZAndEachFaceHasItsMaterial() {
    assertThat(node("block").get("translation").toString()).isEqualTo("[1.0,0.0,-2.0]");
    assertThat(facesOfBlock()).hasSize(6);
    JsonObject north = facesOfBlock().get(5);
    assertThat(vector(north, "POSITION", 0).z).isEqualTo(-5);
    assertThat(vector(north, "NORMAL", 0).z).isEqualTo(-1);
    assertThat(entry("materials", north.get("material")).toString()).contains("[1.0,0.0,0.0,1.0]");
  }

  @Test
  void trianglesRunAnticlockwiseSeenFromOutside() {
    Vector3f middle = new Vector3f(1.5f, 2, -2.5f);
    for (JsonObject face : facesOfBlock()) {
      Vector3f first = vector(face, "POSITION", 0);
      Vector3f turn =
          vector(face, "POSITION", 1).sub(first).cross(vector(face, "POSITION", 2).sub(first));
      assertThat(turn.dot(first.sub(middle))).isPositive();
    }
  }

  @Test
  void anEntranceIsAnEmptyNodeThatLooksTheWayThatThePlayerWould() {
    JsonObject gate = node("gate");
    double[] turn = new Gson().fromJson(gate.get("rotation"), double[].class);
    Vector3f forward =
        new Quaterniond(turn[0], turn[1], turn[2], turn[3]).transform(new Vector3f(0, 0, -1));
    assertThat(forward.distance(1, 0, 0)).isLessThan(1e-6f);
    assertThat(gate.get("translation").toString()).isEqualTo("[7.5,1.0,-9.5]");
    assertThat(gate.has("mesh")).isFalse();
  }

  @Test
  void aWorldFileIsNeverWrittenOver() throws IOException {
    Path world = folder.resolve("a.world");
    assertThat(Jar.run("export", world, world).exit()).isEqualTo(1);
    assertThat(Files.readString(world)).isEqualTo(TEXT);
  }
}
