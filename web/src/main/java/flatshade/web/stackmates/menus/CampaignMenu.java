package flatshade.web.stackmates.menus;

import flatshade.engine.messages.Message;
import flatshade.engine.play.Setup;
import flatshade.stackmates.Library;
import flatshade.stackmates.missions.Mission;
import flatshade.stackmates.missions.MissionRecord;
import flatshade.stackmates.present.hud.Verdict;
import flatshade.stackmates.rules.Match;
import flatshade.web.dom.El;
import flatshade.web.screens.Screen;
import flatshade.web.shell.Host;
import flatshade.web.stackmates.controls.Party;
import flatshade.web.stackmates.hud.Icon;
import flatshade.web.storage.Option;
import java.util.List;

/**
 * The missions, and the player's progress through them. Each mission's record is stored by itself.
 */
final class CampaignMenu {
  /** So many unbeaten missions are open at once, so that one hard one does not bar the way. */
  private static final int OPEN_AHEAD = 2;

  private final Host host;
  private final Party party;
  private final Launcher launcher;
  private final Choice difficulty;

  CampaignMenu(Host host, Party party, Launcher launcher) {
    this.host = host;
    this.party = party;
    this.launcher = launcher;
    difficulty =
        new Choice(
            host,
            "difficulty",
            Message.of("stackmates.settings.difficulty"),
            Option.list("stackmates.settings.tier.", "normal", "hard", "easy"));
  }

  void open(Runnable changePlayers) {
    Screen screen = host.screens().open(host.words().text("stackmates.menus.campaign"), "roomy");
    El tiles = screen.body().div("tiles");
    int unbeaten = 0;
    int number = 0;
    for (Library.Entry mission : Library.missions()) {
      MissionRecord best = MissionRecord.read(host.store().read(key(mission.id())));
      unbeaten += best.won() ? 0 : 1;
      boolean open = best.won() || unbeaten <= OPEN_AHEAD;
      Runnable start = () -> launcher.play(setup(mission.id()));
      El tile = !best.won() && unbeaten == 1 ? screen.primary("", start) : screen.button("", start);
      tiles.node().appendChild(tile.flag("tile", true).node());
      tile.div("").text(host.words().text("stackmates.menus.mission", ++number, mission.title()));
      describe(tile.div("line sentence"), best, open);
      if (!open) {
        tile.attr("disabled", "");
      }
    }
    difficulty.addTo(screen, () -> {});
    screen.button(
        host.words()
            .text(
                party.members().size() > 1
                    ? "stackmates.menus.two-players"
                    : "stackmates.menus.add-player"),
        () -> {
          screen.close();
          changePlayers.run();
        });
    screen.button(host.words().text("stackmates.menus.back"), screen::close);
  }

  private void describe(El line, MissionRecord best, boolean open) {
    new Icon(line, best.medal() ? "medal" : "")
        .draw(best.medal() ? "star" : best.won() ? "tick" : open ? "flag" : "lock");
    Message beaten =
        best.won()
            ? SetupMenu.TIERS.get(best.difficulty()).label()
            : Message.of(open ? "stackmates.menus.new" : "stackmates.menus.locked");
    line.div("")
        .text(
            host.words()
                .text(best.medal() ? Message.of("stackmates.menus.with-medal", beaten) : beaten));
  }

  private Setup setup(String mission) {
    return Setup.EMPTY
        .with("mission", mission)
        .with("difficulty", difficulty.id())
        .with("teams", party.people(0));
  }

  /** Keeps a win, unless it was a replay's. */
  void record(Match match, Setup setup) {
    if (setup.has("mission") && !setup.has("replay") && Verdict.everyoneWon(match)) {
      boolean medal = match.mode() instanceof Mission mission && mission.medalMet(match);
      List<String> tiers = MissionRecord.DIFFICULTIES;
      MissionRecord win =
          new MissionRecord(tiers.indexOf(setup.choice("difficulty", "normal", tiers)), medal);
      host.store().update(key(missionOf(setup)), win::addTo);
    }
  }

  /** Adds a button for the mission after one that was won, and says whether there is one. */
  boolean offerNext(Screen screen, Setup won) {
    List<String> ids = Library.ids(Library.missions());
    int next = ids.indexOf(missionOf(won)) + 1;
    if (next < ids.size()) {
      screen.primary(
          host.words().text("stackmates.menus.next-mission"),
          () -> launcher.play(won.with("mission", ids.get(next))));
    }
    return next < ids.size();
  }

  private static String missionOf(Setup setup) {
    return setup.choice("mission", "", Library.ids(Library.missions()));
  }

  private static String key(String mission) {
    return "stackmates/campaign/" + mission;
  }
}
