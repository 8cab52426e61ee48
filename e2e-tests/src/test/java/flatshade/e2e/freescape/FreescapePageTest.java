package flatshade.e2e.freescape;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.microsoft.playwright.Locator;
import flatshade.RealFiles;
import flatshade.e2e.support.BrowserTest;
import flatshade.e2e.support.FakeGamepad;
import flatshade.e2e.support.Fingers;
import flatshade.e2e.support.GamePage;
import java.util.Base64;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

/** The Freescape page, on a world that is won by shooting a gate, walking north and drilling. */
class FreescapePageTest extends BrowserTest {
  private static final String WORLD =
      """
      flatshade 1
      title "Two Yards"
      rules driller
      opening "Gas is building <b>up</b>."
      ending "All is calm."
      variable hits
      area first "First Yard" {
        gas 100 100 2
        hint "That gate looks weak." "Shoot the gate."
        entrance start at 20 4 20 facing north
        box ledge at 0 0 19 size 127 4 30 colour grey
        box gate id 3 at 10 4 23 size 21 9 1 colour red {
          on shot: hide gate; increase hits; print "The gate falls, and takes a good long while to settle in the dust of the yard."
        }
        rectangle door at 10 4 26 size 21 9 0 colour blue { on touch: goto second at mat }
      }
      area second "Second Yard" {
        gas 20 30 100
        entrance mat at 20 1 20 facing north
        box floor at 0 0 0 size 127 1 127 colour grey
        rectangle back at 10 1 18 size 21 9 0 colour blue { on touch: goto first at start }
      }
      sectors 1
      """;
  private static final String QUERY = "game=freescape&world=yards.world";
  private static final String GATE_GONE = "!(3 in s.shown)";

  FreescapePageTest() {
    site.add("yards.world", WORLD);
  }

  @Test
  void aWorldIsPlayedFromItsOpeningThroughADeathAndASaveToItsEnding() {
    GamePage game = play(QUERY + "&menu=main&speed=3");
    assertThat(game.find(".title p")).hasText("Gas is building <b>up</b>.");
    game.press("Enter").until("!s.paused").press("KeyH").button("A plainer hint").click();
    assertThat(game.find(".story p").last()).hasText("Shoot the gate.");
    game.press("Escape").until("!s.paused").holdUntil("s.ending === 'fall'", "KeyS");
    game.button("Try again").click();

    game.until("!s.ended").press("KeyE");
    assertThat(game.find(".prompt")).containsText("Something is in the rig's way");
    game.press("Space").until(GATE_GONE).holdUntil("s.player.area === 2", "KeyW");
    game.press("KeyM");
    assertThat(game.find(".square .title")).hasText(new String[] {"First Yard", "Second Yard"});
    game.press("KeyM").until("!s.paused").press("Escape").button("Save").click();
    game.button("Slot 2").click();

    game = play(game.page(), QUERY + "&menu=main");
    assertThat(game.button("Continue")).containsText("Second Yard");
    game.button("Load").click();
    game.button("Slot 2").click();
    game.until("s.player.area === 2").press("KeyE");
    assertThat(game.find(".prompt")).containsText("Drill here");
    game.press("KeyE").until("s.ending === 'won'");
    assertThat(game.find(".ending")).containsText("All is calm.");
  }

  @Test
  void anEditKeepsThePlaceAndAMistakeLeavesTheLastGoodWorldRunning() {
    GamePage game = play(QUERY);
    assertThat(game.press("Space").find(".message")).containsText("The gate falls");
    game.holdUntil("s.player.area === 2", "KeyW").ticks(10);
    double z = game.number("s.player.z");

    edit(game, WORLD.replace("Second Yard", "New Yard"));
    assertThat(game.find(".place")).hasText("New Yard");
    edit(game, WORLD.replace("box floor at", "box floor ta"));
    Assertions.assertThat(game.notice()).contains("yards.world:20:");

    game.ticks(5).press("KeyV").until("s.style === 'classic'");
    assertThat(game.find(".place")).hasText("New Yard");
    Assertions.assertThat(game.number("s.player.z")).isBetween(z - 1, z + 1);
    game.press("KeyW").until("s.player.z > " + (z + 240));
  }

