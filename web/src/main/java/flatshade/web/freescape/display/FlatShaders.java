package flatshade.web.freescape.display;

/** The programs that draw a flat scene and the classic picture. */
final class FlatShaders {
  /**
   * The start of every vertex shader that draws the world. There is no far plane. Each layer moves
   * a face nearer by the depth that its plane gains over a fraction of a pixel, which is the size
   * of the rasteriser's error at any distance and angle. Only the depth moves, never the picture.
   */
  static final String PLACING =
      """
      #version 300 es
      layout(location=0) in vec3 position;
      layout(location=1) in vec3 normal;
      layout(location=2) in vec4 line;
      layout(location=3) in vec4 tags;
      uniform highp sampler2D placements;
      uniform vec4 view[5];
      const float NEAR = 1. / 16.;
      const vec4 NOWHERE = vec4(0, 0, 2, 1);
      vec4 stored(int at) {
        return texelFetch(placements, ivec2(at & 255, at >> 8), 0);
      }
      mat3x4 stance(float item) {
        int at = 4 * int(item);
        return item < 0. ? mat3x4(1) : mat3x4(stored(at), stored(at + 1), stored(at + 2));
      }
      vec4 traits(float item) {
        return item < 0. ? vec4(1, 0, 0, 0) : stored(4 * int(item) + 3);
      }
      vec3 seen(vec3 p) {
        return vec3(dot(p, view[0].xyz), dot(p, view[1].xyz), dot(p, view[2].xyz));
      }
      vec4 projected(vec3 p, vec3 fromEye, vec3 facing) {
        float height = max(abs(dot(facing, fromEye)), .05);
        float slope = facing == vec3(0) ? 0. : .2 / (view[3].w * height);
        float depth = p.z - 2. * NEAR - tags.z * (2. * NEAR * slope + 4e-7) * p.z;
        if (tags.z < 0.) depth = (tags.z * .001 - .99) * p.z;
        return vec4(p.xy * view[4].xy, depth, p.z);
      }
      vec4 faceOrLine(mat3x4 place, vec3 eye) {
        vec3 fromEye = vec4(position, 1) * place - eye;
        vec3 p = seen(fromEye);
        if (line.w != 0.) {
          vec3 q = seen(vec4(line.xyz, 1) * place - eye);
          float front = NEAR * 1.2;
          if (max(p.z, q.z) <= front) return NOWHERE;
          if (p.z < front) p = mix(p, q, (front - p.z) / (q.z - p.z));
          else if (q.z < front) q = mix(q, p, (front - q.z) / (p.z - q.z));
          vec2 way = q.xy / q.z - p.xy / p.z;
          way /= max(length(way), 1e-9);
          p.xy += (vec2(way.y, -way.x) * line.w - way * abs(line.w)) * view[4].z * p.z / view[3].w;
        }
        return projected(p, fromEye, vec4(normal, 0) * place);
      }
      """;

  static final String SCENE_VERTEX =
      """
      flat out int paint;
      void main() {
        vec3 eye = tags.x < -1. ? vec3(0) : view[3].xyz;
        gl_Position = traits(tags.x).x > 0. ? faceOrLine(stance(tags.x), eye) : NOWHERE;
        paint = int(tags.y);
      }
      """;

  static final String SCENE_FRAGMENT =
      """
      #version 300 es
      precision highp float;
      precision highp int;
      uniform sampler2D paints;
      uniform vec4 view[5];
      flat in int paint;
      out vec4 colour;
      void main() {
        ivec2 at = ivec2(gl_FragCoord.xy * view[4].w);
        int rgb = -1 - paint;
        colour = vec4(paint < 0 ? vec3(rgb >> 16, rgb >> 8 & 255, rgb & 255) / 255.
            : texelFetch(paints, ivec2((at.x & 7) + 8 * (3 - (at.y & 3)), paint), 0).bgr, 1);
      }
      """;

  static final String PICTURE_VERTEX =
      """
      #version 300 es
      out vec2 at;
      void main() {
        at = vec2(gl_VertexID & 2, gl_VertexID << 1 & 2);
        gl_Position = vec4(at.x * 2. - 1., 1. - at.y * 2., 0, 1);
      }
      """;

  static final String PICTURE_FRAGMENT =
      """
      #version 300 es
      precision highp float;
      uniform sampler2D picture;
      in vec2 at;
      out vec4 colour;
      void main() {
        colour = vec4(texture(picture, at).bgr, 1);
      }
      """;

  private FlatShaders() {}
}
