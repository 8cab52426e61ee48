package flatshade.web.freescape.inspector;

import flatshade.engine.world.Area;
import flatshade.engine.world.WorldState;
import flatshade.freescape.core.Player;
import flatshade.freescape.core.Simulation;
import flatshade.freescape.styles.modern.Modern;
import flatshade.freescape.styles.modern.view.FlatScene;
import flatshade.freescape.styles.modern.view.FreeCamera;
import flatshade.freescape.styles.modern.view.Inspection;
import flatshade.freescape.styles.modern.view.Watch;
import flatshade.web.freescape.controls.Buttons;
import flatshade.web.freescape.controls.Look;
import flatshade.web.input.Device;
import flatshade.web.shell.Host;
import org.jspecify.annotations.Nullable;

/** A builder's view of any world. The game goes on beside it, except while it flies. */
public final class Inspector {
  private static final double CELLS_A_SECOND = 28;
  private static final double CREEP = 0.15;

  final WorldState state;
  final Inspection inspection;
  final Watch watch;

  private final FreeCamera camera;
  private final Device device;
  private final Buttons buttons;
  private final @Nullable Simulation simulation;
  private final InspectorPanel panel;
  private boolean flying;
  private boolean middleWanted;

  /** With no simulation, as for an arena, there is no game and it always flies. */
  @SuppressWarnings("NullAway") // The panel is made last, when all that it reads is ready.
  public Inspector(
      Host host,
      Buttons buttons,
      WorldState state,
      @Nullable Simulation simulation,
      Runnable close) {
    this.buttons = buttons;
    this.state = state;
    this.simulation = simulation;
    device = host.controls().anyone();
    inspection = new Inspection(state);
    watch = new Watch(state);
    camera = new FreeCamera();
    if (simulation == null) {
      flying = true;
      inspection.volumes = true;
      camera.overlook(state.present());
    } else {
      simulation.watchScripts(watch::running);
    }
    panel = new InspectorPanel(host, buttons, this, simulation == null ? null : close);
  }

  /** Carries on from the inspector of an older copy of the world. */
  public void continueFrom(Inspector old) {
    Area area = state.world().areaNamed(old.state.area().name());
    if (simulation == null && area != null) {
      state.enter(area.id());
    }
    flying = old.flying || simulation == null;
    camera.copy(old.camera);
    inspection.volumes = old.inspection.volumes;
    inspection.unseen = old.inspection.unseen;
  }

  public void close(FlatScene scene) {
    panel.remove();
    Inspection.erase(scene);
    if (simulation != null) {
      simulation.watchScripts((script, instruction) -> {});
    }
  }

  public void ticked() {
    watch.ticked();
  }

  boolean hasGame() {
    return simulation != null;
  }

  public boolean flying() {
    return flying;
  }

  void toggleFlying() {
    if (simulation != null) {
      Player player = simulation.player();
      flying = !flying;
      camera.moveTo(player.x(), player.y(), player.z(), player.yaw(), player.pitch());
    }
  }

  /** Stops flying, and stands the player on whatever is under the camera. */
  void landHere() {
    if (simulation != null && flying) {
      flying = false;
      Modern.standBelow(simulation, camera.eye(0), camera.eye(1), camera.eye(2), camera.yaw());
    }
  }

  void jumpTo(Area area) {
    if (simulation == null) {
      state.enter(area.id());
      camera.overlook(state.present());
    } else {
      simulation.travel().jumpTo(area.id(), -1);
      Player player = simulation.player();
      camera.moveTo(player.x(), player.y(), player.z(), player.yaw(), player.pitch());
    }
  }

  /** The place runs from 0 to 1, from the picture's top left. */
  public void click(FlatScene scene, double across, double down) {
    inspection.choose(inspection.pick(scene.viewpoint, 2 * across - 1, 1 - 2 * down));
    panel.noteClick();
  }

  /** A gamepad has no pointer, so it picks what it faces, in the next frame. */
  void clickMiddle() {
    middleWanted = true;
  }

  /** Moves the free camera, and fills a scene with what it sees. */
  public void fly(Look look, double seconds, FlatScene scene) {
    double distance = CELLS_A_SECOND * seconds * (device.held(buttons.creep) ? CREEP : 1);
    camera.fly(
        look.right(),
        look.down(),
        distance * device.axis(buttons.left, buttons.right),
        distance * device.axis(buttons.back, buttons.forward),
        distance * device.axis(buttons.lower, buttons.rise));
    look.forget();
    camera.aim(scene.viewpoint);
    scene.show(state, state.area().palette(), seconds, true, null);
  }

  public void draw(FlatScene scene, double seconds) {
    if (middleWanted) {
      middleWanted = false;
      click(scene, 0.5, 0.5);
    }
    inspection.draw(scene);
    if (panel.isDue(seconds)) {
      panel.update(scene.viewpoint.eye(0), scene.viewpoint.eye(1), scene.viewpoint.eye(2));
    }
  }
}
