package flatshade.e2e.online;

import static flatshade.e2e.support.FakeGamepad.A;
import static flatshade.e2e.support.FakeGamepad.UP;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.ServiceWorkerPolicy;
import flatshade.e2e.support.FakeGamepad;
import flatshade.e2e.support.GamePage;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class LobbyTest extends RoomServerTest {
  private static final String NAME = "<img src=x>{0}&amp;";

  private static final String MISSION =
      """
      flatshade 1
      title "Tea <b>Break</b>"
      rules stackmates
      arena harbour
      player units 2
      rival skill easy base off
      goal survive 1 "Sit it out"
      """;

  private static final String ENDLESS =
      MISSION.replace("Tea <b>Break</b>", "Long Shift").replace("survive 1 ", "survive 600 ");

  @Test
  void aPartyFormsFromALinkWinsTheHostsOwnMissionAndStaysTogether() {
    Page first = newPage(desktop().setPermissions(List.of("clipboard-read", "clipboard-write")));
    first.navigate(server.address());
    first.getByText("Play online").click();
    GamePage host = new GamePage(first).ready();
    host.button("Copy link").click();
    host.button("Copied").waitFor();
    String link = (String) host.evaluate("navigator.clipboard.readText()");
    assertThat(link).isEqualTo(first.url()).matches(".*/#room=[0-9a-f]{24}");

    GamePage guest = visit(newPage(phone(360, 640)), link);
    guest.find(".naming input").fill(NAME);
    assertSays(host.find(".team[data-tint=flare]"), NAME);
    guest.find(".team[data-tint=tide]").tap();
    assertSays(host.find(".team[data-tint=tide]"), NAME);
    assertSays(host.find(".lobby .status"), "1 player is not ready.");

    host.drop("tea.world", MISSION.getBytes(StandardCharsets.UTF_8));
    assertSays(guest.find(".plan"), "Mission: Tea <b>Break</b>");
    guest.button("Ready").tap();
    host.find("button:text-is('Start')").click();
    assertSays(guest.find(".results h2"), "complete");
    assertSays(host.find(".running"), NAME + "1 win");
    assertThat(guest.evaluate("s.hash")).isEqualTo(host.evaluate("s.hash"));
    assertThat(host.find("img, b").count() + guest.find("img, b").count()).isZero();

    new FakeGamepad(guest.page(), 0).tap(A);
    host.button("Rematch").click();
    assertSays(host.find(".running"), NAME + "2 wins");

    // A match that the host is to end must not end by itself first.
    host.button("Lobby").click();
    host.drop("shift.world", ENDLESS.getBytes(StandardCharsets.UTF_8));
    assertSays(host.find(".plan"), "Mission: Long Shift");
    host.button("Start").click();
    guest.until("s.world === 'Long Shift' && s.online.people === 2");
    host.until("s.world === 'Long Shift'").press("Escape").button("Lobby").click();
    host.button("End the match").click();
    assertSays(guest.find(".lobby"), NAME + "2 wins");
  }

  @Test
  void theHostLocksAndRemovesByGamepadAndEachRefusalSaysWhy() {
    GamePage host = visit(server.address() + MAKE);
    String link = linkOf(host);
    GamePage guest = visit(link);
    guest.button("More players on this screen").click();
    guest.press("KeyE", "KeyL", "Enter");
    host.until("s.online.people === 3");

    FakeGamepad pad = new FakeGamepad(host.page(), 0);
    choose(host, pad, "Lock or remove");
    choose(host, pad, "The room is");
    assertSays(guest.find(".lobby"), "The room is locked");
    choose(host, pad, "Remove");
    assertSays(guest.find(".trouble"), "The host removed you");

    guest.page().evaluate("sessionStorage.clear()");
    guest.page().reload();
    assertSays(guest.find(".trouble"), "This room is locked");
    guest.button("Join a friend").click();
    guest.find(".invite input").fill(link.substring(0, link.length() - 1));
    guest.press("Enter");
    assertSays(guest.find(".trouble"), "This room has closed");
    guest.button("Main menu").click();
    guest.button("Play together").waitFor();
    assertThat(guest.evaluate("'online' in s || location.hash")).isEqualTo("");
  }

  @Test
  void whileItsProgramIsOnTheWayALinkFetchesAllElseThatTheLobbyNeedsAndOpensItsSocket() {
    String link = linkOf(visit(server.address() + MAKE));
    Page page = newPage(desktop());
    List<Route> held = new ArrayList<>();
    List<String> asked = new ArrayList<>();
    page.route("**/games/online.wasm", held::add);
    page.onRequest(request -> asked.add(request.url()));
    page.waitForWebSocket(() -> page.navigate(link + "."));
    page.waitForCondition(
        () -> !held.isEmpty() && asked.stream().anyMatch(url -> url.endsWith("/rooms")));

    page.route("**/{content,online,shell}/**", Route::abort);
    held.get(0).resume();

    assertSays(new GamePage(page).find(".lobby .status"), "Choose a team");
  }

  @Test
  void onPlainHttpTheLinkIsCopiedInTheOlderWayAndTheButtonKeepsTheFocus() {
    Page page = newPage(desktop().setPermissions(List.of("clipboard-read", "clipboard-write")));
    page.addInitScript("window.board = navigator.clipboard; delete Navigator.prototype.clipboard");
    GamePage host = visit(page, server.address() + MAKE);

    host.button("Copy link").click();

    assertSays(host.find(":focus"), "Copied");
    assertThat(host.evaluate("board.readText()")).isEqualTo(linkOf(host));
  }

  @Test
  void someoneWhoPlaysAloneDownloadsNoNetworkingEvenToKeepForOfflinePlay() {
    Page page = newPage(desktop().setServiceWorkers(ServiceWorkerPolicy.ALLOW));
    page.navigate(site.url(""));
    page.locator("html[data-kept]").waitFor();
    play(page, "game=stackmates&menu=main&quality=lowest").button("Play online").waitFor();

    assertThat(site.requests())
        .contains("games/stackmates.css")
        .noneMatch(path -> path.matches("(games/)?online.*|rooms.*"));
  }

  /** Steps through the menu to what begins with some words, and presses it. */
  private static void choose(GamePage game, FakeGamepad pad, String words) {
    game.find(".screen:not([hidden]) :text('" + words + "')").first().waitFor();
    for (int steps = 0; !game.find(":focus").textContent().startsWith(words); steps++) {
      assertThat(steps).as("steps to " + words).isLessThan(60);
      pad.tap(UP);
    }
    pad.tap(A);
  }
}
