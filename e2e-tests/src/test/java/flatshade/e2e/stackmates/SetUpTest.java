package flatshade.e2e.stackmates;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import flatshade.e2e.support.BrowserTest;
import flatshade.e2e.support.FakeGamepad;
import flatshade.e2e.support.GamePage;
import flatshade.stackmates.Library;
import flatshade.stackmates.modes.Modes;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class SetUpTest extends BrowserTest {
  @Test
  void everyArenaAndModeHasAPictureAndEveryArenaALine() {
    List<String> names = new ArrayList<>(Library.ids(Library.arenas()));
    assertThat(names).allSatisfy(name -> assertThat(Library.about(name)).isNotEmpty());
    names.addAll(Modes.ids());
    assertThat(names)
        .allSatisfy(
            name -> assertThat(Path.of("../src-main-webapp/pictures", name + ".webp")).exists());
  }

  @Test
  void anArenaIsChosenFromItsPictureByTouchKeysAndPad() {
    Page page = newPage(phone(380, 720));
    List<String> pictures = new ArrayList<>();
    page.onRequest(
        request -> {
          if (request.url().contains("/pictures/")) {
            pictures.add(request.url());
          }
        });
    GamePage game = play(page, "game=stackmates&menu=main&quality=lowest");
    game.button("Set up a match").waitFor();
    assertThat(pictures).isEmpty();

    game.button("Set up a match").tap();
    game.find(".postcard:has-text('Four quays')").waitFor();
    game.find(".postcard:has-text('Four quays')").tap();
    game.find(".rack .chosen:focus").waitFor();
    game.press("ArrowRight");
    game.find(".rack .postcard:focus:has-text('The Locks')").waitFor();
    FakeGamepad pad = new FakeGamepad(page, 0).tap(FakeGamepad.RIGHT);
    game.find(".rack .postcard:focus:has-text('Ferry Point')").waitFor();
    pad.tap(FakeGamepad.A);

    game.find(".choice:has-text('Ferry Point')").waitFor();
    game.button("Start").tap();
    game.until("s.world === 'Ferry Point'");
    assertThat(pictures).anyMatch(url -> url.endsWith("/pictures/ferry.webp"));
  }
}
