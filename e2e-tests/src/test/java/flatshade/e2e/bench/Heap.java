package flatshade.e2e.bench;

import com.google.gson.Gson;
import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.List;

/**
 * The bytes in a page's heap. Code is counted apart from data, since V8 goes on optimising
 * functions for as long as rare ones turn hot.
 */
record Heap(long data, long code) {
  private static final class Snapshot {
    JsonObject snapshot;
    long[] nodes;
  }

  /** Reads the JSON of a heap snapshot, in which each node is a run of numbers. */
  static Heap of(String json) {
    Snapshot read = new Gson().fromJson(json, Snapshot.class);
    JsonObject meta = read.snapshot.getAsJsonObject("meta");
    List<?> fields = meta.getAsJsonArray("node_fields").asList();
    int typeAt = fields.indexOf(new JsonPrimitive("type"));
    int sizeAt = fields.indexOf(new JsonPrimitive("self_size"));
    JsonArray types = meta.getAsJsonArray("node_types").get(typeAt).getAsJsonArray();
    long data = 0;
    long code = 0;
    for (int node = 0; node < read.nodes.length; node += fields.size()) {
      String type = types.get((int) read.nodes[node + typeAt]).getAsString();
      if (type.equals("code")) {
        code += read.nodes[node + sizeAt];
      } else if (!type.equals("native")) {
        data += read.nodes[node + sizeAt];
      }
    }
    return new Heap(data, code);
  }
}
