package flatshade.net.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import flatshade.net.Limits;

/** The world's text that the other end sent last, put together from its parts. */
public final class WorldCopy {
  private Writer gathered = new Writer();
  private String text = "";

  /** What names a text on the wire. No world at all is 0. */
  public static int hashOf(String text) {
    return text.isEmpty() ? 0 : text.hashCode() | 1;
  }

  /** Whether the text is still within the limit. */
  public boolean add(WorldPart part) {
    if (part.offset() == 0) {
      gathered = new Writer();
    }
    if (part.offset() != gathered.length) {
      throw new Malformed("a world's parts out of order");
    }
    if (part.offset() + part.bytes().length > Limits.WORLD_BYTES) {
      return false;
    }
    gathered.rest(part.bytes());
    return true;
  }

  public String text(int hash) {
    if (gathered.length > 0) {
      text = new String(gathered.bytes, 0, gathered.length, UTF_8);
      gathered = new Writer();
    }
    if (hash != 0 && hash != hashOf(text)) {
      throw new Malformed("a world that is not the one named");
    }
    return hash == 0 ? "" : text;
  }
}
