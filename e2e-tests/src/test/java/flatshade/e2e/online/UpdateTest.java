package flatshade.e2e.online;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ServiceWorkerPolicy;
import flatshade.e2e.support.GamePage;
import flatshade.e2e.support.Site;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The site moves on, while tabs that are left open make the service worker keep the old build. */
class UpdateTest extends RoomServerTest {
  private static final String NETWORK = "online/network.js";
  private static final String WORKER = "service-worker.js";

  @TempDir Path folder;

  @Override
  Path folder() throws IOException {
    try (Stream<Path> files = Files.walk(Site.FOLDER)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        Path copy = folder.resolve(Site.FOLDER.relativize(file));
        Files.createDirectories(copy.getParent());
        Files.copy(file, copy);
      }
    }
    return folder;
  }

  @Test
  void eachSideIsToldWhoIsBehindAndTheUpdateKeepsEvenAPastedLink() throws Exception {
    GamePage guest = keep(MAKE);
    String oldRoom = linkOf(guest);
    publish();

    GamePage host = visit(oldRoom);
    assertSays(host.find(".trouble"), "This room runs an older version");
    assertThat(host.button("Try again").count()).isZero();
    host.button("Make a new room").click();
    String link = linkOf(host);

    guest.button("Join a friend").click();
    guest.find(".invite input").fill("Come to " + link + "!");
    guest.press("Enter");
    assertSays(guest.find(".trouble"), "Your game is older than this room's");
    guest.button("Update and rejoin").click();
    host.until("s.online.people === 2");
    assertThat(guest.until("s.online?.link").evaluate("location.hash"))
        .isEqualTo(link.substring(link.indexOf('#')));
  }

  @Slow
  @Test
  void anOldBuildThatNeverFetchedItsNetworkingSaysThatItIsBehindAndKeepsTheLink() throws Exception {
    Page page = keep("?game=stackmates&menu=main&quality=lowest").page();
    publish();
    GamePage host = visit(server.address() + MAKE);

    page.navigate(linkOf(host));

    GamePage guest = new GamePage(page);
    assertThat(guest.failure()).contains("Your game is older");
    guest.button("Update").click();
    host.until("s.online.people === 2");
  }

  @Slow
  @Test
  void anOldBuildIsUpdatedBeforeItMakesARoomThatFriendsCouldNotJoin() throws Exception {
    GamePage host = keep(MAKE);
    publish();
    // On a busy machine the page would not wait for it to be installed.
    host.evaluate("import('./shell/loader.js').then(({newerBuild}) => newerBuild()).then(Boolean)");

    host.page().navigate(server.address() + MAKE);

    assertThat(host.failure()).contains("Your game is older");
    host.button("Update").click();
    visit(linkOf(host)).until("s.online.people === 2");
  }

  /** A visitor whose browser has kept a page, and who has other tabs of the site open. */
  private GamePage keep(String query) {
    Page page = newPage(desktop().setServiceWorkers(ServiceWorkerPolicy.ALLOW));
    GamePage game = visit(page, server.address() + query);
    page.locator("html[data-kept]").waitFor();
    // The worker takes one tab for the page that is being left.
    for (int tab = 0; tab < 2; tab++) {
      page.context().newPage().navigate(server.address() + "NOTICE.txt");
    }
    page.bringToFront();
    return game;
  }

  /** Gives the build another name, in the two files that the build itself names it in. */
  private void publish() throws IOException, NoSuchAlgorithmException {
    Path network = folder.resolve(NETWORK);
    Path worker = folder.resolve(WORKER);
    String oldHash = hashOf(network);
    Files.writeString(
        network, Files.readString(network).replaceFirst("BUILD = \"\\w+", "BUILD = \"newer"));
    Files.writeString(
        worker,
        Files.readString(worker)
            .replace(oldHash, hashOf(network))
            .replaceFirst("VERSION = \"\\w+", "VERSION = \"newer"));
  }

  private static String hashOf(Path file) throws IOException, NoSuchAlgorithmException {
    return Base64.getEncoder()
        .encodeToString(MessageDigest.getInstance("SHA-256").digest(Files.readAllBytes(file)));
  }
}
