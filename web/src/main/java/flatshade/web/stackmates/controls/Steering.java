package flatshade.web.stackmates.controls;

import flatshade.engine.math.Angle;
import flatshade.engine.math.Numbers;
import flatshade.engine.play.Command;
import flatshade.engine.scene.Camera;
import flatshade.engine.scene.Vec3;
import flatshade.stackmates.content.Gun;
import flatshade.stackmates.content.Measures;
import flatshade.stackmates.match.Controls;
import flatshade.stackmates.present.hud.Pane;
import flatshade.stackmates.state.Seat;
import flatshade.stackmates.state.Unit;
import flatshade.web.input.Action;
import flatshade.web.input.Device;
import flatshade.web.input.Pointer;
import flatshade.web.input.Scheme;

/** One player's hands: makes each tick's command for their seat. */
public final class Steering {
  /** A mouse left alone this long stops aiming, so that the keyboard alone can play. */
  private static final int POINTER_TICKS = 150;

  /** The pointer aims at chest height, which is where a player clicks on an enemy. */
  private static final double AIM_HEIGHT = 0.6;

  private static final double LEAST_AIM_PUSH = 0.25;

  public final PlayerActions actions;
  public final Device device;
  public final Orders orders;
  public final Seat seat;

  private final Pointer pointer;
  private final Camera camera;
  private final Requests requests = new Requests();
  private final Vec3 ground = new Vec3();
  private int pointerMoves;
  private int pointingTicks;
  private boolean dragging;
  private boolean hasRun;
  private int aimX;
  private int aimY;
  private Command last = Command.IDLE;

  public Steering(PlayerActions actions, Device device, Pointer pointer, Seat seat, Camera camera) {
    this.actions = actions;
    this.device = device;
    this.pointer = pointer;
    this.seat = seat;
    this.camera = camera;
    orders = new Orders(actions, device, requests);
    pointerMoves = pointer.moves();
  }

  /** Presses a button as soon as it can, for a click on the HUD. */
  public void request(int button, int argument) {
    requests.add(button, argument);
  }

  public String prompt(Action action) {
    boolean byMouse =
        action == actions.fire && pointingTicks > 0 && device.scheme() == Scheme.KEYBOARD;
    return device.prompt(byMouse ? actions.fireAtPointer : action);
  }

  /**
   * Whether the player is pointing somewhere, and so wants to see where a shot or throw would go.
   */
  public boolean aiming() {
    return aimX != 0 || aimY != 0 || dragging;
  }

  public boolean hasRun() {
    return hasRun;
  }

  public Command command(Pane pane) {
    if (device.connected() != seat.present) {
      return Command.press(seat.present ? Controls.LEAVE : Controls.JOIN);
    }
    Unit unit = seat.unit;
    if (unit == null) {
      requests.clear();
      return Command.IDLE;
    }
    double across = device.axis(actions.left, actions.right);
    double along = device.axis(actions.down, actions.up);
    double pace = Command.FULL / Math.max(1, Numbers.length(across, along));
    int moveX = Numbers.round(east(across, along) * pace);
    int moveZ = Numbers.round(north(across, along) * pace);
    hasRun |= moveX != 0 || moveZ != 0;

    int buttons = aim(unit, pane) | trigger(unit);
    buttons |= held(actions.use, Controls.ACT) | held(actions.kick, Controls.KICK);
    buttons |= held(actions.jump, Controls.JUMP) | held(actions.drop, Controls.DROP);
    orders.read(seat.team);
    // A pick is for the unit in hand, so it goes before a switch.
    if (device.pressed(actions.pick)) {
      request(Controls.PICK, 0);
    }
    if (device.pressed(actions.switchUnit)) {
      request(Controls.SWITCH, 0);
    }
    Command request = requests.next();
    return reuse(moveX, moveZ, buttons | request.buttons(), request.argument());
  }

  /** Most ticks repeat the one before, and so need make nothing new. */
  private Command reuse(int moveX, int moveZ, int buttons, int argument) {
    boolean sameAxes =
        last.moveX() == moveX
            && last.moveZ() == moveZ
            && last.aimX() == aimX
            && last.aimY() == aimY;
    if (!sameAxes || last.buttons() != buttons || last.argument() != argument) {
      last = new Command(moveX, moveZ, aimX, aimY, buttons, argument);
    }
    return last;
  }

  /** Sets the aim, and returns {@link Controls#ASSIST} if it comes from a stick or a finger. */
  private int aim(Unit unit, Pane pane) {
    boolean mouse = device.scheme() == Scheme.KEYBOARD;
    if (device.held(actions.fireAtPointer) || (mouse && pointer.moves() != pointerMoves)) {
      pointingTicks = mouse ? POINTER_TICKS : 1;
    } else {
      pointingTicks = device.held(actions.fire) || !mouse ? 0 : Math.max(0, pointingTicks - 1);
    }
    pointerMoves = pointer.moves();
    if (pointingTicks > 0) {
      float x = (float) ((pointer.x() - pane.left()) / pane.width());
      float y = (float) ((pointer.y() - pane.top()) / pane.height());
      camera.unproject(x, y, (float) (unit.y + AIM_HEIGHT), ground);
      aimAt(ground.x - unit.x, ground.z - unit.z);
      return mouse ? 0 : Controls.ASSIST;
    }
    double across = device.axis(actions.aimLeft, actions.aimRight);
    double along = device.axis(actions.aimDown, actions.aimUp);
    if (Numbers.length(across, along) < LEAST_AIM_PUSH) {
      aimAt(0, 0);
      return 0;
    }
    Gun gun = unit.gun();
    double range = unit.carried != null || gun == null ? Measures.THROW_RANGE : gun.range();
    aimAt(east(across, along) * range, north(across, along) * range);
    return Controls.ASSIST;
  }

  private void aimAt(double east, double north) {
    aimX = Controls.aimUnits(east);
    aimY = Controls.aimUnits(north);
  }

  /** On a touch screen, what flies in an arc is aimed by dragging and goes on letting go. */
  private int trigger(Unit unit) {
    Gun gun = unit.gun();
    boolean lobs = unit.carried != null || (gun != null && gun.arcs());
    boolean held = device.held(actions.fire);
    boolean wasDragging = dragging;
    dragging = held && lobs && device.scheme() == Scheme.TOUCH;
    boolean firing = held ? !dragging : wasDragging && device.released(actions.fire);
    return firing || device.held(actions.fireAtPointer) ? Controls.FIRE : 0;
  }

  private int held(Action action, int button) {
    return device.held(action) ? button : 0;
  }

  private double east(double across, double along) {
    return across * Angle.cos(camera.yaw()) + along * Angle.sin(camera.yaw());
  }

  private double north(double across, double along) {
    return along * Angle.cos(camera.yaw()) - across * Angle.sin(camera.yaw());
  }
}
