package flatshade.e2e.online;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.util.concurrent.TimeUnit;

/** Compares what two pages say of their confirmed games. */
final class Checks {

  /** How a page runs JavaScript in which {@code s} is its state. */
  interface Reader {
    Object read(String expression) throws Exception;
  }

  private static final int TRIES = 50;

  private Checks() {}

  static void assertAgree(Reader onePage, Reader otherPage) throws Exception {
    assertAgree(onePage, otherPage, 0);
  }

  /**
   * A page keeps ten seconds of hashes, so on a busy machine two readings may have none in common.
   */
  static void assertAgree(Reader onePage, Reader otherPage, int desyncs) throws Exception {
    for (int i = 0; i < TRIES; i++) {
      JsonObject one = checksOf(onePage, desyncs);
      JsonObject other = checksOf(otherPage, desyncs);
      one.keySet().retainAll(other.keySet());
      other.keySet().retainAll(one.keySet());
      if (!one.isEmpty()) {
        assertThat(one).isEqualTo(other);
        return;
      }
      TimeUnit.MILLISECONDS.sleep(200);
    }
    throw new AssertionError("The pages never had a checked tick in common.");
  }

  private static JsonObject checksOf(Reader page, int desyncs) throws Exception {
    JsonObject online =
        JsonParser.parseString((String) page.read("JSON.stringify(s.online)")).getAsJsonObject();
    assertThat(online.get("desyncs").getAsInt()).isEqualTo(desyncs);
    return online.getAsJsonObject("checks");
  }
}
