package flatshade.web.screens;

/** What a key or a gamepad button means in a menu. */
public enum Nav {
  UP,
  DOWN,
  LEFT,
  RIGHT,
  CONFIRM,
  BACK
}
