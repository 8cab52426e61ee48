package flatshade.web.stackmates.menus;

import flatshade.engine.messages.Messages;
import flatshade.engine.play.Setup;
import flatshade.stackmates.career.Run;
import flatshade.stackmates.content.Perk;
import flatshade.web.dom.El;
import flatshade.web.screens.Screen;
import flatshade.web.shell.Host;
import flatshade.web.stackmates.hud.Icon;
import java.util.List;

/** A run: the road ahead, the choice of a perk, and what a match did to it. */
final class RunMenu {
  private final Host host;
  private final Messages words;
  private final Career career;
  private final Launcher launcher;

  RunMenu(Host host, Career career, Launcher launcher) {
    this.host = host;
    this.career = career;
    this.launcher = launcher;
    words = host.words();
  }

  String label() {
    Run run = career.run();
    return run == null
        ? words.text("stackmates.career.run")
        : words.text("stackmates.career.run.resume", run.wins() + 1, Run.MATCHES);
  }

  void open() {
    Run kept = career.run();
    Run run = kept != null ? kept : Run.begin((int) (Math.random() * Integer.MAX_VALUE));
    host.load(() -> show(run));
  }

  private void show(Run run) {
    List<Setup> matches = run.matches();
    List<Perk> offered = run.offered();
    Screen screen =
        host.screens()
            .open(
                words.text(
                    offered.isEmpty() ? "stackmates.career.run" : "stackmates.career.run.choose"),
                "roomy run");
    if (run.wins() == 0) {
      screen.text(words.text("stackmates.career.run.rules"));
    }
    addRoad(screen.body().div("road wide"), matches, run.wins());
    if (offered.isEmpty()) {
      screen.primary(
          words.text("stackmates.career.run.play", run.wins() + 1),
          () -> {
            career.keep(run);
            launcher.play(matches.get(run.wins()));
          });
    } else {
      addOffer(screen, run, offered);
    }
    for (Perk perk : run.held()) {
      Billing.addPerk(screen.body(), words, perk);
    }
    screen.button(words.text("stackmates.menus.back"), screen::close);
    screen
        .button(words.text("stackmates.career.run.abandon"), () -> confirmGivingUp(screen))
        .show(run.wins() > 0);
  }

  private void addRoad(El road, List<Setup> matches, int wins) {
    road.attr("data-tint", "flare");
    for (int number = 0; number < matches.size(); number++) {
      Billing billing = Billing.of(matches.get(number));
      El stop = road.div("leg").flag("passed", number < wins).flag("next", number == wins);
      new Icon(stop, "head").draw(number < wins ? "tick" : billing.rival().face.text());
      stop.div("").text(words.text(billing.rival().title()));
      stop.div("sentence").text(words.text(billing.arena()));
    }
  }

  private void addOffer(Screen screen, Run run, List<Perk> offered) {
    El tiles = screen.body().div("tiles");
    for (Perk perk : offered) {
      El tile =
          tiles.button(
              "button tile",
              "",
              () -> {
                career.keep(run.taking(perk));
                screen.close();
                open();
              });
      new Icon(tile, "head medal").draw(perk.icon().text());
      tile.div("").text(words.text(perk.title()));
      tile.div("sentence").text(words.text(perk.label().about()));
    }
  }

  private void confirmGivingUp(Screen under) {
    Screen screen = host.screens().open(words.text("stackmates.career.run.abandon"), "over");
    screen.primary(words.text("stackmates.menus.back"), screen::close);
    screen.button(
        words.text("stackmates.career.run.new"),
        () -> {
          career.keep(null);
          screen.close();
          under.close();
          open();
        });
  }

  void conclude(Screen results, Run run, boolean won) {
    boolean goesOn = won && !run.isComplete();
    results.text(
        words.text(
            goesOn
                ? "stackmates.career.run.onward"
                : won ? "stackmates.career.run.complete" : "stackmates.career.run.over",
            run.wins(),
            Run.MATCHES));
    El road = results.body().div("road wide");
    host.load(() -> addRoad(road, run.matches(), run.wins()));
    results.primary(
        words.text(goesOn ? "stackmates.career.run.choose" : "stackmates.career.run.new"),
        this::open);
  }
}
