package flatshade.e2e.shell;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ServiceWorkerPolicy;
import com.microsoft.playwright.options.WaitForSelectorState;
import flatshade.e2e.support.GamePage;
import flatshade.e2e.support.Site;
import flatshade.e2e.support.Yard;
import flatshade.e2e.support.YardTest;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.Base64;
import org.junit.jupiter.api.Test;

class NothingLostTest extends YardTest {
  private static final String KEPT = "html[data-kept]";
  private static final String CACHED =
      """
      async () => {
        const lists = await Promise.all((await caches.keys()).map(async name => (await caches.open(name)).keys()));
        return lists.flat().map(request => request.url).join(' ');
      }""";

  @Test
  void settingsGoFromOneDeviceToAnotherAsAFile() throws IOException {
    GamePage home = openSettings(play(Yard.QUERY)).press("ArrowLeft");
    byte[] file =
        Files.readAllBytes(home.page().waitForDownload(home.button("Export saves")::click).path());
    assertThat(
            home.evaluate("Object.keys(localStorage).every(key => key.startsWith('flatshade:'))"))
        .isEqualTo(true);

    GamePage away = openSettings(play(Yard.QUERY)).press("ArrowRight");
    assertThat(
            away.choose("Import saves", "cut.txt", Arrays.copyOf(file, file.length - 9)).notice())
        .contains("Nothing was imported");
    assertThat(firstSetting(away)).isEqualTo("90%");
    away.choose("Import saves", "saves.txt", file).button("Replace mine").click();
    away.page().reload();

    assertThat(firstSetting(openSettings(away.ready()))).isEqualTo("70%");
  }

  @Test
  void aFullStoreSaysSoAndPlayGoesOn() {
    GamePage game = openSettings(play(Yard.QUERY));
    game.evaluate(
        """
        (() => {
          for (let size = 1 << 22, n = 0; size; )
            try { localStorage.setItem(n++, 'x'.repeat(size)); } catch { size >>= 1; }
        })()""");

    assertThat(game.press("ArrowLeft").notice()).contains("Could not save");
    walk(game.press("Escape", "Escape"));
  }

  @Test
  void aCorruptStoreSaysSoAndPlayGoesOn() {
    Page page = newPage(desktop());
    page.addInitScript(
        "Storage.prototype.getItem = key => key.startsWith('flatshade:') ? '1:\\0{' : null");

    GamePage game = play(page, Yard.QUERY);

    assertThat(game.notice()).contains("could not be read");
    walk(game);
  }

  @Test
  void twoTabsKeepEachOthersChanges() {
    GamePage first = openSettings(play(Yard.QUERY));
    GamePage second = openSettings(play(first.page().context().newPage(), Yard.QUERY));

    first.press("ArrowLeft");
    second.press("ArrowDown", "ArrowRight");
    second.page().reload();

    assertThat(openSettings(second.ready()).find(".value").allTextContents())
        .startsWith("70%", "60%");
  }

  @Test
  void afterOneVisitTheSitePlaysOfflineInOneRuntime() {
    Page page = visit("");
    assertThat((String) page.evaluate(CACHED))
        .contains("stackmates.wasm", "freescape.wasm")
        .doesNotContain("stackmates.js", "freescape.js");
    JsonObject manifest = page.context().newCDPSession(page).send("Page.getAppManifest");
    assertThat(manifest.getAsJsonArray("errors")).isEmpty();
    assertThat(manifest.get("manifest").toString())
        .contains(site.url("index.html"), site.url("icon.png"), "Standalone");

    site.close();

    play(page, "game=freescape").ticks(1);
  }

  @Test
  void aLinkToOneMatchKeepsEveryArenaAndMissionOfThatGameAlone() {
    Page page = visit("?game=stackmates&arena=crater&quality=lowest");
    assertThat((String) page.evaluate(CACHED)).doesNotContain("freescape");

    site.close();

    play(page, "game=stackmates&mission=cold-storage&quality=lowest").ticks(1);
  }

  @Test
  void aFirstVisitThatIsClickedThroughAtOnceKeepsBothGamesInARuntimeThatWorks() {
    Page page = newPage(desktop().setServiceWorkers(ServiceWorkerPolicy.ALLOW));
    // On the landing page the worker is never ready. This browser has GC, but no try_table.
    page.addInitScript(
        """
        if (!location.search) navigator.serviceWorker.register = () => new Promise(() => {});
        const validate = WebAssembly.validate;
        WebAssembly.validate = bytes => validate(bytes) && !bytes.join().includes(',31,64,');""");
    page.navigate(site.url(""));

    page.getByLabel("Play Borehole").click();

    awaitKept(page);
    assertThat((String) page.evaluate(CACHED))
        .contains("stackmates.js", "freescape.js")
        .doesNotContain(".wasm");
  }

  @Test
  void anUpdateArrivesWholeAndNeverMixesBuilds() throws IOException {
    Page page = visit("?runtime=js&" + Yard.QUERY);
    String worker = Files.readString(Site.FOLDER.resolve("service-worker.js"));
    String oldStyle = Files.readString(Site.FOLDER.resolve("shell/shell.css"));
    String newStyle = oldStyle + ".stage { --build: new; }";
    String build =
        "getComputedStyle(game.shadowRoot.querySelector('.stage')).getPropertyValue('--build')";

    site.add(
        "service-worker.js",
        worker
            .replace(sha256(oldStyle), sha256(newStyle))
            .replace("VERSION = \"", "VERSION = \"next"));
    site.add("embed.css", "/* of another build */");
    assertThat(play(page, "runtime=js&" + Yard.QUERY).evaluate(build))
        .as("half uploaded")
        .isEqualTo("");
    assertThat(page.evaluate("fetch('embed.css').then(() => 'mixed', () => 'refused')"))
        .isEqualTo("refused");

    site.add("shell/shell.css", newStyle);
    page.waitForCondition(
        () -> play(page, "runtime=js&" + Yard.QUERY).evaluate(build).equals("new"));
    assertThat(page.evaluate("caches.keys().then(names => names.length)")).isEqualTo(1);
  }

  private Page visit(String query) {
    Page page = newPage(desktop().setServiceWorkers(ServiceWorkerPolicy.ALLOW));
    page.navigate(site.url(query));
    awaitKept(page);
    return page;
  }

  private static void awaitKept(Page page) {
    page.locator(KEPT)
        .waitFor(new Locator.WaitForOptions().setState(WaitForSelectorState.ATTACHED));
  }

  private static String sha256(String text) {
    try {
      byte[] digest =
          MessageDigest.getInstance("SHA-256").digest(text.getBytes(StandardCharsets.UTF_8));
      return Base64.getEncoder().encodeToString(digest);
    } catch (NoSuchAlgorithmException e) {
      throw new AssertionError(e);
    }
  }

  private static GamePage openSettings(GamePage game) {
    game.press("Escape").button("Settings").click();
    return game;
  }

  private static String firstSetting(GamePage game) {
    return game.find(".value").first().textContent();
  }
}
