package flatshade.web.stackmates.menus;

import flatshade.engine.messages.Messages;
import flatshade.engine.play.Setup;
import flatshade.stackmates.content.TeamColour;
import flatshade.stackmates.missions.Mission;
import flatshade.stackmates.pad.Recipe;
import flatshade.stackmates.present.hud.Readings;
import flatshade.stackmates.present.hud.Verdict;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.state.Seat;
import flatshade.web.dom.El;
import flatshade.web.screens.Screen;
import flatshade.web.shell.Host;
import flatshade.web.stackmates.controls.ControlList;
import flatshade.web.stackmates.controls.Orders;
import flatshade.web.stackmates.controls.Party;
import flatshade.web.stackmates.controls.PlayerActions;
import flatshade.web.stackmates.hud.Icon;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The way from one menu to the next, and the small menus themselves. */
public final class Menus {
  private static final String LESSON_KEY = "stackmates/lesson";
  private static final int CAMPAIGN_PLAYERS = 2;

  private final Host host;
  private final Messages words;
  private final PlayerActions actions;
  private final Party party;
  private final Progress progress;
  private final Launcher launcher;
  private final CampaignMenu campaign;
  private final HoldOutBests bests;
  private final RunMenu run;
  private final DailyMenu daily;

  /** Of the last match, if this page had a player in it. */
  private Career.@Nullable Outcome outcome;

  public Menus(
      Host host, PlayerActions actions, Party party, Progress progress, Launcher launcher) {
    this.progress = progress;
    this.host = host;
    words = host.words();
    bests = new HoldOutBests(host.store());
    this.actions = actions;
    this.party = party;
    this.launcher = launcher;
    run = new RunMenu(host, progress.career, launcher);
    daily = new DailyMenu(host, progress.career, launcher);
    campaign = new CampaignMenu(host, party, launcher);
  }

  /** Whether the lesson has been neither finished nor skipped on this device. */
  public boolean isNewcomer() {
    return host.store().read(LESSON_KEY) == null;
  }

  public void title() {
    Screen screen =
        host.screens().open(words.text("stackmates.menus.title"), "title").live().onBack(() -> {});
    El next = screen.body().div("quote line wide");
    screen.primary(words.text("stackmates.menus.play"), alone(this::quickMatch));
    screen.button(words.text("stackmates.menus.set-up"), alone(this::setUp));
    screen.button(words.text("stackmates.menus.campaign"), alone(this::campaign));
    screen.button(
        words.text("stackmates.menus.together"),
        () -> new JoinMenu(host, actions, party, Seat.MOST, TeamColour.ALL.size(), this::setUp));
    screen
        .button(words.text("stackmates.menus.online"), host.sharing()::goOnline)
        .show(host.sharing().canGoOnline());
    screen.button(words.text("stackmates.menus.rivals"), alone(() -> ladder().open()));
    El runs = screen.button("", alone(run::open));
    screen.button(words.text("stackmates.career.daily"), alone(daily::open));
    screen.button(words.text("stackmates.menus.book"), this::book);
    screen.button(words.text("stackmates.career.wardrobe"), this::wardrobe);
    screen.button(words.text("stackmates.menus.lesson"), launcher::teach);
    screen.button(words.text("stackmates.menus.settings"), host::openSettings);
    screen.onReveal(
        () -> {
          ladder().introduceNext(next.clear());
          runs.text(run.label());
        });
    if (host.canLeave()) {
      screen.button(words.text("stackmates.menus.leave"), host::leave);
    }
  }

  private Runnable alone(Runnable action) {
    return () -> {
      party.clear();
      action.run();
    };
  }

  private void quickMatch() {
    ladder().playNext();
  }

  private LadderMenu ladder() {
    return new LadderMenu(host, progress, launcher);
  }

  public void wardrobe() {
    host.load(() -> new WardrobeMenu(host, progress.career).open());
  }

  private void book() {
    host.load(() -> new BookMenu(host, progress).open());
  }

  public void setUp() {
    new SetupMenu(host, party).open(launcher);
  }

  public void campaign() {
    host.load(
        () ->
            campaign.open(
                () -> new JoinMenu(host, actions, party, CAMPAIGN_PLAYERS, 1, this::campaign)));
  }

  /** Asks first, since a stray tap or shot can land on the lesson's button. */
  public void skipLesson() {
    Screen screen = host.screens().open(words.text("stackmates.menus.skip-question"), "over");
    screen.text(words.text("stackmates.menus.skip-comfort"));
    screen.primary(words.text("stackmates.menus.keep-learning"), screen::close);
    screen.button(words.text("stackmates.menus.skip"), this::leaveLesson);
  }

  private void leaveLesson() {
    host.store().write(LESSON_KEY, "seen");
    launcher.showTitle();
  }

  public void lessonLearnt() {
    host.store().write(LESSON_KEY, "seen");
    Screen screen =
        host.screens()
            .open(words.text("stackmates.menus.hired"), "roomy over")
            .onBack(launcher::showTitle);
    screen.text(words.text("stackmates.menus.shapes"));
    screen.text(words.text("stackmates.menus.aim"));
    El shapes = screen.body().div("legend recipe-book");
    for (Recipe recipe : Orders.RECIPES) {
      El line = shapes.div("line");
      Icon.shape(line, recipe);
      line.div("").text(words.text(recipe.title()));
    }
    screen.primary(words.text("stackmates.menus.first-match"), this::quickMatch);
    screen.button(words.text("stackmates.menus.main"), launcher::showTitle);
  }

