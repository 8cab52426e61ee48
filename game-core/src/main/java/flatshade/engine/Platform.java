package flatshade.engine;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What the JDK and a browser can both do. The page's build puts the browser's own in place of each
 * method, which spares the download of Java's tables.
 */
public final class Platform {
  private Platform() {}

  public static String lowerCase(String text) {
    return text.toLowerCase(Locale.ROOT);
  }

  public static boolean isLetter(char c) {
    return Character.isLetter(c);
  }

  /** Bytes that the encoding has no character for become U+FFFD. */
  public static String decode(byte[] bytes, String encoding) {
    return new String(bytes, Charset.forName(encoding));
  }

  /** Null unless the encoding has a character for every byte. */
  public static @Nullable String decodeStrictly(byte[] bytes, String encoding) {
    try {
      return Charset.forName(encoding).newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
    } catch (CharacterCodingException malformed) {
      return null;
    }
  }
}
