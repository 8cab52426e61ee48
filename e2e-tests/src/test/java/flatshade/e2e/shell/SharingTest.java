package flatshade.e2e.shell;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import flatshade.Resources;
import flatshade.cli.io.WorldLink;
import flatshade.cli.io.WorldSource;
import flatshade.cli.worlds.PackedPage;
import flatshade.e2e.support.BrowserTest;
import flatshade.e2e.support.GamePage;
import flatshade.e2e.support.Site;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SharingTest extends BrowserTest {
  private static final String HALL =
      Resources.text("samples/link-1.txt").strip().replaceFirst(".*#", "#");
  private static final String ARENA = WorldSource.toShare("templates/arena").text();

  private GamePage open(Page page, String address) {
    page.navigate(site.url("index.html" + address));
    return new GamePage(page);
  }

  @Test
  void aVersionOneLinkPlaysAtOnceAndIsListedUntilItIsRemoved() {
    Page page = newPage(desktop());
    GamePage game = open(page, HALL).ready().until("s.world === 'Café Hall'");
    game.holdUntil("s.ended", "KeyW");
    assertThat(game.find(".thing")).hasText("Brass key");

    page.navigate(site.url("index.html"));
    assertThat(page.locator("#opened li")).containsText("Café Hall");
    String madeByThePage = page.locator("#opened a").first().getAttribute("href");
    assertThat(new String(WorldLink.read(madeByThePage), UTF_8))
        .isEqualTo(Resources.text("samples/link-1.world"));
    page.locator("#opened button").click();
    assertThat(
            page.evaluate(
                "Object.keys(localStorage).filter(key => key.includes('worlds/')).length"))
        .isEqualTo(0);
  }

  @Test
  void anArenasLinkTakesParametersIsOfferedInSetUpAndCanBeEdited() {
    site.add("editor.html", "<title>Editor</title>");
    Page page = newPage(desktop());
    GamePage game = open(page, "?teams=you,you" + WorldLink.fragment(ARENA)).ready();
    game.until("s.world === 'Back Yard' && s.tick > 0 && s.seats.length === 2").press("Escape");
    game.button("Main menu").click();
    game.button("Set up a match").click();
    game.find(".line-up").waitFor();
    game.find(".screen:visible .primary").click();
    game.until("s.world === 'Back Yard' && s.seats?.length === 1").press("Escape");
    game.button("Edit a copy").click();
    page.waitForURL("**/editor.html#*");
    assertThat(new String(WorldLink.read(page.url()), UTF_8)).isEqualTo(ARENA);
  }

  @Test
  void aCutLinkABombAndANewerLinkEachSaySo() {
    Page page = newPage(desktop());
    assertThat(open(page, "?a" + HALL.substring(0, HALL.length() - 3)).failure())
        .contains("cut short");
    assertThat(open(page, "?b" + WorldLink.fragment(" ".repeat(40 << 20))).failure())
        .contains("more than 8 MB");
    assertThat(open(page, "?c#world=2.abc").failure()).contains("newer Flatshade");
    assertThat(site.requests()).noneMatch(path -> path.startsWith("games/"));
  }

  @Test
  void aWorldAsOnePagePlaysFromDiskAndFetchesNothing(@TempDir Path folder) throws IOException {
    for (String world : List.of(HALL, "templates/mission")) {
      Path file = folder.resolve(world.length() + ".html");
      Files.writeString(file, PackedPage.of(Site.FOLDER, WorldSource.toShare(world)));
      Page page = newPage(desktop());
      List<String> fetched = new ArrayList<>();
      page.onRequest(request -> fetched.add(request.url().substring(0, 5)));
      page.navigate(file.toUri().toString());
      GamePage game = new GamePage(page).ready();
      game.holdUntil("Math.abs(s.player.z - " + game.number("s.player.z") + ") > 0.5", "KeyW");
      assertThat(fetched).filteredOn(scheme -> !scheme.equals("data:")).containsExactly("file:");
      page.close();
    }
  }
}
