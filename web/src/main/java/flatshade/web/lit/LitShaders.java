package flatshade.web.lit;

import flatshade.engine.scene.Quality;

/**
 * The shaders' text. They read the layouts that {@code MeshStore}, {@code DrawList} and {@code
 * Batch} describe.
 */
final class LitShaders {
  private static final String SHARED =
      """
      precision highp float;
      precision highp int;
      uniform vec4 header[13];
      #define eye header[7].xyz
      #define toSun header[8].xyz
      #define sun header[9].xyz
      #define sky header[10].xyz
      #define bounce header[11].xyz
      #define shade header[12].xyz
      const float SOFT = 1., GLOSSY = 2., INK = 3., GLASS = 4.;
      #ifdef FINE
      VARYING vec4 albedo;
      VARYING vec3 normal, world, surface;
      #elif !defined(DEPTH)
      VARYING vec4 colour;
      #ifdef SHADOWS
      VARYING vec3 sunlight;
      #endif
      #endif
      #ifdef SHADOWS
      VARYING vec3 shadowPoint;
      #endif
      vec3 ambient(vec3 n) {
        return mix(bounce, sky, n.y * .5 + .5);
      }
      vec3 direct(vec3 n) {
        float facing = dot(n, toSun);
        return sun * smoothstep(0., .25, facing) * (.55 + .6 * facing);
      }
      """;

  private static final String VERTEX =
      """
      uniform highp isampler2D vertices;
      layout(location = 0) in vec4 rowX;
      layout(location = 1) in vec4 rowY;
      layout(location = 2) in vec4 rowZ;
      layout(location = 3) in vec4 tint;
      layout(location = 4) in vec4 run;
      invariant gl_Position;
      #define project(p, row) (vec4(p, 1.) * mat3x4(header[row], header[row + 1], header[row + 2]))
      void main() {
        gl_Position = vec4(2., 2., 2., 1.);
        if (gl_VertexID >= int(run.y)) return;
        int index = int(run.x) + gl_VertexID;
        ivec4 words = texelFetch(vertices, ivec2(index & 2047, index >> 11), 0);
        vec4 local = vec4(vec3(words.xyz >> 8) / 4096., 1.);
        vec3 p = vec3(dot(rowX, local), dot(rowY, local), dot(rowZ, local));
      #ifdef PRESSED
        p -= toSun * max(p.y - run.w, 0.) / toSun.y;
        p.y = run.w + .065;
      #endif
      #ifndef DEPTH
        vec3 n = vec3(words.xyz << 24 >> 24);
        n = normalize(vec3(dot(rowX.xyz, n), dot(rowY.xyz, n), dot(rowZ.xyz, n)));
        vec3 rgb = vec3(ivec3(words.w >> 24, words.w >> 16, words.w >> 8) & 255) / 255. * tint.rgb;
        float finish = float(words.w & 7), amount = float(words.w >> 3 & 31) / 31.;
        float glow = finish >= INK ? 1. : max(amount, run.z);
        vec4 paint = vec4(mix(rgb, vec3(1.), finish == INK ? 0. : run.z), finish == GLASS ? amount * tint.a : tint.a);
        if (finish == INK) {
          vec3 away = normalize(p - eye);
          float sunk = run.w + .055 - p.y;
          p += away * (sunk > -.07 && sunk < .15 ? sunk / min(away.y, -.15) : .09);
        }
      #ifdef SHADOWS
        shadowPoint = project(p + n * .06, 4) * vec3(.4993, .4993, .5) + vec3(.5, .5, .4994);
      #endif
      #ifdef FINE
        albedo = paint;
        normal = n;
        world = p;
        surface = vec3(glow, finish == SOFT || finish == GLOSSY, finish == GLOSSY);
      #elif defined(SHADOWS)
        colour = vec4(paint.rgb * mix(ambient(n), vec3(1.), glow), paint.a);
        sunlight = paint.rgb * direct(n) * (1. - glow);
      #else
        colour = vec4(paint.rgb * mix(ambient(n) + direct(n), vec3(1.), glow), paint.a);
      #endif
      #endif
        gl_Position = vec4(project(p, 0), dot(header[3], vec4(p, 1.)));
      #if defined(DEPTH) && !defined(PRESSED)
        gl_Position = vec4(project(p, 4), 1.);
      #endif
      }
      """;

  private static final String FRAGMENT =
      """
      uniform highp sampler2DShadow shadows;
      out vec4 pixel;
      void main() {
      #ifdef FINE
        float lit = 0.;
        for (int i = 0; i < 9; i++) {
          lit += texture(shadows, shadowPoint + vec3(i % 3 - 1, i / 3 - 1, 0) * .0005) / 9.;
        }
        vec3 n = normalize(normal), toEye = normalize(eye - world);
        vec3 rgb = albedo.rgb * (ambient(n) + direct(n) * lit);
        float edge = 1. - clamp(dot(n, toEye), 0., 1.);
        rgb += surface.y * .16 * edge * edge * edge * max(n.y + .4, 0.);
        rgb += surface.z * .2 * lit * smoothstep(.955, .985, dot(n, normalize(toSun + toEye)));
        pixel = vec4(mix(rgb, albedo.rgb, surface.x), albedo.a);
      #elif defined(SHADOWS)
        pixel = colour + vec4(sunlight * textureLod(shadows, shadowPoint, 0.), 0.);
      #elif defined(DEPTH)
        pixel = vec4(shade, 1.);
      #else
        pixel = colour;
      #endif
      }
      """;

  private LitShaders() {}

  /** The switches for the picture itself. */
  static String picture(Quality quality) {
    return (quality.fine ? "#define FINE\n" : "")
        + (quality.shadowSize > 0 ? "#define SHADOWS\n" : "");
  }

  /** The switches for drawing shadows: into the map, or with no map straight onto the ground. */
  static String shadows(Quality quality) {
    return "#define DEPTH\n" + (quality.shadowSize > 0 ? "" : "#define PRESSED\n");
  }

  static String vertex(String switches) {
    return "#version 300 es\n#define VARYING out\n" + switches + SHARED + VERTEX;
  }

  static String fragment(String switches) {
    return "#version 300 es\n#define VARYING in\n" + switches + SHARED + FRAGMENT;
  }
}