  @Test
  void theInspectorReadsScriptsWatchesVariablesFliesAndOpensArenas() {
    GamePage game = play(QUERY + "&inspect=1");
    game.page().mouse().click(400, 120);
    assertThat(game.find(".source")).containsText("hide gate");
    game.ticks(30).press("Space");
    assertThat(game.find(".values")).containsText("variable hits = 1");
    assertThat(game.find(".inspector section").first()).containsText("box gate");

    game.button("2 Second Yard").click();
    game.until("s.player.area === 2").button("Fly").click();
    game.page().keyboard().down("KeyR");
    assertThat(game.find(".where")).not().containsText(" 2.5 ");
    game.page().keyboard().up("KeyR");
    Assertions.assertThat(game.number("s.player.y")).isEqualTo(160);

    String arena = "flatshade 1\nrules stackmates\narea dock { marker pad 0 at 4 0 4 }";
    game.drop("dock.world", arena.getBytes(UTF_8));
    assertThat(game.button("marker pad")).isVisible();
  }

  @Test
  void aClickedObjectsScriptComesIntoViewAndGoesWhenItIsStale() {
    GamePage game = play(QUERY + "&inspect=1");
    game.page().setViewportSize(640, 220);
    game.frames().find(".inspector").evaluate("panel => panel.scrollTop = panel.scrollHeight");
    game.page().mouse().click(450, 70);
    assertThat(game.find(".source")).containsText("hide gate");
    assertThat(game.find(".source")).isInViewport();

    game.button("2 Second Yard").click();
    assertThat(game.find(".source")).isHidden();
    game.button("rectangle back").click();
    assertThat(game.find(".source")).containsText("goto first");
    game.page().mouse().click(450, 70);
    assertThat(game.find(".source")).isHidden();
  }

  @Test
  void aGamepadAloneWorksTheInspector() {
    GamePage game = play(QUERY + "&inspect=1");
    FakeGamepad pad = new FakeGamepad(game.page(), 0).tap(FakeGamepad.X);
    assertThat(game.find(".source")).containsText("hide gate");

    pad.tap(FakeGamepad.Y, FakeGamepad.A);
    assertThat(game.button("Land here")).isVisible();
    pad.tap(FakeGamepad.A);
    assertThat(game.button("Land here")).isHidden();
    for (int i = 0; i < 10 && !game.find(".cursor").textContent().startsWith("2 "); i++) {
      pad.tap(FakeGamepad.RIGHT);
    }
    pad.tap(FakeGamepad.A);
    game.until("s.player.area === 2");

    double yaw = game.number("s.player.yaw");
    pad.axis(2, 1);
    Assertions.assertThat(game.ticks(5).number("s.player.yaw")).isEqualTo(yaw);
    pad.axis(2, 0).tap(FakeGamepad.B).axis(2, 1);
    game.until("s.player.yaw !== " + yaw);
  }

  @Test
  void aGamepadAloneWins() {
    GamePage game = play(QUERY + "&menu=main");
    FakeGamepad pad = new FakeGamepad(game.page(), 0).tap(0);
    game.until("!s.paused");
    pad.tap(7);
    game.until(GATE_GONE);
    pad.axis(1, -1);
    game.until("s.player.area === 2");
    pad.axis(1, 0).axis(2, 0.6);
    game.until("s.player.yaw > 1");
    pad.axis(2, 0).tap(0);
    assertThat(game.find(".prompt")).containsText("Drill here");
    pad.tap(0);
    game.until("s.ending === 'won'");
  }

  @Test
  void touchAloneWins() {
    GamePage game = play(newPage(phone(360, 640)), QUERY);
    Fingers fingers = new Fingers(game.page());
    fingers.down(0, 200, 320).up(0);
    game.until("s.player.yaw > 2 && s.player.yaw < 10");
    fingers.down(0, touchButton(game, "Fire")).up(0);
    game.until(GATE_GONE);
    fingers.down(1, game.find(".touch-stick")).slide(1, 0, -60);
    game.until("s.player.area === 2");
    fingers.up(1).down(0, touchButton(game, "Drill")).up(0);
    assertThat(game.find(".prompt")).containsText("Drill here");
    fingers.down(0, touchButton(game, "Drill")).up(0);
    game.until("s.ending === 'won'");
  }

  @Test
  void aDroppedGameFilePlaysAtOnceAndIsRemembered() {
    GamePage game = play(QUERY).drop("GAME", RealFiles.bytes("data/driller.sna"));
    game.until("s.world === 'Driller' && !s.paused").ticks(25);

    game = play(game.page(), "game=freescape&menu=remembered");

    assertThat(game.find(".title h2")).hasText("Driller");
  }

  private static Locator touchButton(GamePage game, String label) {
    return game.find(".touch-button").filter(new Locator.FilterOptions().setHasText(label));
  }

  private static void edit(GamePage game, String text) {
    String base64 = Base64.getEncoder().encodeToString(text.getBytes(UTF_8));
    game.evaluate("game.open(new File([atob('" + base64 + "')], 'yards.world'), {edit: true})");
  }
}
