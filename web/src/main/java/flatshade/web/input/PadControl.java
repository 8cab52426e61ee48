package flatshade.web.input;

import java.util.List;

/** The controls of a standard gamepad. Other pads number theirs differently, and can be rebound. */
public final class PadControl {
  public static final String A = "Pad0";
  public static final String B = "Pad1";
  public static final String X = "Pad2";
  public static final String Y = "Pad3";
  public static final String LB = "Pad4";
  public static final String RB = "Pad5";
  public static final String LT = "Pad6";
  public static final String RT = "Pad7";
  public static final String SELECT = "Pad8";
  public static final String START = "Pad9";
  public static final String L3 = "Pad10";
  public static final String R3 = "Pad11";
  public static final String UP = "Pad12";
  public static final String DOWN = "Pad13";
  public static final String LEFT = "Pad14";
  public static final String RIGHT = "Pad15";
  public static final String MOVE_LEFT = "Axis0-";
  public static final String MOVE_RIGHT = "Axis0+";
  public static final String MOVE_UP = "Axis1-";
  public static final String MOVE_DOWN = "Axis1+";
  public static final String AIM_LEFT = "Axis2-";
  public static final String AIM_RIGHT = "Axis2+";
  public static final String AIM_UP = "Axis3-";
  public static final String AIM_DOWN = "Axis3+";

  // Each is up, left, down and right.
  static final List<String> LEFT_STICK = List.of(MOVE_UP, MOVE_LEFT, MOVE_DOWN, MOVE_RIGHT);
  static final List<String> RIGHT_STICK = List.of(AIM_UP, AIM_LEFT, AIM_DOWN, AIM_RIGHT);
  static final List<String> D_PAD = List.of(UP, LEFT, DOWN, RIGHT);

  private PadControl() {}

  /** Whether a control is a gamepad's, rather than a key or the mouse's. */
  public static boolean is(String control) {
    return control.startsWith("Pad") || control.startsWith("Axis");
  }
}
