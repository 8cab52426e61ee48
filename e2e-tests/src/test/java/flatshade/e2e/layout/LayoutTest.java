package flatshade.e2e.layout;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import flatshade.e2e.support.BrowserTest;
import flatshade.e2e.support.FakeGamepad;
import flatshade.e2e.support.GamePage;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/**
 * On every screen and at every size, each control is the top element at its own centre and inside
 * the safe area, no text is cut or broken, and no part of a HUD covers another or the play.
 */
class LayoutTest extends BrowserTest {
  private static final String STACKMATES = "game=stackmates&quality=lowest&seed=1&";
  private static final String FOUR_TEAMS = "mode=posts&allies=1%2B2&team-size=6&start-size=6&";
  private static final String LONG = "Nobody had swept the quay since the great storm. ".repeat(12);

  private static final String LONG_MISSION =
      """
      flatshade 1
      title "LONG"
      rules stackmates
      arena harbour
      briefing "LONG"
      player units 4
      goal survive 900 "LONG"
      medal losses under 1 "LONG"
      say "LONG" every 1
      weapon stapler at square
      area harbour {
        marker spot square at -10 0 -10
      }
      """
          .replace("LONG", LONG);

  private static final String ARMED_MISSION =
      """
      flatshade 1
      title "Armed"
      rules stackmates
      arena harbour
      change class rivet gun stapler
      player units 4
      goal survive 900 "Stay on the quay"
      say "Stapler: hold fire for a stream of shots." every 1
      """;

  private static final String LONG_WORLD =
      """
      flatshade 1
      title "LONG"
      rules driller
      opening "LONG" "LONG"
      area yard "LONG" {
        gas 64 64 20
        hint "LONG"
        box floor at 0 0 0 size 127 1 127 colour green
        box sign at 50 1 40 size 30 12 2 colour red { on shot: print "LONG" }
        entrance gate at 64 1 10 facing north
      }
      """
          .replace("LONG", LONG);

  private Page page;
  private Sizes sizes;
  private GamePage game;

  @BeforeEach
  void openAPhone() {
    page = newPage(phone(640, 360));
    sizes = new Sizes(page);
  }

  @AfterEach
  void nothingWasOutOfPlace() {
    assertThat(String.join("\n", sizes.faults)).isEmpty();
  }

  @Test
  void stackmatesMenus() {
    game = play(page, STACKMATES + "menu=main");
    sizes.check("title");
    choose("Set up a match");
    for (String row : new String[] {"Teams", "Teams", "Allies", "Weapons"}) {
      game.find(".choice[aria-label=" + row + "]").dispatchEvent("click");
    }
    game.ready();
    sizes.check("set-up");
    game.press("Escape");
    visit("Play together");
    choose("Settings");
    sizes.check("settings");
    visit("Keyboard and mouse");
    game.press("Escape");
    choose("Campaign");
    game.find(".stop.next").waitFor();
    sizes.check("campaign");
    sizes.release();
    choose("First Shift");
    game.find(".briefing").waitFor();
    sizes.check("briefing");
  }

  @Test
  void stackmatesLadderAndBook() {
    game = play(page, STACKMATES + "menu=main");
    visit("Rivals");
    choose("Book");
    game.find(".book").waitFor();
    sizes.check("book");
    game.find(".book .tile").last().dispatchEvent("click");
    sizes.check("a page of the book");
  }

  @Test
  void aRivalsRemarkAndATip() {
    game = play(page, STACKMATES + "teams=you,admiral&start-size=4&at=-13,-16");
    game.find("[data-kind=banter]").waitFor();
    checkByTouchAndKeys("remark");
    sizes.release();
    game.until("s.player.action === 'lift'").press("KeyE").find("[data-kind=tip]").waitFor();
    checkByTouchAndKeys("tip");
  }

  @Test
  void stackmatesLesson() {
    game = play(page, STACKMATES + "menu=play");
    checkByTouchAndKeys("lesson");
    choose("Skip");
    sizes.check("skipping");
  }

