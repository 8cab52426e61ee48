package flatshade.web.stackmates.menus;

import flatshade.engine.messages.Message;
import flatshade.engine.messages.Messages;
import flatshade.engine.play.Setup;
import flatshade.stackmates.Campaign;
import flatshade.stackmates.Library;
import flatshade.stackmates.missions.Mission;
import flatshade.stackmates.missions.MissionRecord;
import flatshade.stackmates.present.hud.Readings;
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
  /** The foot of a sheet fades out over this height. */
  private static final int FADE_PIXELS = 8;

  private final Host host;
  private final Party party;
  private final Launcher launcher;
  private final Choice difficulty;

  /**
   * What the latest match did to its mission's best time; nothing unless it was a win that is kept.
   */
  private Message timeNote = Message.NONE;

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
    Campaign campaign = new Campaign(id -> host.store().read(key(id)));
    Messages words = host.words();
    Screen screen = host.screens().open(words.text("stackmates.menus.campaign"), "roomy campaign");
    screen.text(
        words.text(
            "stackmates.menus.campaign.tally",
            campaign.wins(),
            Library.missions().size(),
            campaign.medals()));
    int number = 0;
    for (Campaign.Chapter chapter : campaign.chapters) {
      boolean reached = false;
      El card = screen.body().div("chapter");
      card.add("h3", "").text(words.text(chapter.title()));
      card.div("sentence").text(words.text(chapter.story()));
      El map = card.div("map").variable("--chapter", campaign.chapters.indexOf(chapter));
      for (Library.Entry mission : chapter.missions()) {
        reached |= campaign.isOpen(mission.id());
        El stop = addStop(map, campaign, mission, ++number);
        if (mission.id().equals(campaign.next())) {
          screen.startAt(stop.flag("next", true));
          screen.onReveal(() -> scrollTo(screen.body(), card));
        }
      }
      card.flag("locked", !reached);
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

  private El addStop(El map, Campaign campaign, Library.Entry mission, int number) {
    Messages words = host.words();
    MissionRecord best = campaign.best(mission.id());
    El stop = map.button("stop", "", () -> launcher.play(setup(mission.id())));
    stop.flag("won", best.won()).flag("starred", best.medal());
    stop.div("number").text(number);
    El label = stop.div("label");
    label.div("").text(words.text(Message.verbatim(mission.title())));
    if (best.won()) {
      Message level = SetupMenu.TIERS.get(best.difficulty()).label();
      Message timed =
          best.seconds() == 0
              ? level
              : Message.of("stackmates.menus.verdict", level, Readings.minutes(best.seconds()));
      label.div("best").text(words.text(timed));
    }
    if (best.medal()) {
      El medal = stop.div("medal").attr("role", "img");
      new Icon(medal.attr("aria-label", words.text("stackmates.menus.with-medal")), "")
          .draw("star");
    }
    return campaign.isOpen(mission.id()) ? stop : stop.attr("disabled", "");
  }

  /** Scrolls the sheet alone, and no further than it must. */
  private static void scrollTo(El sheet, El card) {
    int hidden =
        card.node().getBoundingClientRect().getBottom()
            - sheet.node().getBoundingClientRect().getBottom();
    sheet.node().setScrollTop(sheet.node().getScrollTop() + Math.max(0, hidden + FADE_PIXELS));
  }

  private Setup setup(String mission) {
    return Setup.EMPTY
        .with("mission", mission)
        .with("difficulty", difficulty.id())
        .with("teams", party.people(0));
  }

  /** Keeps a win, unless it was a replay's. */
  void record(Match match, Setup setup) {
    timeNote = Message.NONE;
    if (match.mode() instanceof Mission mission
        && setup.has("mission")
        && !setup.has("replay")
        && Verdict.everyoneWon(match)) {
      int tier = mission.difficulty().ordinal();
      int seconds = Math.max(1, match.ticks / Match.TICKS_PER_SECOND);
      MissionRecord win = new MissionRecord(tier, mission.medalMet(match), seconds, false);
      String key = key(missionOf(setup));
      MissionRecord before = MissionRecord.read(host.store().read(key));
      if (win.outdoes(before)) {
        timeNote = Message.of("stackmates.menus.new-best", Readings.minutes(seconds));
      } else if (tier == before.difficulty()) {
        timeNote = Message.of("stackmates.menus.best", Readings.minutes(before.seconds()));
      }
      host.store().update(key, win::addTo);
    }
  }

  /** Adds the best time, and how the story goes on, to the results of a mission that was won. */
  void conclude(Screen screen, Mission mission) {
    if (!timeNote.equals(Message.NONE)) {
      screen.body().div("note line wide").text(host.words().text(timeNote));
    }
    for (String line : mission.debriefing()) {
      screen.text(host.words().text(Message.verbatim(line))).flag("story", true);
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
