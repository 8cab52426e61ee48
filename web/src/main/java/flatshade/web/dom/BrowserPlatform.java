package flatshade.web.dom;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.typedarrays.Int8Array;

/** The browser's side of {@link flatshade.engine.Platform}. */
public final class BrowserPlatform {
  private BrowserPlatform() {}

  @JSBody(params = "text", script = "return text.toLowerCase();")
  public static native String lowerCase(String text);

  @JSBody(params = "c", script = "return new RegExp('\\\\p{L}', 'u').test(String.fromCharCode(c));")
  public static native boolean isLetter(char c);

  public static @Nullable String decode(byte[] bytes, String encoding) {
    return decodeCopy(Int8Array.copyFromJavaArray(bytes), encoding, false);
  }

  public static @Nullable String decodeStrictly(byte[] bytes, String encoding) {
    return decodeCopy(Int8Array.copyFromJavaArray(bytes), encoding, true);
  }

  /** Stands in for {@link Double#toString(double)}, whose tables are 10 kB. */
  @JSBody(params = "number", script = "return String(number);")
  public static native String toString(double number);

  @JSBody(
      params = {"bytes", "encoding", "strict"},
      script =
          """
      var decoder = new TextDecoder(encoding, {fatal: !!strict, ignoreBOM: true});
      try { return decoder.decode(bytes); } catch (malformed) { return null; }""")
  private static native @Nullable String decodeCopy(
      Int8Array bytes, String encoding, boolean strict);
}