  @Test
  void stackmatesWithFourTeams() {
    game = play(page, STACKMATES + FOUR_TEAMS + "teams=you,idle,idle,idle");
    checkByTouchAndKeys("four teams");
    useTouch();
    game.find(".fold").dispatchEvent("click");
    sizes.check("unfolded");
    game.drop("wrong.world", "flatshade 1\nrules stackmates\nwhat".getBytes(UTF_8)).notice();
    sizes.check("notice in play", 320);
    game.press("Escape");
    sizes.check("notice over pause");

    game = play(page, STACKMATES + FOUR_TEAMS + "teams=you,hard,easy,easy&seconds=30&speed=100");
    game.find(".results").waitFor();
    sizes.check("results");
  }

  @Test
  void stackmatesSplitScreen() {
    game = play(page, STACKMATES + "teams=you,you&start-size=4").press("KeyW");
    sizes.check("two players", 290);
    game.press("Escape");
    sizes.check("pause for two");

    game = play(page, STACKMATES + "teams=you,you,you,you&start-size=4");
    seatFour();
    sizes.check("four players", 375);

    game = play(page, STACKMATES + "mission=first-shift&teams=you%2Byou%2Byou%2Byou");
    game.drop("armed.world", ARMED_MISSION.getBytes(UTF_8)).until("s.world === 'Armed'");
    seatFour();
    game.find(".news.said").first().waitFor();
    sizes.check("four armed players with news", 375);
  }

  private void seatFour() {
    new FakeGamepad(page, 0).tap(0);
    new FakeGamepad(page, 1).tap(0);
    game.press("KeyW").until("s.seats.every(seat => seat.present)");
  }

  @Test
  void aMissionOfManyWords() {
    game = play(page, STACKMATES + "at=-10,-10");
    game.drop("long.world", LONG_MISSION.getBytes(UTF_8))
        .find(".bonus:not(:empty), .briefing")
        .first()
        .waitFor();
    if (game.find(".briefing").count() > 0) {
      sizes.check("long briefing");
      sizes.release();
      choose("Go!");
    }
    game.until("s.player.weapon === 'stapler'").find(".news.said").waitFor();
    checkByTouchAndKeys("long mission");
  }

  @Test
  void freescapesMenus() {
    game = play(page, "game=freescape&menu=main");
    sizes.check("story");
    game.press("Enter", "Escape");
    sizes.check("pause");
    for (String button : new String[] {"Map", "Hint", "Save", "Controls", "New game"}) {
      visit(button);
    }
    choose("Inspector");
    useTouch();
    sizes.check("inspector", 290);

    page.navigate(site.url("?game=none"));
    assertThat(game.failure()).isNotEmpty();
    sizes.check("failure");
  }

  @Test
  void freescapeInBothStyles() {
    game = play(page, "game=freescape");
    checkByTouchAndKeys("modern");
    sizes.release();
    game.press("KeyE").find(".prompt:not(:empty)").waitFor();
    checkByTouchAndKeys("drilling");
    sizes.release();
    game.press("KeyV").find(".cockpit.classic").waitFor();
    checkByTouchAndKeys("classic");
  }

  @Test
  void aHauntedCastle() {
    String hall =
        """
        flatshade 1
        rules castle-master
        platform cpc
        twins
        area hall { entrance at 64 0 64; marker spirit at 0 0 0 }
        """;
    site.add("hall.world", hall.getBytes(UTF_8));
    game = play(page, "game=freescape&world=hall.world");
    checkByTouchAndKeys("castle");
  }

  @Test
  void aWorldOfManyWords() {
    site.add("long.world", LONG_WORLD);
    game = play(page, "game=freescape&world=long.world");
    checkByTouchAndKeys("long opening");
    sizes.release();
    game.press("Space").find(".message:not(:empty)").waitFor();
    checkByTouchAndKeys("long print");
    game.press("Escape");
    visit("Hint");
    choose("Map");
    sizes.check("long map");
  }

  private void checkByTouchAndKeys(String what) {
    useTouch();
    sizes.check(what + " by touch");
    game.press("F9");
    sizes.check(what + " by keys");
  }

  /** A finger that lands on nothing, since a real tap would fire. */
  private void useTouch() {
    game.find(".stage")
        .evaluate(
            "stage => stage.dispatchEvent(new PointerEvent('pointerdown', {pointerType: 'touch'}))");
  }

  private void visit(String button) {
    choose(button);
    sizes.check(button);
    game.press("Escape");
  }

  private void choose(String label) {
    game.find("button:visible")
        .filter(new Locator.FilterOptions().setHasText(label))
        .first()
        .dispatchEvent("click");
  }
}
