package flatshade.cli.gltf;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Collections;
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

  private final Gson gson = new Gson();
  private final Map<String, Object> root = new LinkedHashMap<>();

  /** Each entry is already JSON, which takes far less memory than its maps. */
  private final Map<String, List<byte[]>> lists = new LinkedHashMap<>();

  /** Each run of floats in the buffer, and the index of its accessor. */
  private final Map<ByteBuffer, Integer> runs = new LinkedHashMap<>();

  private int size;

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
    List<byte[]> entries = lists.computeIfAbsent(list, unused -> new ArrayList<>());
    entries.add(gson.toJson(entry).getBytes(UTF_8));
    return entries.size() - 1;
  }

  /** Stores some vectors, unless the same are there already, and gives their accessor's index. */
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
    Integer same = runs.get(bytes.flip());
    if (same != null) {
      return same;
    }
    Map<String, Object> accessor = object("bufferView", 0, "byteOffset", size);
    accessor.putAll(object("componentType", FLOAT, "type", "VEC3", "count", vectors.size()));
    accessor.putAll(object("min", list(low), "max", list(high)));
    size += bytes.limit();
    runs.put(bytes, runs.size());
    return add("accessors", accessor);
  }

  static List<Double> list(Vector3f vector) {
    return List.of((double) vector.x, (double) vector.y, (double) vector.z);
  }

  byte[] bytes() {
    if (size > 0) {
      add("buffers", object("byteLength", size));
      add(
          "bufferViews",
          object(
              "buffer", 0, "byteLength", size, "byteStride", VECTOR_BYTES, "target", VERTEX_DATA));
    }
    List<byte[]> json = json();
    int length = json.stream().mapToInt(piece -> piece.length).sum();
    int padding = -length & 3;
    int total = 12 + 8 + length + padding + (size > 0 ? 8 + size : 0);
    ByteBuffer file = ByteBuffer.allocate(total);
    file.order(ByteOrder.LITTLE_ENDIAN).putInt(MAGIC).putInt(2).putInt(total);
    file.putInt(length + padding).putInt(JSON_CHUNK);
    json.forEach(file::put);
    file.put(" ".repeat(padding).getBytes(UTF_8));
    if (size > 0) {
      file.putInt(size).putInt(BINARY_CHUNK);
      runs.keySet().forEach(run -> file.put(run.duplicate()));
    }
    return file.array();
  }

  /** In pieces, since a large world's would not fit in memory twice more. */
  private List<byte[]> json() {
    String head = gson.toJson(root);
    List<byte[]> pieces = new ArrayList<>();
    pieces.add(head.substring(0, head.length() - 1).getBytes(UTF_8));
    byte[] comma = {','};
    lists.forEach(
        (name, entries) -> {
          pieces.add((",\"" + name + "\":[").getBytes(UTF_8));
          entries.forEach(entry -> Collections.addAll(pieces, entry, comma));
          pieces.set(pieces.size() - 1, new byte[] {']'});
        });
    pieces.add(new byte[] {'}'});
    return pieces;
  }
}
