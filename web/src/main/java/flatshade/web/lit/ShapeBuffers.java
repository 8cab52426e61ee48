package flatshade.web.lit;

import static org.teavm.jso.webgl.WebGL2RenderingContext.ARRAY_BUFFER;
import static org.teavm.jso.webgl.WebGL2RenderingContext.FLOAT;
import static org.teavm.jso.webgl.WebGL2RenderingContext.INT;
import static org.teavm.jso.webgl.WebGL2RenderingContext.NEAREST;
import static org.teavm.jso.webgl.WebGL2RenderingContext.RGBA32I;
import static org.teavm.jso.webgl.WebGL2RenderingContext.RGBA_INTEGER;
import static org.teavm.jso.webgl.WebGL2RenderingContext.TEXTURE_2D;
import static org.teavm.jso.webgl.WebGL2RenderingContext.TEXTURE_MAG_FILTER;
import static org.teavm.jso.webgl.WebGL2RenderingContext.TEXTURE_MIN_FILTER;

import flatshade.engine.scene.Batch;
import flatshade.engine.scene.DrawList;
import flatshade.engine.scene.DrawList.Pass;
import flatshade.engine.scene.MeshStore;
import flatshade.engine.scene.Scene;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.typedarrays.Float32Array;
import org.teavm.jso.typedarrays.Int32Array;
import org.teavm.jso.webgl.WebGL2RenderingContext;
import org.teavm.jso.webgl.WebGLTexture;
import org.teavm.jso.webgl.WebGLUniformLocation;
import org.teavm.jso.webgl.WebGLVertexArrayObject;

/** A scene's shapes on the GPU: all vertices in one texture, and all instances in one buffer. */
final class ShapeBuffers {
  private static final int ROW_INTS = MeshStore.ROW * MeshStore.STRIDE;
  private static final int FIRST_ROWS = 256;
  private static final int FIRST_INSTANCES = 2048;
  private static final int INSTANCE_BYTES = Batch.STRIDE * Float.BYTES;
  private static final int ATTRIBUTES = Batch.STRIDE / 4;

  private final WebGL2RenderingContext gl;
  private final IntBuffer row = direct(ROW_INTS * Integer.BYTES).asIntBuffer();

  // Pointing attributes at a batch is the dearest call there is, so each keeps its own pointers.
  private final WebGLVertexArrayObject[] pointers = new WebGLVertexArrayObject[DrawList.BATCHES];
  private final int[] pointedAt = new int[DrawList.BATCHES];

  private FloatBuffer floats = direct(FIRST_INSTANCES * INSTANCE_BYTES).asFloatBuffer();
  private Float32Array view = Float32Array.fromJavaBuffer(floats);
  private @Nullable WebGLTexture texture;
  private @Nullable MeshStore store;
  private int rows;
  private int uploaded;

  ShapeBuffers(WebGL2RenderingContext gl) {
    this.gl = gl;
    gl.bindBuffer(ARRAY_BUFFER, gl.createBuffer());
  }

  private static ByteBuffer direct(int bytes) {
    return ByteBuffer.allocateDirect(bytes).order(ByteOrder.nativeOrder());
  }

  void upload(Scene scene) {
    uploadVertices(scene.meshes());
    DrawList list = scene.list();
    if (list.length() > floats.capacity()) {
      floats = direct(2 * list.length() * Float.BYTES).asFloatBuffer();
      view = Float32Array.fromJavaBuffer(floats);
    }
    floats.clear();
    floats.put(list.floats(), 0, list.length());
    // A view of WebAssembly's memory is emptied when that memory grows.
    if (!stream(gl, view, list.length())) {
      view = Float32Array.fromJavaBuffer(floats);
      stream(gl, view, list.length());
    }
  }

  /** Gives the uploaded scene's header to the program in use. */
  void sendHeader(WebGLUniformLocation location) {
    send(gl, location, view, DrawList.HEADER);
  }

  /** Sends the vertices that are new. Meshes are built as they are first seen, so a store grows. */
  private void uploadVertices(MeshStore meshes) {
    int vertices = meshes.vertices();
    if (meshes != store || vertices > rows * MeshStore.ROW) {
      store = meshes;
      uploaded = 0;
      reserve(vertices / MeshStore.ROW + 1);
    }
    while (uploaded < vertices) {
      int x = uploaded % MeshStore.ROW;
      int count = Math.min(vertices - uploaded, MeshStore.ROW - x);
      row.clear();
      row.put(meshes.row(uploaded / MeshStore.ROW), x * MeshStore.STRIDE, count * MeshStore.STRIDE);
      gl.texSubImage2D(
          TEXTURE_2D,
          0,
          x,
          uploaded / MeshStore.ROW,
          count,
          1,
          RGBA_INTEGER,
          INT,
          Int32Array.fromJavaBuffer(row));
      uploaded += count;
    }
  }

  private void reserve(int needed) {
    if (needed > rows) {
      rows = Math.max(FIRST_ROWS, needed * 3 / 2);
      gl.deleteTexture(texture);
      texture = gl.createTexture();
      gl.bindTexture(TEXTURE_2D, texture);
      gl.texStorage2D(TEXTURE_2D, 1, RGBA32I, MeshStore.ROW, rows);
      gl.texParameteri(TEXTURE_2D, TEXTURE_MIN_FILTER, NEAREST);
      gl.texParameteri(TEXTURE_2D, TEXTURE_MAG_FILTER, NEAREST);
    }
  }

  /** Long meshes go first: they are the actors and tiles, which hide the plain slabs under them. */
  void draw(DrawList list, Pass pass) {
    for (int size = DrawList.SIZES - 1; size >= 0; size--) {
      int index = pass.ordinal() * DrawList.SIZES + size;
      Batch batch = list.batch(index);
      if (batch.count() > 0) {
        if (pointedAt[index] != batch.start()) {
          point(index, batch.start());
        }
        draw(gl, pointers[index], batch.vertices(), batch.count());
      }
    }
  }

  private void point(int index, int start) {
    boolean fresh = pointedAt[index] == 0;
    pointedAt[index] = start;
    if (fresh) {
      pointers[index] = gl.createVertexArray();
    }
    gl.bindVertexArray(pointers[index]);
    for (int i = 0; i < ATTRIBUTES; i++) {
      if (fresh) {
        gl.enableVertexAttribArray(i);
        gl.vertexAttribDivisor(i, 1);
      }
      gl.vertexAttribPointer(i, 4, FLOAT, false, INSTANCE_BYTES, (start + 4 * i) * Float.BYTES);
    }
  }

  @JSBody(
      params = {"gl", "pointers", "vertices", "count"},
      script =
          "gl.bindVertexArray(pointers); gl.drawArraysInstanced(gl.TRIANGLES, 0, vertices, count);")
  private static native void draw(
      WebGL2RenderingContext gl, WebGLVertexArrayObject pointers, int vertices, int count);

  @JSBody(
      params = {"gl", "floats", "length"},
      script =
          """
      if (floats.length) gl.bufferData(gl.ARRAY_BUFFER, floats, gl.STREAM_DRAW, 0, length);
      return floats.length > 0;""")
  private static native boolean stream(WebGL2RenderingContext gl, Float32Array floats, int length);

  @JSBody(
      params = {"gl", "location", "floats", "length"},
      script = "gl.uniform4fv(location, floats, 0, length);")
  private static native void send(
      WebGL2RenderingContext gl, WebGLUniformLocation location, Float32Array floats, int length);
}
