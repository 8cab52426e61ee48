package flatshade.web.freescape.controls;

import flatshade.engine.math.Angle;
import flatshade.engine.math.Numbers;
import flatshade.freescape.styles.modern.Modern;
import flatshade.freescape.styles.modern.view.FlatCamera;
import flatshade.web.input.Device;
import flatshade.web.input.Pointer;
import flatshade.web.shell.Host;

/** Degrees that the mouse, keys and stick have asked to turn, and that no tick has yet taken. */
public final class Look {
  private static final double DEGREES_A_PIXEL = 0.11;
  private static final double DEGREES_A_SECOND = 130;
  private static final double GLIDE_DEGREES_A_SECOND = 70;
  private static final double SLOW_SHARE = 0.25;

  /** A held key or stick reaches full speed in this long, so that a tap aims finely. */
  private static final double WIND_UP_SECONDS = 0.35;

  private final Host host;
  private final Buttons buttons;
  private final Device device;
  private final Pointer pointer;
  private double right;
  private double down;
  private double windUp;
  private double gliding;

  Look(Host host, Buttons buttons) {
    this.host = host;
    this.buttons = buttons;
    device = host.controls().anyone();
    pointer = host.controls().pointer();
  }

  /** Call before each frame, with the time since the last. */
  void gather(double seconds) {
    double most = GLIDE_DEGREES_A_SECOND * seconds;
    double glide =
        host.settings().reducedMotion.on() ? gliding : Numbers.clamp(gliding, -most, most);
    gliding -= glide;
    down += glide;
    double across = device.axis(buttons.turnLeft, buttons.turnRight);
    double tilt = device.axis(buttons.lookUp, buttons.lookDown);
    windUp = across == 0 && tilt == 0 ? 0 : Math.min(1, windUp + seconds / WIND_UP_SECONDS);
    double rate = DEGREES_A_SECOND * seconds * Numbers.lerp(SLOW_SHARE, 1, windUp);
    rate *= host.settings().sensitivity.share() * (device.held(buttons.creep) ? SLOW_SHARE : 1);
    double tiltRate = host.settings().invertLook.on() ? -0.6 * rate : 0.6 * rate;
    right += across * Math.abs(across) * rate;
    down += tilt * Math.abs(tilt) * tiltRate;
    gatherPointer();
  }

  /** Call before each tick. */
  void gatherPointer() {
    right += pointer.takeTurnX() * DEGREES_A_PIXEL;
    down += pointer.takeTurnY() * DEGREES_A_PIXEL;
  }

  /**
   * Tilts the view down by so many degrees, or up if they are negative, over the next few frames.
   */
  void glideDown(double degrees) {
    gliding = degrees;
  }

  /** Turns to put the sights on what a finger has just tapped. */
  public void faceTap(FlatCamera view) {
    double across = 2 * pointer.x() - 1;
    double up = 1 - 2 * pointer.y();
    right += Angle.signed(view.headingAt(across, up) - view.headingAt(0, 0));
    down += view.pitchAt(across, up) - view.pitchAt(0, 0);
  }

  public double right() {
    return right;
  }

  public double down() {
    return down;
  }

  /** In a command's unit. What is too small for that waits for the next tick. */
  int takeRight() {
    int aim = Numbers.round(right * Modern.AIM_PER_DEGREE);
    right -= (double) aim / Modern.AIM_PER_DEGREE;
    return aim;
  }

  int takeDown() {
    int aim = Numbers.round(down * Modern.AIM_PER_DEGREE);
    down -= (double) aim / Modern.AIM_PER_DEGREE;
    return aim;
  }

  public void forget() {
    right = 0;
    down = 0;
  }
}
