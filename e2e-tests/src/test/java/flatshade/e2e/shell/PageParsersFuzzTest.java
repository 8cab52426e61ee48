package flatshade.e2e.shell;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** A quick run of the fuzzers that are in JavaScript, as what they try is. */
class PageParsersFuzzTest {
  @Test
  void damagedLinksAndInvitationsAreRefusedOrWhole() throws Exception {
    Process node =
        new ProcessBuilder("node", "fuzz-page.js", "200", "0").redirectErrorStream(true).start();
    String output = new String(node.getInputStream().readAllBytes(), UTF_8);
    assertThat(node.waitFor()).as(output).isZero();
    assertThat(output).contains("links in the page: 200 inputs", "invitations: 200 inputs");
  }
}
