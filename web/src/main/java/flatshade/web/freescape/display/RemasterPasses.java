package flatshade.web.freescape.display;

import static org.teavm.jso.webgl.WebGLRenderingContext.BLEND;
import static org.teavm.jso.webgl.WebGLRenderingContext.CULL_FACE;
import static org.teavm.jso.webgl.WebGLRenderingContext.DEPTH_BUFFER_BIT;
import static org.teavm.jso.webgl.WebGLRenderingContext.FRAMEBUFFER;
import static org.teavm.jso.webgl.WebGLRenderingContext.ONE;
import static org.teavm.jso.webgl.WebGLRenderingContext.ONE_MINUS_SRC_ALPHA;
import static org.teavm.jso.webgl.WebGLRenderingContext.POLYGON_OFFSET_FILL;

import flatshade.engine.scene.Quality;
import flatshade.freescape.styles.modern.view.Atmosphere;
import flatshade.freescape.styles.modern.view.FlatScene;
import flatshade.freescape.styles.modern.view.Grain;
import flatshade.freescape.styles.modern.view.Remaster;
import flatshade.freescape.styles.modern.view.Vec;
import flatshade.web.gl.ShadowMap;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.typedarrays.Float32Array;
import org.teavm.jso.webgl.WebGL2RenderingContext;

/**
 * Draws an area in the remastered look, in at most six calls. Shadows are drawn again only when
 * something has moved, come or gone.
 */
final class RemasterPasses {
  /** In cells at scale 1. */
  private static final double GRAIN_TILE = 36;

  /** For each quality, from the lowest. */
  private static final int[] SHADOW_SIDES = {1024, 2048, 2048, 3072};

  private static final int[] SHADOW_TAPS = {1, 2, 4, 4};

  private final WebGL2RenderingContext gl;
  private final FlatScene scene;
  private final GpuMesh area;
  private final GpuMesh backdrop;
  private final GpuMesh shading;
  private final GpuMesh flares;
  private final WorldProgram caster;
  private final WorldProgram veil;
  private final ShadowMap shadows;
  private final Float32Array air = new Float32Array(24);
  private WorldProgram surface;
  private Quality quality;
  private @Nullable Remaster described;
  private int shadowsVersion = -1;

  RemasterPasses(WebGL2RenderingContext gl, FlatScene scene, GpuMesh area, Quality quality) {
    this.gl = gl;
    this.scene = scene;
    this.area = area;
    this.quality = quality;
    caster = new WorldProgram(gl, RemasterShaders.CASTER_VERTEX, RemasterShaders.CASTER_FRAGMENT);
    veil = new WorldProgram(gl, RemasterShaders.VEIL_VERTEX, RemasterShaders.VEIL_FRAGMENT);
    surface = surfaceProgram(gl, quality);
    backdrop = new GpuMesh(gl, scene.backdrop);
    shading = new GpuMesh(gl, scene.shading);
    flares = new GpuMesh(gl, scene.flares);
    shadows = new ShadowMap(gl, WorldProgram.SHADOWS_UNIT);
    GpuImage grain = new GpuImage(gl, WorldProgram.GRAIN_UNIT);
    grain.paint(Grain.SIDE, Grain.SIDE, Grain.pixels());
    grain.tile();
    gl.blendFunc(ONE, ONE_MINUS_SRC_ALPHA);
    gl.polygonOffset(1.5f, 4);
  }

  private static WorldProgram surfaceProgram(WebGL2RenderingContext gl, Quality quality) {
    return new WorldProgram(
        gl,
        RemasterShaders.SURFACE_VERTEX,
        "#version 300 es\n#define TAPS "
            + SHADOW_TAPS[quality.ordinal()]
            + "\n"
            + RemasterShaders.SURFACE_FRAGMENT);
  }

  /** Brings the shadows up to date. That changes the viewport. */
  void prepare(Remaster remaster, Quality wanted, Float32Array view) {
    if (wanted != quality) {
      quality = wanted;
      surface = surfaceProgram(gl, quality);
    }
    int side = SHADOW_SIDES[quality.ordinal()];
    if (shadows.fit(side) || !remaster.equals(described)) {
      describe(remaster, side);
      shadowsVersion = -1;
    }
    if (shadowsVersion != scene.placements.version()) {
      shadowsVersion = scene.placements.version();
      shadows.bind();
      gl.clear(DEPTH_BUFFER_BIT);
      // A solid's far side may not be painted, so every face casts.
      gl.disable(CULL_FACE);
      gl.enable(POLYGON_OFFSET_FILL);
      caster.use(view);
      caster.setAir(air);
      area.draw();
      gl.disable(POLYGON_OFFSET_FILL);
      gl.enable(CULL_FACE);
      gl.bindFramebuffer(FRAMEBUFFER, null);
    }
  }

  /** The sky comes after the area, so that only the pixels that are left of it are paid for. */
  void draw(Float32Array view) {
    drawSurfaces(view, false);
    gl.enable(BLEND);
    gl.depthMask(false);
    gl.disable(CULL_FACE);
    veil.use(view);
    backdrop.draw();
    shading.draw();
    flares.draw();
    gl.enable(CULL_FACE);
    if (scene.placements.anyFading()) {
      drawSurfaces(view, true);
    }
    gl.depthMask(true);
    gl.disable(BLEND);
  }

  private void drawSurfaces(Float32Array view, boolean fading) {
    surface.use(view);
    surface.setAir(air);
    surface.setFading(fading);
    area.draw();
  }

  private void describe(Remaster remaster, int side) {
    described = remaster;
    for (int i = 0; i < 12; i++) {
      air.set(i, remaster.sunView()[i]);
    }
    Atmosphere atmosphere = remaster.air;
    Vec sun = atmosphere.sun();
    int haze = atmosphere.haze();
    set(3, sun.x(), sun.y(), sun.z(), atmosphere.shadow());
    set(
        4,
        (haze >> 16) / 255.0,
        (haze >> 8 & 0xFF) / 255.0,
        (haze & 0xFF) / 255.0,
        atmosphere.hazeDistance());
    double grain = 1 / (GRAIN_TILE * Math.sqrt(remaster.scale));
    set(5, remaster.shadowSpan() / side, 1.0 / side, grain, Atmosphere.THICKEST_HAZE);
  }

  private void set(int row, double... values) {
    for (int i = 0; i < values.length; i++) {
      air.set(4 * row + i, (float) values[i]);
    }
  }
}
