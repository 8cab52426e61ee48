package flatshade.web.freescape.display;

import static org.teavm.jso.webgl.WebGLRenderingContext.ARRAY_BUFFER;
import static org.teavm.jso.webgl.WebGLRenderingContext.DYNAMIC_DRAW;
import static org.teavm.jso.webgl.WebGLRenderingContext.FLOAT;
import static org.teavm.jso.webgl.WebGLRenderingContext.TRIANGLES;

import flatshade.freescape.styles.modern.view.Vertices;
import org.teavm.jso.typedarrays.Float32Array;
import org.teavm.jso.webgl.WebGL2RenderingContext;
import org.teavm.jso.webgl.WebGLBuffer;
import org.teavm.jso.webgl.WebGLVertexArrayObject;

/** A mesh's vertex buffer, which is filled again only when the mesh has changed. */
final class GpuMesh {
  private final WebGL2RenderingContext gl;
  private final Vertices mesh;
  private final WebGLBuffer buffer;
  private final WebGLVertexArrayObject layout;
  private int version = -1;

  GpuMesh(WebGL2RenderingContext gl, Vertices mesh) {
    this.gl = gl;
    this.mesh = mesh;
    buffer = gl.createBuffer();
    layout = gl.createVertexArray();
    gl.bindVertexArray(layout);
    gl.bindBuffer(ARRAY_BUFFER, buffer);
    int[] sizes = mesh.attributes();
    int offset = 0;
    for (int i = 0; i < sizes.length; i++) {
      gl.enableVertexAttribArray(i);
      gl.vertexAttribPointer(i, sizes[i], FLOAT, false, 4 * mesh.floatsPerVertex(), 4 * offset);
      offset += sizes[i];
    }
  }

  void draw() {
    if (mesh.vertexCount() == 0) {
      return;
    }
    if (version != mesh.version()) {
      version = mesh.version();
      gl.bindBuffer(ARRAY_BUFFER, buffer);
      gl.bufferData(ARRAY_BUFFER, Float32Array.copyFromJavaArray(mesh.vertices()), DYNAMIC_DRAW);
    }
    gl.bindVertexArray(layout);
    gl.drawArrays(TRIANGLES, 0, mesh.vertexCount());
  }
}
