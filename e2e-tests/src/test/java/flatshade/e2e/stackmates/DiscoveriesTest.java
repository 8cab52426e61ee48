package flatshade.e2e.stackmates;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import flatshade.e2e.support.BrowserTest;
import flatshade.e2e.support.Fingers;
import flatshade.e2e.support.GamePage;
import flatshade.stackmates.content.Content;
import flatshade.stackmates.content.Ids;
import flatshade.stackmates.content.Ingredient;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class DiscoveriesTest extends BrowserTest {
  /** Every crate is an ingredient, and lands between the door and the pad. */
  private static final String KITCHEN =
      """
      flatshade 1
      rules stackmates
      change balance ingredient-chance 1 rich-super-chance 0 home-crates 0 rich-drop-ticks 30
      area yard {
        box at -20 -1 -14 size 60 1 28 colour grey
        marker base 1 at -14 0 0 facing east
        marker pad 1 at 0 0 -4
        marker drop 1 at -14 0 9
        marker drop at 0 0 4
        marker base 2 at 35 0 0 facing west
        marker pad 2 at 28 0 6
        marker drop 2 at 28 0 -6
      }
      """;

  private static final String IN_THE_KITCHEN =
      "game=stackmates&world=kitchen.world&teams=you,idle&start-size=1&quality=lowest&seed=1&at=0,4";
  private static final String IN_HAND =
      "s.crates.find(crate => crate.state === 'carried').ingredient";

  @BeforeEach
  void serveTheKitchen() {
    site.add("kitchen.world", KITCHEN);
  }

  @Test
  void thePromptAndTheBubbleSayWhatAMixDoesAndTheBookKeepsIt() {
    GamePage game = play(IN_THE_KITCHEN);
    Runner runner = new Runner(game).liftACrate();
    Ingredient below = inHand(game);
    runner.runTo(Runner.PAD, 2.4, "s.player.action === 'stack'");
    assertThat(game.find(".prompts .effect")).hasText("Below: " + below.below().shots());
    runner.stack(false).liftACrate();
    Ingredient above = inHand(game);
    runner.stack(true);

    String name = below.below().name() + " " + above.above().name() + " Rivet";
    Locator bubble = game.find(".bubble:visible");
    assertThat(bubble).containsText(name);
    assertThat(bubble.locator(".effect:visible"))
        .hasText(new String[] {above.above().hits().toString(), below.below().moves().toString()});
    assertThat(bubble.locator(".beats")).containsText("Beats ");
    assertThat(bubble.locator(".ripening")).containsText("Super in");
    runner.kickTheBuild();
    assertThat(game.find(".bulletin[data-kind=discovery]")).containsText("Discovered: " + name);

    game.page().reload();
    game.ready().press("Escape").button("Book").click();
    game.button("Rivet").click();
    assertThat(game.find(".entry:not(.blank) .name")).hasText(name);
  }

  @Test
  void aFingerPutsOneCrateOfATowerDownAndBuildsWithTheRest() {
    GamePage game = play(newPage(phone(640, 360)), IN_THE_KITCHEN);
    Fingers fingers = new Fingers(game.page());
    Runner runner = new Runner(game).liftACrate().liftAnother().liftAnother();
    runner.runTo("({x: 10, z: 4})", 0, "s.player.x > 8");
    runner.useTouch();
    fingers.down(1, game.find(".prompt:has-text('Put one down')")).up(1);
    game.until("s.player.crates === 2");

    runner.runTo("({x: 10, z: -4})", 0, "s.player.action === 'build'");
    runner.useTouch();
    fingers.down(1, game.find(".touch-button:text-is('Pick')")).up(1);
    assertThat(game.find(".prompt .result")).containsText("Barricade");
    fingers.down(1, game.find(".touch-button:text-is('Use')")).up(1);
    game.until("s.stacks?.[0].kind === 'barricade'");
    assertThat(game.find(".prompts")).containsText("Send it sliding");
  }

  private static Ingredient inHand(GamePage game) {
    return Ids.named("ingredient", (String) game.evaluate(IN_HAND), Content.BUNDLED.ingredients);
  }
}
