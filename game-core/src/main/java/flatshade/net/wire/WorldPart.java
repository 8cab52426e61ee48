package flatshade.net.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import flatshade.net.Limits;
import java.util.ArrayList;
import java.util.List;

/** A piece of a world's text, in either direction. The message after the last says its hash. */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record WorldPart(int offset, byte[] bytes) implements Up, Down {
  static final int KIND = 1;

  /** Leaves room for the kind and the offset. */
  private static final int PAYLOAD_BYTES = Limits.WORLD_PART_BYTES - 4;

  public static List<WorldPart> of(String text) {
    byte[] all = text.getBytes(UTF_8);
    List<WorldPart> parts = new ArrayList<>();
    for (int at = 0; at < all.length; at += PAYLOAD_BYTES) {
      parts.add(new WorldPart(at, Writer.slice(all, at, Math.min(PAYLOAD_BYTES, all.length - at))));
    }
    return parts;
  }

  static boolean is(byte[] message) {
    return message.length > 0 && message[0] == KIND;
  }

  static WorldPart read(Reader in) {
    return new WorldPart(in.count(Limits.WORLD_BYTES), in.rest());
  }

  @Override
  public byte[] encode() {
    return new Writer().octet(KIND).count(offset).rest(bytes).done();
  }
}
