package flatshade.e2e.freescape;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Page;
import flatshade.e2e.support.BrowserTest;
import flatshade.e2e.support.GamePage;
import flatshade.e2e.support.OnBothRuntimes;
import flatshade.freescape.formats.Containers;
import flatshade.freescape.formats.Databases;
import java.util.Arrays;
import java.util.List;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

/** Game files as people have them, built by the tests. */
class GameFilesPageTest extends BrowserTest {
  private static final byte[] DRILLER = Databases.driller(Databases.ONE_BIT);

  @OnBothRuntimes
  void aZipWithTwoGamesAsksWhichAndDamagedGzipIsExplained(String runtime) {
    byte[] packed = Containers.gzip(Containers.spectrum(Containers.memory(DRILLER)).get("48K szx"));
    site.add("two.zip", Containers.zip(Databases.darkSide(), packed));
    Page page = newPage(desktop());
    page.navigate(site.url("index.html?game=freescape&world=two.zip&runtime=" + runtime));
    GamePage game = new GamePage(page);

    assertThat(game.button("Dark Side")).containsText("FILE0.TXT");
    game.button("Driller").click();
    assertThat(game.until("s.tick > 0").find(".place")).hasText("YARD");

    byte[] damaged = packed.clone();
    damaged[packed.length / 2] ^= 0x55;
    for (byte[] bad : List.of(damaged, Arrays.copyOf(packed, 60), Arrays.copyOf(packed, 5))) {
      game.drop("empty", new byte[0]);
      assertThat(game.find(".notice").last()).containsText("is empty");
      game.drop("bad.gz", bad);
      assertThat(game.find(".notice").last()).containsText("cut short or damaged");
    }
  }

  @Test
  void aFileThatHalfLoadsOffersAReportToCopy() {
    byte[] whole = Databases.drillerOf(20, Databases.ONE_BIT);
    Page page = newPage(desktop().setPermissions(List.of("clipboard-read", "clipboard-write")));
    GamePage game = play(page, "game=freescape");
    game.drop("cut.bin", Arrays.copyOf(whole, whole.length - 400));
    game.button("Copy the report").click();

    assertThat(game.find(".notice")).hasText("Copied.");
    Assertions.assertThat((String) page.evaluate("navigator.clipboard.readText()"))
        .contains("Driller", "9 of its 20 areas are missing")
        .doesNotContain("FIELD");
    game.button("Play anyway").click();
    game.until("!s.paused").press("Escape").button("Load report").click();
    assertThat(game.find(".report")).containsText("9 of its 20");
  }
}
