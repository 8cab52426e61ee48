package flatshade.web.freescape.display;

/**
 * The programs of the remastered look. Each vertex shader follows {@link FlatShaders#PLACING}. As
 * much as can be is done for each vertex, since without a GPU a frame costs by the pixel.
 *
 * <p>{@code air} holds: the sun's three rows; the way to the sun and the depth of its shadows; the
 * haze's colour and distance; and a shadow texel in cells and in the map, the size of the grain,
 * and the thickest haze.
 */
final class RemasterShaders {
  static final String CASTER_VERTEX =
      """
      uniform vec4 air[6];
      void main() {
        vec4 p = vec4(vec4(position, 1) * stance(tags.x), 1);
        vec4 trait = traits(tags.x);
        bool casts = trait.x > .5 && trait.y > 0. && line.w == 0.;
        gl_Position = casts ? vec4(dot(p, air[0]), dot(p, air[1]), dot(p, air[2]), 1) : NOWHERE;
      }
      """;

  static final String CASTER_FRAGMENT =
      """
      #version 300 es
      void main() {}
      """;

  /**
   * A face keeps the shade that it was given: the sun adds no slope lighting, only shadows. What is
   * fading is drawn in a pass of its own.
   */
  static final String SURFACE_VERTEX =
      """
      uniform vec4 air[6];
      uniform bool fading;
      uniform sampler2D paints;
      flat out vec4 paint;
      flat out vec4 glint;
      flat out vec2 exposure;
      out vec3 fromEye;
      out vec3 inSun;
      out vec2 inGrain;
      void main() {
        mat3x4 place = stance(tags.x);
        vec4 trait = traits(tags.x);
        bool shown = trait.x > 0. && fading == (trait.x < 1.);
        gl_Position = shown ? faceOrLine(place, view[3].xyz) : NOWHERE;
        vec3 at = vec4(position, 1) * place;
        vec3 facing = vec4(normal, 0) * place;
        int rgb = -1 - int(tags.y);
        vec3 own = tags.y < 0. ? vec3(rgb >> 16, rgb >> 8 & 255, rgb & 255) / 255.
            : texelFetch(paints, ivec2(normal.y > .99, tags.y), 0).bgr;
        own = mix(own, (own + .02) / (max(own.r, max(own.g, own.b)) + .02), .4 * trait.z);
        paint = vec4(mix(own, vec3(1, .97, .88), .8 * trait.w), trait.x);
        float sunward = smoothstep(.02, .2, dot(facing, air[3].xyz)) * air[3].w * (1. - trait.z);
        exposure = vec2(sunward, 1. - trait.z);
        glint = vec4(reflect(air[3].xyz, facing), sunward * .22);
        fromEye = at - view[3].xyz;
        vec4 lifted = vec4(at + facing * air[5].x * 1.6, 1);
        inSun = vec3(dot(lifted, air[0]), dot(lifted, air[1]), dot(lifted, air[2])) * .5 + .5;
        vec3 lean = abs(normal);
        inGrain = air[5].z * (lean.y > .7 ? position.xz : lean.x > lean.z ? position.zy : position.xy);
      }
      """;

  /**
   * Follows a version line, and {@code TAPS}: how many samples soften a shadow. With 1 there is no
   * grain.
   */
  static final String SURFACE_FRAGMENT =
      """
      precision highp float;
      uniform vec4 air[6];
      uniform highp sampler2DShadow shadows;
      uniform sampler2D grain;
      flat in vec4 paint;
      flat in vec4 glint;
      flat in vec2 exposure;
      in vec3 fromEye;
      in vec3 inSun;
      in vec2 inGrain;
      out vec4 colour;
      void main() {
        vec3 a = vec3(.9, .35, 0) * air[5].y, b = vec3(-.35, .9, 0) * air[5].y;
      #if TAPS == 4
        float lit = (texture(shadows, inSun + a) + texture(shadows, inSun - a)
            + texture(shadows, inSun + b) + texture(shadows, inSun - b)) / 4.;
      #elif TAPS == 2
        float lit = (texture(shadows, inSun + (a - b) * .4) + texture(shadows, inSun - (a - b) * .4)) / 2.;
      #else
        float lit = texture(shadows, inSun);
      #endif
        vec3 c = paint.rgb;
      #if TAPS > 1
        c *= 1. + (texture(grain, inGrain).r - .5) * .2 * exposure.y;
      #endif
        float far = length(fromEye);
        float gleam = max(0., dot(fromEye, glint.xyz) / far);
        gleam *= gleam;
        c *= mix(vec3(1), mix(vec3(.6, .6, .76), vec3(1.05, 1.02, .96), lit), exposure.x);
        c += (1.15 - c) * vec3(1, .75, .45) * (gleam * gleam * glint.w * lit);
        c = mix(c, air[4].rgb, air[5].w * far / (far + air[4].w) * (.4 + .6 * exposure.y));
        colour = vec4(c, 1) * paint.a;
      }
      """;

  /** The sky is put far enough off for everything else to hide it, and a halo behind its object. */
  static final String VEIL_VERTEX =
      """
      layout(location=4) in vec4 tint;
      out vec4 veil;
      out vec4 capsule;
      void main() {
        mat3x4 place = stance(tags.x);
        float shown = traits(tags.x).x;
        if (tags.y >= 0.) {
          mat3x4 gap = place - stance(tags.y);
          shown *= traits(tags.y).x * max(0., 1. - length(vec4(position, 1) * gap));
        }
        float size = tags.x < -1. ? 9000. : 1.;
        vec3 fromEye = tags.x < -1. ? position * size : vec4(position, 1) * place - view[3].xyz;
        vec3 p = seen(fromEye) + vec3(line.xy * line.w * size, 0);
        if (tags.x >= 0.) p *= 1. + .3 * line.w / max(p.z, 1.);
        gl_Position = shown > 0. ? projected(p, fromEye, vec4(normal, 0) * place) : NOWHERE;
        veil = tint * shown;
        float rise = line.w * (line.x * view[0].y + line.y * view[1].y);
        capsule = vec4(line.xyz, tags.w > 0. ? 1. + rise / tags.w : 1.);
      }
      """;

  static final String VEIL_FRAGMENT =
      """
      #version 300 es
      precision highp float;
      in vec4 veil;
      in vec4 capsule;
      out vec4 colour;
      void main() {
        float near = max(0., 1. - length(vec2(max(0., abs(capsule.x) - capsule.z), capsule.y)));
        colour = veil * (near * near * smoothstep(0., 1., capsule.w));
      }
      """;

  private RemasterShaders() {}
}
