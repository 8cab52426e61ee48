package flatshade.web.freescape.display;

import flatshade.engine.scene.Quality;
import flatshade.freescape.styles.classic.ClassicScreen;
import flatshade.freescape.styles.modern.view.Appearance;
import flatshade.freescape.styles.modern.view.FlatScene;
import flatshade.web.freescape.controls.Look;
import flatshade.web.freescape.inspector.Inspector;
import flatshade.web.freescape.play.GameView;
import flatshade.web.gl.Graphics;
import flatshade.web.shell.Host;
import org.jspecify.annotations.Nullable;

/** Puts a frame on the canvas: the modern view, the classic picture or the inspector's. */
public final class Display {
  public final FlatScene scene = new FlatScene();

  private final Host host;
  private final Graphics graphics;
  private final PictureSettings settings;
  private FlatRenderer renderer;
  private @Nullable ClassicScreen uploaded;

  public Display(Host host) {
    this.host = host;
    graphics = host.graphics();
    renderer = new FlatRenderer(graphics, scene);
    settings = new PictureSettings(host);
    if (settings.appearance() == Appearance.REMASTERED) {
      // Before any world is read, so that shaders are compiled meanwhile.
      renderer.warmUp(settings.quality.now());
    }
  }

  public void restore() {
    renderer = new FlatRenderer(graphics, scene);
    uploaded = null;
  }

  public void draw(
      @Nullable GameView view,
      @Nullable Inspector inspector,
      Look look,
      double seconds,
      double blend) {
    ClassicScreen picture = view == null || inspector != null ? null : view.picture();
    settings.refresh();
    scene.setAppearance(settings.appearance());
    boolean remastered = picture == null && settings.appearance() == Appearance.REMASTERED;
    Quality quality = settings.quality.forFrame(remastered ? seconds : 0);
    graphics.setScale(remastered ? quality.scale : 1);
    if (picture != null) {
      drawClassic(picture);
      return;
    }
    scene.viewpoint.fit((double) graphics.width() / graphics.height());
    if (inspector != null && inspector.flying()) {
      inspector.fly(look, seconds, scene);
    } else if (view != null) {
      view.eye.aim(scene.viewpoint, blend, look.right(), look.down());
      boolean steady = host.settings().noFlashing.on();
      view.eye.show(scene, seconds, steady, view.rig.preview());
    } else {
      renderer.drawNothing();
      return;
    }
    if (inspector != null) {
      inspector.draw(scene, seconds);
    }
    renderer.drawScene(quality);
  }

  private void drawClassic(ClassicScreen picture) {
    if (picture.refresh(host.settings().noFlashing.on()) || !picture.equals(uploaded)) {
      uploaded = picture;
      renderer.setPicture(picture.width(), picture.height(), picture.colours());
    }
    renderer.drawPicture(picture.width(), picture.height());
  }
}