  public void fillPause(Screen screen, boolean inLesson) {
    if (inLesson) {
      screen.button(words.text("stackmates.menus.skip"), this::leaveLesson);
    } else {
      screen.button(words.text("stackmates.menus.restart"), launcher::playAgain);
      screen.button(words.text("stackmates.menus.book"), this::book);
      screen.button(words.text("stackmates.menus.main"), launcher::showTitle);
    }
    ControlList.addTo(screen, host, actions, party);
  }

  /** Holds a mission still until its briefing has been read. */
  public void brief(Mission mission) {
    Screen screen = host.screens().open(words.text(mission.title()), "briefing over");
    List<String> lines = new ArrayList<>();
    for (String line : mission.briefing()) {
      lines.add(words.sentence(line));
    }
    screen.text(String.join("\n", lines));
    addNote(screen, "flag", "stackmates.menus.introduces", mission.introduces());
    addNote(screen, "star", "stackmates.menus.medal", mission.medalText());
    screen.primary(words.text("stackmates.menus.go"), screen::close);
  }

  private void addNote(Screen screen, String icon, String id, String text) {
    El line = screen.body().div("note line wide").show(!text.isEmpty());
    new Icon(line, "medal").draw(icon);
    line.div("").text(words.text(id, words.sentence(text)));
  }

  /** For players whose team is out while the match goes on. */
  public void knockedOut() {
    Screen screen = host.screens().open(words.text("stackmates.menus.out"), "over").live();
    screen.primary(words.text("stackmates.menus.restart"), launcher::playAgain);
    screen.button(words.text("stackmates.menus.watch"), screen::close);
    screen.button(words.text("stackmates.menus.main"), launcher::showTitle);
  }

  /** Keeps a mission that was won with others, which says nothing of the ladder. */
  public void recordMission(Match match, Setup setup) {
    campaign.record(match, setup);
  }

  /** Counts a finished match for the first of the seats that were played on this page. */
  public void recordCareer(Match match, List<Seat> seats, Setup setup) {
    outcome = seats.isEmpty() ? null : progress.career.record(match, seats.get(0).team, setup);
  }

  /** Adds what the last match earned, and what is next. */
  public void addRewards(Screen screen) {
    Career.Outcome latest = outcome;
    if (latest != null) {
      El rewards = screen.body().div("awards rewards");
      host.load(() -> new WardrobeMenu(host, progress.career).conclude(rewards, latest));
    }
  }

  /** Keeps the progress that a finished match made. */
  public void record(Match match, Setup setup) {
    campaign.record(match, setup);
    bests.record(match, setup.has("replay"));
    if (!setup.has("replay")) {
      progress.ladder().record(match);
    }
    recordCareer(match, setup.has("replay") ? List.of() : match.seats, setup);
  }

  /** Adds a button for the mission after one that was won, and says whether there is one. */
  public boolean offerNextMission(Screen screen, Match match, Setup setup) {
    return setup.has("mission") && Verdict.everyoneWon(match) && campaign.offerNext(screen, setup);
  }

  /** What the match advanced comes before its figures, which a small screen has to scroll to. */
  public void results(Match match, Setup setup) {
    Screen screen =
        host.screens()
            .open(words.text(Verdict.headline(match)), "roomy over results")
            .live()
            .onBack(() -> {});
    ladder().quote(screen, match);
    ResultsMenu.addVerdict(screen, words, match);
    addRecords(screen, match);
    Career.Outcome latest = outcome;
    if (latest != null && latest.run() != null) {
      run.conclude(screen, latest.run(), latest.won());
    } else if (latest != null && setup.has("daily")) {
      daily.conclude(screen, setup, latest);
    } else {
      offerAnother(screen, match, setup);
    }
    addRewards(screen);
    ResultsMenu.addFigures(screen, words, match);
    screen.button(words.text("stackmates.menus.main"), launcher::showTitle);
  }

  private void addRecords(Screen screen, Match match) {
    String best = words.text(bests.latest());
    if (!best.isEmpty()) {
      screen.text(best);
    }
    if (match.mode() instanceof Mission played && played.won(match)) {
      boolean earned = played.medalMet(match);
      addNote(
          screen,
          earned ? "star" : "lock",
          earned ? "stackmates.menus.medal-earned" : "stackmates.menus.medal-missed",
          played.medalText());
      campaign.conclude(screen, played);
    }
    Career.Outcome latest = outcome;
    if (latest != null && latest.won() && latest.seconds() > 0) {
      boolean quickest = latest.oldBest() == 0 || latest.seconds() < latest.oldBest();
      screen.text(
          words.text(
              quickest ? "stackmates.career.best-time.new" : "stackmates.career.best-time",
              Readings.minutes(quickest ? latest.seconds() : latest.oldBest())));
    }
  }

  private void offerAnother(Screen screen, Match match, Setup setup) {
    boolean mission = setup.has("mission");
    if (offerNextMission(screen, match, setup)) {
      screen.button(words.text("stackmates.menus.again"), launcher::playAgain);
    } else if (ladder().offerNext(screen, match)) {
      screen.button(words.text("stackmates.menus.rematch"), launcher::playAgain);
    } else {
      screen.primary(
          mission ? words.text("stackmates.menus.again") : words.text("stackmates.menus.rematch"),
          launcher::playAgain);
    }
    screen.button(
        mission ? words.text("stackmates.menus.campaign") : words.text("stackmates.menus.change"),
        mission ? this::campaign : this::setUp);
  }
}
