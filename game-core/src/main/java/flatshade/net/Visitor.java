package flatshade.net;

/**
 * What a page tells a room of itself.
 *
 * @param runtime such as {@code wasm}, for the report of a desync
 * @param secret 16 to 64 random characters; whoever brings them again is the same person
 * @param seats how many people play at this page; 0 to watch
 */
public record Visitor(Version version, String runtime, String secret, Profile profile, int seats) {
  public static final int SHORTEST_SECRET = 16;
}
