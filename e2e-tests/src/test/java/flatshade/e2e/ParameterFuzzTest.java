package flatshade.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import flatshade.engine.BadInput;
import flatshade.engine.math.Rng;
import flatshade.engine.play.Command;
import flatshade.engine.play.Game;
import flatshade.engine.play.Setup;
import flatshade.engine.world.World;
import flatshade.freescape.database.Worlds;
import flatshade.freescape.modern.Freescape;
import flatshade.stackmates.Stackmates;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Any parameters give a game or a message. {@code -Dflatshade.mutations=N} makes a long run. */
class ParameterFuzzTest extends YardTest {
  private static final List<String> MATCH =
      List.of(
          "arena",
          "mode",
          "mission",
          "teams",
          "team-size",
          "start-size",
          "seed",
          "seconds",
          "allies",
          "weapons",
          "difficulty",
          "lesson",
          "at");
  private static final List<String> WALK = List.of("area", "entrance", "style", "at", "seed");
  private static final List<String> PIECES =
      List.of(
          "0",
          "1",
          "2",
          "4",
          "40",
          "255",
          "-",
          ".",
          ",",
          ",",
          "+",
          " ",
          "2147483648",
          "99999999999999999999",
          "1e9",
          "NaN",
          "you",
          "hard",
          "idle",
          "you,easy",
          "harbour",
          "posts",
          "classic",
          "on",
          "yard",
          "gate",
          "é",
          "İ",
          "\uD83D\uDE00",
          "<b>",
          "%",
          "/",
          "..");

  private final Rng random = new Rng(8);

  @Test
  void onTheJvm() {
    World yard = Worlds.open(Yard.TEXT.getBytes(StandardCharsets.UTF_8), "yard");
    int count = Integer.getInteger("flatshade.mutations", 1500);
    int played = 0;
    for (int i = 0; i < count; i++) {
      Setup setup = setup(i % 2 == 0 ? MATCH : WALK);
      try {
        Game game = i % 2 == 0 ? Stackmates.start(setup) : Freescape.start(setup, yard);
        game.tick(List.of(Command.move(Command.FULL, 1)));
        played++;
      } catch (BadInput refusal) {
        assertThat(refusal.getMessage()).as(query(setup)).isNotBlank();
      } catch (RuntimeException fault) {
        throw new AssertionError(query(setup), fault);
      }
    }
    assertThat(played).isBetween(1, count - 1);
  }

  @OnBothRuntimes
  void inThePage(String runtime) {
    Page page = newPage(desktop().setViewportSize(160, 120));
    List<String> names =
        Stream.concat(WALK.stream(), Stream.of("speed", "menu", "inspect", "hud")).toList();
    for (int i = 0; i < 6; i++) {
      String query = query(setup(names));
      page.navigate(site.url("?" + Yard.QUERY + "&runtime=" + runtime + query));
      assertThat(new GamePage(page).find(".stage:not(.loading)").textContent())
          .as(query)
          .doesNotContain("unexpected fault");
    }
  }

  private Setup setup(List<String> names) {
    Setup setup = Setup.EMPTY;
    for (int parameters = 1 + random.below(2); parameters > 0; parameters--) {
      StringBuilder value = new StringBuilder();
      for (int pieces = random.chance(0.6) ? 1 : 2 + random.below(7); pieces > 0; pieces--) {
        value.append(random.pick(PIECES)).append(pieces > 1 && random.chance(0.5) ? "," : "");
      }
      setup = setup.with(random.pick(names), value.toString());
    }
    return setup;
  }

  private static String query(Setup setup) {
    StringBuilder query = new StringBuilder();
    for (String name : setup.names()) {
      query
          .append('&')
          .append(name)
          .append('=')
          .append(URLEncoder.encode(setup.text(name, ""), StandardCharsets.UTF_8));
    }
    return query.toString();
  }
}
