package flatshade.web.stackmates.menus;

import flatshade.engine.messages.Message;
import flatshade.engine.messages.Messages;
import flatshade.engine.play.Setup;
import flatshade.stackmates.career.Daily;
import flatshade.stackmates.career.Run;
import flatshade.stackmates.content.Perk;
import flatshade.stackmates.modes.Modes;
import flatshade.stackmates.present.hud.Readings;
import flatshade.web.dom.El;
import flatshade.web.screens.Screen;
import flatshade.web.shell.Host;
import flatshade.web.stackmates.hud.Icon;
import java.util.List;
import org.teavm.jso.JSBody;

/** The daily match: what today's is, and a result to send to a friend. */
public final class DailyMenu {
  private static final int LONGEST_SECONDS = 3600;

  private final Host host;
  private final Messages words;
  private final Career career;
  private final Launcher launcher;

  DailyMenu(Host host, Career career, Launcher launcher) {
    this.host = host;
    this.career = career;
    this.launcher = launcher;
    words = host.words();
  }

  /** The match that a page's {@code daily} names, with any friend's time from {@code beat}. */
  public static Setup linkedBy(Setup page) {
    String date = page.text("daily", "").trim();
    return Daily.of(date.equals("today") ? today() : date)
        .with("beat", page.number("beat", 0, 0, LONGEST_SECONDS));
  }

  /** What someone who comes by a link is told, as the match begins. */
  public static void greet(Host host, Setup setup, List<Perk> perks) {
    int friends = friendsTime(setup);
    if (friends > 0) {
      host.notices()
          .also(host.words().text("stackmates.career.daily.to-beat", Readings.minutes(friends)));
    }
    for (Perk perk : perks) {
      host.notices()
          .also(host.words().text("stackmates.career.perk", perk.title(), perk.label().about()));
    }
  }

  void open() {
    host.load(() -> show(today()));
  }

  private void show(String date) {
    Setup setup = Daily.of(date);
    List<Perk> perks = Run.perksNamed(setup.list("perks", ""));
    Billing billing = Billing.of(setup);
    Screen screen = host.screens().open(words.text("stackmates.career.daily"), "briefing");
    El line = screen.body().div("quote line wide").attr("data-tint", "flare");
    new Icon(line, "head").draw(billing.rival().face.text());
    line.div("sentence")
        .text(
            words.text(
                "stackmates.career.daily.today",
                date,
                Modes.of(setup).title(),
                billing.arena(),
                billing.rival().title()));
    for (Perk perk : perks) {
      Billing.addPerk(screen.body(), words, perk);
    }
    screen.primary(words.text("stackmates.menus.play"), () -> launcher.play(setup));
    if (career.bestOn(date) > 0) {
      addResult(screen, date);
    }
    screen.button(words.text("stackmates.menus.back"), screen::close);
  }

  void conclude(Screen results, Setup setup, Career.Outcome outcome) {
    int friends = friendsTime(setup);
    if (friends > 0) {
      boolean beaten = outcome.won() && outcome.seconds() < friends;
      results.text(
          words.text(
              beaten ? "stackmates.career.daily.beaten" : "stackmates.career.daily.unbeaten",
              Readings.minutes(friends)));
    }
    results.primary(words.text("stackmates.menus.again"), launcher::playAgain);
    addResult(results, setup.text("daily", ""));
  }

  private void addResult(Screen screen, String date) {
    int best = career.bestOn(date);
    String link =
        host.sharing().linkTo("game=stackmates&daily=" + date + (best > 0 ? "&beat=" + best : ""));
    String text =
        words.text(
                best > 0 ? "stackmates.career.daily.won" : "stackmates.career.daily.lost",
                date,
                Readings.minutes(best))
            + " "
            + link;
    El result = screen.body().div("to-copy sentence wide").text(text);
    screen.button(
        words.text("stackmates.career.daily.copy"),
        () ->
            host.sharing()
                .copy(
                    result,
                    () -> host.notices().show(words.text("stackmates.career.daily.copied")),
                    Message.of("stackmates.career.daily.select")));
  }

  private static int friendsTime(Setup setup) {
    return setup.number("beat", 0, 0, LONGEST_SECONDS);
  }

  /** By the player's own clock, so that it changes at their midnight. A link carries its date. */
  @JSBody(
      script =
          "var now = new Date(); return new Date(now - now.getTimezoneOffset() * 6e4).toISOString().slice(0, 10);")
  private static native String today();
}
