package flatshade.engine.world;

import flatshade.engine.script.Script;

/**
 * Where GOTO puts a player. It is never drawn or solid. Angles are in degrees: yaw 0 faces north
 * and 90 east, positive pitch looks down, and positive roll turns the picture clockwise.
 *
 * @param position the low corner of the cell that the feet go in
 * @param script runs only if another script jumps to it
 */
public record Entrance(Label label, Point position, int pitch, int yaw, int roll, Script script)
    implements Item {
  @Override
  public boolean visible() {
    return false;
  }
}
