package flatshade.e2e.shell;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ServiceWorkerPolicy;
import flatshade.e2e.support.BrowserTest;
import flatshade.e2e.support.GamePage;
import flatshade.engine.messages.Languages;
import flatshade.engine.messages.Table;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class LanguageTest extends BrowserTest {
  /** What a font lacks is drawn by the next in the list, and so measures just as it does there. */
  private static final String NOT_IN_THE_FONT =
      """
      async text => {
        document.fonts.add(await new FontFace('Ours', 'url(fonts/lilita-one.woff2)').load());
        const pen = document.createElement('canvas').getContext('2d');
        const measure = (letter, font) => {
          pen.font = '100px ' + font;
          const { width, actualBoundingBoxAscent } = pen.measureText(letter);
          return [width, actualBoundingBoxAscent].join();
        };
        return [...new Set(text.match(/[\\p{L}\\p{N}\\p{P}]/gu))]
          .filter(letter => measure(letter, 'Ours, monospace') === measure(letter, 'monospace')).join('');
      }""";

  @Test
  void theBrowsersLanguageIsFollowedAndOnlyItsFileIsFetched() {
    Page page = newPage(desktop().setLocale("pt-PT").setServiceWorkers(ServiceWorkerPolicy.ALLOW));
    List<String> fetched = new ArrayList<>();
    page.context().onRequest(request -> fetched.add(request.url()));
    page.navigate(site.url(""));

    assertThat(page.locator(".play").first()).hasText("Jogar");
    assertThat(page.locator("html")).hasAttribute("lang", "pt-BR");
    page.waitForSelector("html[data-kept]");
    assertThat(fetched)
        .filteredOn(url -> url.contains("/languages/"))
        .containsOnly(site.url("languages/pt-BR.messages"));
  }

  @Test
  void langComesBeforeTheBrowserAndGoesIntoTheGame() {
    Page page = newPage(desktop().setLocale("de"));
    page.navigate(site.url("?lang=FR"));
    assertThat(page.locator(".play").first()).hasText("Jouer");
    page.locator("nav a").first().click();

    assertThat(new GamePage(page).ready().find(".settings")).containsText("Langue");
  }

  @Test
  void theSettingTakesEffectAtOnceAndIsKept() {
    GamePage game = play("game=stackmates&menu=settings&lang=en");
    game.page().getByText("The browser’s").click();
    game.page().getByText("English").click();
    game.press("Escape");
    assertThat(game.find(".stage")).hasAttribute("lang", "de");

    game.page().navigate(site.url(""));
    assertThat(game.page().locator(".play").first()).hasText("Spielen");
  }

  @Test
  void theFontHasEveryLetterOfEveryLanguage() {
    StringBuilder text = new StringBuilder();
    for (String file : Languages.tables().values()) {
      Table table = new Table(file);
      table.rows.values().forEach(text::append);
      table.sentences.forEach((english, own) -> text.append(english).append(own));
    }
    Page page = newPage(desktop());
    page.navigate(site.url("embed.css"));

    assertThat(page.evaluate(NOT_IN_THE_FONT, text + "Ж")).isEqualTo("Ж");
  }

  @Test
  void aLanguageThatThereIsNotGivesEnglish() {
    assertThat(play("game=stackmates&menu=settings&lang=tlh").find(".settings"))
        .containsText("Language");
  }
}
