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
import static org.teavm.jso.webgl.WebGL2RenderingContext.TRIANGLES;

import flatshade.engine.scene.Batch;
import flatshade.engine.scene.MeshStore;
import flatshade.engine.scene.Scene;
import flatshade.engine.scene.Scene.Pass;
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

/** A scene's shapes on the GPU: all vertices in one texture, and all instances in one buffer. */
final class Geometry {
  private static final int ROW_INTS = LitShaders.ROW * MeshStore.STRIDE;
  private static final int FIRST_ROWS = 256;
  private static final int INSTANCE_BYTES = Batch.STRIDE * Float.BYTES;
  private static final int ATTRIBUTES = Batch.STRIDE / 4;

  private final WebGL2RenderingContext gl;
  private final Pass[] passes = Pass.values();
  private final int[] offsets = new int[passes.length * Scene.SIZES];
  private final IntBuffer row = direct(ROW_INTS * Integer.BYTES).asIntBuffer();
  private FloatBuffer instances = direct(1024 * INSTANCE_BYTES).asFloatBuffer();
  private @Nullable WebGLTexture texture;
  private @Nullable MeshStore store;
  private int rows;
  private int uploaded;

  Geometry(WebGL2RenderingContext gl) {
    this.gl = gl;
    gl.bindBuffer(ARRAY_BUFFER, gl.createBuffer());
    for (int i = 0; i < ATTRIBUTES; i++) {
      gl.enableVertexAttribArray(i);
      gl.vertexAttribDivisor(i, 1);
    }
  }

  private static ByteBuffer direct(int bytes) {
    return ByteBuffer.allocateDirect(bytes).order(ByteOrder.nativeOrder());
  }

  void upload(Scene scene) {
    uploadVertices(scene.meshes());
    int count = 0;
    for (int i = 0; i < offsets.length; i++) {
      offsets[i] = count;
      count += batch(scene, i).count();
    }
    if (count * Batch.STRIDE > instances.capacity()) {
      instances = direct(2 * count * INSTANCE_BYTES).asFloatBuffer();
    }
    instances.clear();
    for (int i = 0; i < offsets.length; i++) {
      Batch batch = batch(scene, i);
      instances.put(batch.data(), 0, batch.count() * Batch.STRIDE);
    }
    stream(gl, Float32Array.fromJavaBuffer(instances), count * Batch.STRIDE);
  }

  private Batch batch(Scene scene, int index) {
    return scene.batch(passes[index / Scene.SIZES], index % Scene.SIZES);
  }

  /**
   * Sends the rows that have changed. Meshes are built as they are first seen, so a store grows.
   */
  private void uploadVertices(MeshStore meshes) {
    int vertices = meshes.vertices();
    if (meshes != store || vertices > rows * LitShaders.ROW) {
      store = meshes;
      uploaded = 0;
      reserve(vertices / LitShaders.ROW + 1);
    }
    for (int y = uploaded / LitShaders.ROW; uploaded < vertices; y++) {
      uploaded = Math.min(vertices, (y + 1) * LitShaders.ROW);
      row.clear();
      row.put(meshes.words(), y * ROW_INTS, uploaded * MeshStore.STRIDE - y * ROW_INTS);
      gl.texSubImage2D(
          TEXTURE_2D,
          0,
          0,
          y,
          LitShaders.ROW,
          1,
          RGBA_INTEGER,
          INT,
          Int32Array.fromJavaBuffer(row));
    }
  }

  private void reserve(int needed) {
    if (needed > rows) {
      rows = Math.max(FIRST_ROWS, needed * 3 / 2);
      gl.deleteTexture(texture);
      texture = gl.createTexture();
      gl.bindTexture(TEXTURE_2D, texture);
      gl.texStorage2D(TEXTURE_2D, 1, RGBA32I, LitShaders.ROW, rows);
      gl.texParameteri(TEXTURE_2D, TEXTURE_MIN_FILTER, NEAREST);
      gl.texParameteri(TEXTURE_2D, TEXTURE_MAG_FILTER, NEAREST);
    }
  }

  /** Long meshes go first: they are the actors and tiles, which hide the plain slabs under them. */
  void draw(Scene scene, Pass pass) {
    for (int size = Scene.SIZES - 1; size >= 0; size--) {
      Batch batch = scene.batch(pass, size);
      if (batch.count() > 0) {
        pointAt(offsets[pass.ordinal() * Scene.SIZES + size] * INSTANCE_BYTES);
        gl.drawArraysInstanced(TRIANGLES, 0, batch.vertices(), batch.count());
      }
    }
  }

  private void pointAt(int offset) {
    for (int i = 0; i < ATTRIBUTES; i++) {
      gl.vertexAttribPointer(i, 4, FLOAT, false, INSTANCE_BYTES, offset + i * 4 * Float.BYTES);
    }
  }

  @JSBody(
      params = {"gl", "floats", "length"},
      script = "gl.bufferData(gl.ARRAY_BUFFER, floats, gl.STREAM_DRAW, 0, length || 1);")
  private static native void stream(WebGL2RenderingContext gl, Float32Array floats, int length);
}
