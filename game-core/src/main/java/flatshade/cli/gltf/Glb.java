package flatshade.cli.gltf;

import com.google.gson.Gson;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector3f;

/** A glTF document being put together: its JSON, and the one buffer of floats behind it. */
final class Glb {
  private static final int MAGIC = 0x46546C67;
  private static final int JSON_CHUNK = 0x4E4F534A;
  private static final int BINARY_CHUNK = 0x004E4942;
  private static final int FLOAT = 5126;
  private static final int VERTEX_DATA = 34962;
  private static final int VECTOR_BYTES = 3 * Float.BYTES;

  private final Map<String, Object> root = new LinkedHashMap<>();
  private final Map<String, List<Object>> lists = new LinkedHashMap<>();
  private final ByteArrayOutputStream floats = new ByteArrayOutputStream();

  /** A JSON object from names and values in turn, which keeps their order. */
  static Map<String, Object> object(Object... namesAndValues) {
    Map<String, Object> object = new LinkedHashMap<>();
    for (int i = 0; i < namesAndValues.length; i += 2) {
      object.put((String) namesAndValues[i], namesAndValues[i + 1]);
    }
    return object;
  }

  void put(String name, Object value) {
    root.put(name, value);
  }

  /** Adds to one of the top-level lists, and gives the new entry's index. */
  int add(String list, Object entry) {
    List<Object> entries = lists.computeIfAbsent(list, unused -> new ArrayList<>());
    entries.add(entry);
    return entries.size() - 1;
  }

  /** Stores some vectors, and gives their accessor's index. */
  int addVectors(List<Vector3f> vectors) {
    ByteBuffer bytes = ByteBuffer.allocate(vectors.size() * VECTOR_BYTES);
    bytes.order(ByteOrder.LITTLE_ENDIAN);
    Vector3f low = new Vector3f(vectors.get(0));
    Vector3f high = new Vector3f(low);
    for (Vector3f vector : vectors) {
      bytes.putFloat(vector.x).putFloat(vector.y).putFloat(vector.z);
      low.min(vector);
      high.max(vector);
    }
    Map<String, Object> accessor = object("bufferView", 0, "byteOffset", floats.size());
    accessor.putAll(object("componentType", FLOAT, "type", "VEC3", "count", vectors.size()));
    accessor.putAll(object("min", list(low), "max", list(high)));
    floats.writeBytes(bytes.array());
    return add("accessors", accessor);
  }

  static List<Double> list(Vector3f vector) {
    return List.of((double) vector.x, (double) vector.y, (double) vector.z);
  }

  byte[] bytes() {
    int size = floats.size();
    if (size > 0) {
      add("buffers", object("byteLength", size));
      add(
          "bufferViews",
          object(
              "buffer", 0, "byteLength", size, "byteStride", VECTOR_BYTES, "target", VERTEX_DATA));
    }
    root.putAll(lists);
    byte[] json = new Gson().toJson(root).getBytes(StandardCharsets.UTF_8);
    int padding = -json.length & 3;
    int total = 12 + 8 + json.length + padding + (size > 0 ? 8 + size : 0);
    ByteBuffer file = ByteBuffer.allocate(total);
    file.order(ByteOrder.LITTLE_ENDIAN).putInt(MAGIC).putInt(2).putInt(total);
    file.putInt(json.length + padding).putInt(JSON_CHUNK).put(json);
    file.put(" ".repeat(padding).getBytes(StandardCharsets.UTF_8));
    if (size > 0) {
      file.putInt(size).putInt(BINARY_CHUNK).put(floats.toByteArray());
    }
    return file.array();
  }
}
