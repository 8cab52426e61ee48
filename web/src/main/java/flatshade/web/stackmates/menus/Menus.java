package flatshade.web.stackmates.menus;

import flatshade.engine.play.Setup;
import flatshade.stackmates.hud.Verdict;
import flatshade.stackmates.match.Match;
import flatshade.stackmates.match.Seat;
import flatshade.stackmates.missions.Mission;
import flatshade.stackmates.pad.Recipe;
import flatshade.stackmates.tables.TeamColour;
import flatshade.web.dom.El;
import flatshade.web.screens.Screen;
import flatshade.web.shell.Host;
import flatshade.web.stackmates.controls.ControlList;
import flatshade.web.stackmates.controls.Orders;
import flatshade.web.stackmates.controls.Party;
import flatshade.web.stackmates.controls.PlayerActions;
import flatshade.web.stackmates.hud.Icon;

/** The way from one menu to the next, and the small menus themselves. */
public final class Menus {
  private static final String LESSON_KEY = "stackmates/lesson";
  private static final int CAMPAIGN_PLAYERS = 2;

  private final Host host;
  private final PlayerActions actions;
  private final Party party;
  private final Launcher launcher;
  private final CampaignMenu campaign;

  public Menus(Host host, PlayerActions actions, Party party, Launcher launcher) {
    this.host = host;
    this.actions = actions;
    this.party = party;
    this.launcher = launcher;
    campaign = new CampaignMenu(host, party, launcher);
  }

  /** Whether the lesson has been neither finished nor skipped on this device. */
  public boolean isNewcomer() {
    return host.store().read(LESSON_KEY) == null;
  }

  public void title() {
    Screen screen = host.screens().open("Stackmates", "title").live().onBack(() -> {});
    screen.primary("Play", alone(this::quickMatch));
    screen.button("Set up a match", alone(this::setUp));
    screen.button("Campaign", alone(this::campaign));
    screen.button(
        "Play together",
        () -> new JoinMenu(host, actions, party, Seat.MOST, TeamColour.ALL.size(), this::setUp));
    screen.button("Lesson", launcher::teach);
    screen.button("Settings", host::openSettings);
    if (host.canLeave()) {
      screen.button("All games", host::leave);
    }
  }

  private Runnable alone(Runnable action) {
    return () -> {
      party.clear();
      action.run();
    };
  }

  private void quickMatch() {
    launcher.play(new SetupMenu(host, party).setup());
  }

  private void setUp() {
    new SetupMenu(host, party).open(launcher);
  }

  private void campaign() {
    campaign.open(() -> new JoinMenu(host, actions, party, CAMPAIGN_PLAYERS, 1, this::campaign));
  }

  public void skipLesson() {
    host.store().write(LESSON_KEY, "seen");
    launcher.showTitle();
  }

  public void lessonLearnt() {
    host.store().write(LESSON_KEY, "seen");
    Screen screen = host.screens().open("You’re hired", "roomy over").onBack(launcher::showTitle);
    screen.text(
        "Flat shapes give weapons, and upright ones give people.\nBuild a crew, then wreck your rival’s base and knock out their team.");
    El shapes = screen.body().div("legend recipe-book");
    for (Recipe recipe : Orders.RECIPES) {
      El line = shapes.div("line");
      Icon.shape(line, recipe);
      line.div("").text(recipe.title());
    }
    screen.primary("Start a match", this::quickMatch);
    screen.button("Main menu", launcher::showTitle);
  }

  public void fillPause(Screen screen, boolean inLesson) {
    if (inLesson) {
      screen.button("Skip the lesson", this::skipLesson);
    } else {
      screen.button("Restart", launcher::playAgain);
      screen.button("Main menu", launcher::showTitle);
    }
    ControlList.addTo(screen, host, actions, party);
  }

  /** Holds a mission still until its briefing has been read. */
  public void brief(Mission mission) {
    Screen screen = host.screens().open(mission.title(), "briefing over");
    screen.text(String.join("\n", mission.briefing()));
    addNote(screen, "flag", "New: ", mission.introduces());
    addNote(screen, "star", "Medal: ", mission.medalText());
    screen.primary("Go!", screen::close);
  }

  private static void addNote(Screen screen, String icon, String label, String text) {
    El line = screen.body().div("note line wide").show(!text.isEmpty());
    new Icon(line, "medal").draw(icon);
    line.div("").text(label + text);
  }

  /** For players whose team is out while the match goes on. */
  public void knockedOut() {
    Screen screen = host.screens().open("You’re out", "over").live();
    screen.primary("Restart", launcher::playAgain);
    screen.button("Watch the rest", screen::close);
    screen.button("Main menu", launcher::showTitle);
  }

  /** Keeps the progress that a finished match made. */
  public void record(Match match, Setup setup) {
    campaign.record(match, setup);
  }

  public void results(Match match, Setup setup) {
    Screen screen =
        host.screens().open(Verdict.headline(match), "roomy over results").live().onBack(() -> {});
    ResultsMenu.fill(screen, match);
    if (match.mode() instanceof Mission played && played.won(match)) {
      boolean earned = played.medalMet(match);
      addNote(
          screen,
          earned ? "star" : "lock",
          earned ? "Medal earned: " : "Medal missed: ",
          played.medalText());
    }
    boolean mission = setup.has("mission");
    if (mission && Verdict.everyoneWon(match) && campaign.offerNext(screen, setup)) {
      screen.button("Play it again", launcher::playAgain);
    } else {
      screen.primary(mission ? "Play it again" : "Rematch", launcher::playAgain);
    }
    screen.button(
        mission ? "Campaign" : "Change the match", mission ? this::campaign : this::setUp);
    screen.button("Main menu", launcher::showTitle);
  }
}
