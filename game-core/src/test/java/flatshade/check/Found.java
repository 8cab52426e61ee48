package flatshade.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;

/** What the check makes of a text, with each finding as "warning 8: cause". */
final class Found {
  private Found() {}

  static List<String> in(String text) {
    return WorldCheck.of("my.world", text).all().stream()
        .map(each -> (each.error() ? "error " : "warning ") + each.line() + ": " + each.cause())
        .toList();
  }

  /**
   * Asserts that some finding is a warning on a line, with some words in it; with no line, that
   * there is none.
   */
  static void assertWarns(String text, Integer line, String words) {
    if (line == null) {
      assertThat(in(text)).isEmpty();
    } else {
      assertThat(in(text))
          .noneMatch(each -> each.startsWith("error"))
          .anyMatch(each -> each.startsWith("warning " + line + ":") && each.contains(words));
    }
  }
}
