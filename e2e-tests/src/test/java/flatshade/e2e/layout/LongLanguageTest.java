package flatshade.e2e.layout;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import flatshade.e2e.support.BrowserTest;
import flatshade.e2e.support.GamePage;
import flatshade.engine.messages.Languages;
import flatshade.engine.messages.Messages;
import flatshade.engine.messages.Table;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

/**
 * A made-up language takes the longest of the translations of each text, and spells it with marked
 * vowels. So a word with a plain vowel was not translated.
 */
class LongLanguageTest extends BrowserTest {
  private static final String STACKMATES = "game=stackmates&lang=de&quality=lowest&seed=1&";
  private static final String PLAIN_TEXTS =
      """
      root => [...root.querySelectorAll('*')].filter(node => node.checkVisibility())
        .flatMap(node => [...node.childNodes]).filter(node => node.nodeType === Node.TEXT_NODE)
        .map(node => node.data.replace(/Flatshade|Stackmates|Borehole/g, ''))
        .filter(text => /[aeiou]/.test(text))""";

  private final Set<String> untranslated = new TreeSet<>();
  private final String table = madeUpLanguage();
  private final Messages language = new Messages(table, count -> 0);
  private Sizes sizes;
  private GamePage game;

  @Test
  void nothingIsLeftInEnglishOrCut() {
    site.add("languages/de.messages", table);
    Page page = newPage(phone(640, 360));
    // A new run and a nickname are drawn at random.
    page.addInitScript("Math.random = () => 0.5");
    sizes = new Sizes(page);

    page.navigate(site.url("?lang=de"));
    page.locator("html[lang=de] #landing").waitFor();
    findEnglish("landing", page.locator("#landing"));
    page.setViewportSize(375, 553);
    assertThat(page.evaluate("document.documentElement.scrollWidth")).isEqualTo(375);

    for (String query : List.of("menu=settings", "menu=play", "teams=you,idle")) {
      game = play(page, STACKMATES + query);
      check(query);
    }
    game = play(page, STACKMATES + "teams=you,hard&seconds=10&speed=100");
    game.find(".results .rewards .award").first().waitFor();
    check("results");
    game = play(page, STACKMATES + "online=new");
    game.find(".lobby").waitFor();
    check("lobby");

    game = play(page, STACKMATES + "menu=main");
    check("title");
    visit("stackmates.menus.set-up", ".line-up");
    visit("stackmates.menus.together", ".place");
    visit("stackmates.menus.rivals", ".ladder");
    visit("stackmates.career.run", ".run");
    visit("stackmates.career.daily", ".briefing");
    visit("stackmates.menus.book", ".book");
    visit("stackmates.career.wardrobe", ".wardrobe");
    open("stackmates.menus.campaign", ".stop.next");
    sizes.release();
    game.find(".stop.next").dispatchEvent("click");
    game.find(".briefing").waitFor();
    check("briefing");

    game = play(page, "game=freescape&lang=de&menu=main");
    check("story");
    sizes.release();
    game.press("Enter").frames();
    check("Borehole");
    game.press("Escape");
    check("pause");

    assertThat(String.join("\n", untranslated) + String.join("\n", sizes.faults)).isEmpty();
  }

  private void visit(String button, String shown) {
    open(button, shown);
    game.press("Escape");
  }

  /** Presses the button that has a row's words, and checks the screen that then shows something. */
  private void open(String button, String shown) {
    game.find("button:visible")
        .filter(new Locator.FilterOptions().setHasText(language.text(button)))
        .first()
        .dispatchEvent("click");
    game.find(shown).first().waitFor();
    check(button);
  }

  private void check(String what) {
    // A menu only gains room on a larger screen, whereas a HUD is laid out afresh.
    boolean menu = game.find(".in-menu").count() > 0;
    sizes.check(what, side -> menu ? side == 375 : side >= 375);
    findEnglish(what, game.find(".stage"));
  }

  private void findEnglish(String what, Locator root) {
    ((List<?>) root.evaluate(PLAIN_TEXTS)).forEach(text -> untranslated.add(what + ": " + text));
  }

  private static String madeUpLanguage() {
    Table longest = new Table("");
    for (String text : Languages.tables().values()) {
      Table table = new Table(text);
      table.rows.forEach((id, own) -> longest.rows.merge(id, own, LongLanguageTest::longer));
      table.sentences.forEach(
          (english, own) -> longest.sentences.merge(english, own, LongLanguageTest::longer));
    }
    StringBuilder file = new StringBuilder();
    longest.rows.forEach((id, own) -> file.append(id + " " + marked(own) + "\n"));
    longest.sentences.forEach(
        (english, own) -> file.append("< " + english + "\n> " + marked(own) + "\n"));
    return file.toString();
  }

  private static String longer(String one, String other) {
    return other.length() > one.length() ? other : one;
  }

  private static String marked(String text) {
    return text.replace('a', 'ä')
        .replace('e', 'ë')
        .replace('i', 'í')
        .replace('o', 'ö')
        .replace('u', 'ü');
  }
}
