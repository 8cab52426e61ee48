package flatshade.e2e.freescape;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.microsoft.playwright.Page;
import flatshade.e2e.support.BrowserTest;
import flatshade.e2e.support.GamePage;
import java.io.IOException;
import java.nio.file.Files;
import java.util.regex.Pattern;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

/** Saves and remembered files, in a row of rooms that is walked from south to north. */
class ProgressTest extends BrowserTest {
  private static final String ROOMS =
      """
      flatshade 1
      title "Rooms"
      rules driller
      piece room {
        box floor at 0 0 0 size 127 1 127 colour grey
        rectangle back at 10 1 5 size 21 9 0 colour blue { on touch: goto hall at mat }
      }
      area hall "Hall" {
        place room
        entrance mat at 20 1 20 facing north
        rectangle door at 10 1 23 size 21 9 0 colour red { on touch: goto study at mat }
      }
      area study "Study" {
        place room
        entrance mat at 20 1 20 facing north
        rectangle door at 10 1 100 size 21 9 0 colour red { on touch: goto attic at mat }
      }
      area attic "Attic" {
        place room
        entrance mat at 20 1 20 facing north
      }
      """;
  private static final byte[] FILE = ROOMS.getBytes(UTF_8);
  private static final String QUERY = "game=freescape&world=rooms.world";
  private static final Pattern DATED = Pattern.compile("\\b20\\d\\d\\b.*\\d:\\d\\d");

  ProgressTest() {
    site.add("rooms.world", ROOMS);
  }

  @Test
  void aFileWithASaveOffersTheNewestAndNewGamesLeaveItLoadable() {
    GamePage game = toTheStudy(play(QUERY)).holdUntil("s.player.z > 25 * 64", "KeyW").ticks(25);
    game.press("Escape").button("Save").click();
    game.button("Slot 3").click();
    double saved = game.number("s.player.z");

    assertThat(game.drop("rooms.world", FILE).button("Continue")).containsText(DATED);
    game.press("Escape").until("s.player.area === 2 && !s.paused");
    Assertions.assertThat(game.number("s.player.z")).isEqualTo(saved);

    for (int again = 0; again < 2; again++) {
      game.drop("rooms.world", FILE).button("New game").click();
      toTheStudy(game);
    }
    game.press("Escape").button("Load").click();
    assertThat(game.button("Previous game")).hasCount(2);
    game.button("Previous game").last().click();
    game.until("s.player.z === " + saved);
  }

  @Test
  void theInspectorStopsAutosavingOnlyByMovingThePlayerAndSaysSo() {
    GamePage game = play(QUERY).press("Backquote").until("s.inspecting").press("Backquote");
    toTheStudy(game).press("Backquote").button("3 Attic").click();
    Assertions.assertThat(game.notice()).contains("no longer autosaved");

    game = play(game.ticks(5).press("Escape").page(), QUERY + "&menu=main");

    assertThat(game.button("Continue")).containsText("Study");
  }

  @Test
  void importedSavesShowAtOnceWhicheverWayTheFileComes() throws IOException {
    GamePage home = toTheStudy(play(QUERY)).press("Escape");
    home.button("Settings").click();
    byte[] saves =
        Files.readAllBytes(home.page().waitForDownload(home.button("Export saves")::click).path());

    GamePage away = play(QUERY + "&menu=main");
    away.button("Settings").click();
    away.choose("Import saves", "saves.txt", saves).notice();
    assertThat(away.press("Escape").button("Continue")).containsText("Study");

    Page landing = newPage(desktop());
    landing.navigate(site.url("?quality=lowest"));
    GamePage.drop(landing.locator(".own"), "saves.txt", saves);
    new GamePage(landing).ready().button("Import saves").click();
    assertThat(play(landing, QUERY + "&menu=main").button("Continue")).containsText("Study");
  }

  @Test
  void severalFilesAreRememberedAndSoIsTheOneThatVersionOneKept() {
    Page page = newPage(desktop());
    page.navigate(site.url(""));
    page.evaluate(
        """
        text => new Promise(done => {
          const opening = indexedDB.open('flatshade', 1);
          opening.onupgradeneeded = () => opening.result.createObjectStore('files');
          opening.onsuccess = () => {
            const bytes = new Int8Array(new TextEncoder().encode(text)), change = opening.result.transaction('files', 'readwrite');
            change.objectStore('files').put({version: 1, name: 'old.world', bytes}, 'last');
            change.oncomplete = () => done(opening.result.close());
          };
        })""",
        ROOMS.replace("Rooms", "Old"));
    GamePage game = play(page, "game=freescape&menu=remembered");
    assertThat(game.find(".title h2")).hasText("Old");

    game.drop("rooms.world", FILE).until("s.world === 'Rooms'");
    Page landing = page.context().newPage();
    landing.waitForCondition(
        () -> {
          landing.navigate(site.url(""));
          landing.locator("#remembered a").first().waitFor();
          return landing.locator("#remembered a").count() > 1;
        });
    assertThat(landing.locator("#remembered a"))
        .hasText(new String[] {"Play rooms.world", "Play old.world"});
    landing.getByText("Play old.world").click();

    GamePage old = new GamePage(landing).ready().until("s.world === 'Old'");
    old.press("Enter", "Escape").button("Recent files").click();
    old.button("rooms.world").click();
    old.until("s.world === 'Rooms'");
  }

  @Test
  void aBrowserThatWillNotPromiseToKeepSavesIsToldOfOnce() {
    Page page = newPage(desktop());
    page.addInitScript("navigator.storage.persist = async () => (window.asked = true, false)");
    GamePage game = play(page, QUERY).ticks(2);
    Assertions.assertThat(game.evaluate("!!window.asked")).isEqualTo(false);
    Assertions.assertThat(toTheStudy(game).notice()).contains("export");

    toTheStudy(play(page, QUERY)).until("window.asked").frames();

    assertThat(game.find(".notice")).isEmpty();
  }

  private static GamePage toTheStudy(GamePage game) {
    return game.until("s.player.area === 1 && !s.paused").holdUntil("s.player.area === 2", "KeyW");
  }
}
