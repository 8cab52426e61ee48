package flatshade.net;

/**
 * A mark on the map or an emote. Pages agree on what each kind means.
 *
 * @param person the sender's id, which the room fills in
 */
public record Signal(int person, int kind, int x, int z) {
  public static final int KINDS = 64;
}
