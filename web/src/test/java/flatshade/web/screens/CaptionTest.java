package flatshade.web.screens;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CaptionTest {
  @Test
  void aTextThatFitsIsShownWhole() {
    assertThat(pages("Hold the gate.", 14)).containsExactly("Hold the gate.");
  }

  @Test
  void pagesEndAfterASentenceOrElseAfterAWord() {
    assertThat(pages("Hold the north gate. Do not let anybody near the old pump house", 24))
        .containsExactly(
            "Hold the north gate.\u00a0…", "Do not let anybody near\u00a0…", "the old pump house");
  }

  @Test
  void aTextWithNoSpacesIsCutBetweenItsCharacters() {
    assertThat(pages("a😀😁😂😃", 4)).containsExactly("a😀\u00a0…", "😁😂\u00a0…", "😃");
  }

  private static List<String> pages(String text, int letters) {
    return IntStream.range(0, text.length() + 5)
        .mapToObj(index -> Caption.page(text, letters, index))
        .distinct()
        .toList();
  }
}
