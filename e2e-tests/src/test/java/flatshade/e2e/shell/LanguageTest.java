package flatshade.e2e.shell;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ServiceWorkerPolicy;
import flatshade.e2e.support.BrowserTest;
import flatshade.e2e.support.GamePage;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class LanguageTest extends BrowserTest {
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
  void aLanguageThatThereIsNotGivesEnglish() {
    assertThat(play("game=stackmates&menu=settings&lang=tlh").find(".settings"))
        .containsText("Language");
  }
}
