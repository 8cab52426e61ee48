package flatshade.web.stackmates;

import flatshade.engine.Names;
import flatshade.engine.math.Numbers;
import flatshade.engine.math.Rng;
import flatshade.engine.messages.Message;
import flatshade.engine.play.Command;
import flatshade.engine.play.Setup;
import flatshade.engine.world.World;
import flatshade.stackmates.Library;
import flatshade.stackmates.Stackmates;
import flatshade.stackmates.career.Wardrobe;
import flatshade.stackmates.content.Outfit;
import flatshade.stackmates.missions.Mission;
import flatshade.stackmates.present.hud.Lesson;
import flatshade.stackmates.present.hud.Verdict;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.state.Seat;
import flatshade.stackmates.state.Unit;
import flatshade.web.dom.PlainObject;
import flatshade.web.gl.QualityChoice;
import flatshade.web.lit.LitRenderer;
import flatshade.web.screens.Screen;
import flatshade.web.shell.App;
import flatshade.web.shell.Host;
import flatshade.web.shell.Parameter;
import flatshade.web.stackmates.controls.Party;
import flatshade.web.stackmates.controls.PlayerActions;
import flatshade.web.stackmates.menus.DailyMenu;
import flatshade.web.stackmates.menus.Launcher;
import flatshade.web.stackmates.menus.Menus;
import flatshade.web.stackmates.menus.OwnArenas;
import flatshade.web.stackmates.menus.Progress;
import flatshade.web.storage.OpenedWorlds;
import flatshade.web.storage.Option;
import flatshade.web.storage.Setting;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What is being played, and what comes next: the lesson, a match, or bots behind the title menu.
 */
public final class StackmatesApp implements App, Launcher {
  private static final Setup BACKDROP =
      Setup.EMPTY.with("teams", "normal,normal").with("start-size", 3);

  private static final List<Option> QUALITIES =
      Option.list("stackmates.settings.quality.", QualityChoice.IDS.toArray(new String[0]));

  /**
   * The last blow is seen to land, and a button still being mashed does not dismiss the results.
   */
  private static final double RESULTS_DELAY_SECONDS = 2;

  private final Host host;
  private final LitRenderer renderer;
  private final Setting quality;
  public final PlayerActions actions;
  public final Party party;
  public final Progress progress;
  public final Menus menus;
  private final Opener opener;
  private final Rng seeds;

  private Setup setup = Setup.EMPTY;
  private @Nullable World world;
  private @Nullable MatchDisplay display;
  private @Nullable Lesson lesson;
  private int appliedQuality;
  private boolean backdrop;
  private boolean outAnnounced;
  private double resultsIn;

  public StackmatesApp(Host host) {
    this.host = host;
    quality =
        host.settings().choice("quality", Message.of("stackmates.settings.quality"), QUALITIES, 0);
    host.settings().offerVoices(Message.of("stackmates.settings.voices"));
    appliedQuality = quality.index();
    // Before any world is read, so that shaders are compiled meanwhile.
    renderer = new LitRenderer(host.graphics(), wantedQuality());
    actions =
        new PlayerActions(
            host.controls(),
            host.settings()
                .toggle("toggle-fire", Message.of("stackmates.settings.toggle-fire"), false));
    int anySeed = (int) (Math.random() * Integer.MAX_VALUE);
    seeds = new Rng(host.setup().number("seed", anySeed, Integer.MIN_VALUE, Integer.MAX_VALUE));
    party = new Party(host.controls());
    progress = new Progress(host.store());
    menus = new Menus(host, actions, party, progress, this);
    opener = new Opener(host, this::beginOpened);
  }

  private String wantedQuality() {
    return host.setup().text("quality", quality.id());
  }

  @Override
  public void start(Setup parameters) {
    if (parameters.has("daily")) {
      Setup daily = DailyMenu.linkedBy(parameters);
      DailyMenu.greet(
          host, daily, begin(daily, Library.worldFor(daily)).match.lineup.perks().all());
    } else if (!parameters.has("menu")) {
      opener.start(parameters);
    } else if (Names.same(parameters.text("menu", ""), "play") && menus.isNewcomer()) {
      teach();
    } else {
      showTitle();
    }
  }

  @Override
  public void open(String name, byte[] bytes, boolean edit) {
    boolean carriesOn = edit && display != null && !backdrop && lesson == null;
    opener.beginFile(
        carriesOn ? setup.with("at", playersPlace()) : host.setup().with("replay", ""),
        name,
        bytes);
    setup = setup.with("at", "");
    keepOpened(name);
    if (!edit) {
      brief();
    }
  }

  @Override
  public void openLink(String name, byte[] bytes) {
    opener.beginFetched(host.setup(), name, bytes);
    keepOpened(name);
    Mission mission = mission();
    if (mission != null && !mission.briefing().isEmpty()) {
      List<String> lines = new ArrayList<>();
      for (String line : mission.briefing()) {
        lines.add(host.words().sentence(line));
      }
      host.notices().also(String.join(" ", lines));
    }
  }

  private void keepOpened(String name) {
    if (display != null) {
      int teams = mission() == null ? display.match.arena.homes().size() : OpenedWorlds.MISSION;
      OwnArenas.choose(host, host.sharing().keep(name, teams));
    }
  }

  @Override
  public List<Parameter> parameters(Setup page) {
    return Opener.parameters(page, mission() != null);
  }

  @Override
  public boolean hasPlayer() {
    return display != null && !display.match.seats.isEmpty();
  }

  private @Nullable Mission mission() {
    return display != null && display.match.mode() instanceof Mission mission ? mission : null;
  }

  private void brief() {
    Mission mission = mission();
    if (mission != null) {
      menus.brief(mission);
    }
  }

  /** As a setup's {@code at}; empty if the first player has no unit. */
  private String playersPlace() {
    Unit unit =
        display == null || display.match.seats.isEmpty() ? null : display.match.seats.get(0).unit;
    return unit == null
        ? ""
        : Numbers.format(unit.x, 2)
            + ","
            + Numbers.format(unit.y, 2)
            + ","
            + Numbers.format(unit.z, 2);
  }

  @Override
  public void play(Setup chosen) {
    Setup seeded = reseeded(chosen);
    host.load(
        () -> {
          opener.beginChosen(seeded);
          brief();
        });
  }

  @Override
  public void playAgain() {
    World same = world;
    if (same != null) {
      host.load(() -> begin(reseeded(setup), same));
    }
  }

  @Override
  public void teach() {
    host.load(this::beginLesson);
  }

  private void beginLesson() {
    party.clear();
    MatchDisplay taught = begin(Lesson.SETUP, Library.worldFor(Lesson.SETUP));
    lesson = new Lesson(taught.match);
    taught.teach(lesson, menus::skipLesson);
  }

  @Override
  public void showTitle() {
    showBackdrop(menus::title);
  }

  /** Has bots play behind a menu. */
  public void showBackdrop(Runnable menu) {
    host.load(() -> beginBackdrop(menu));
  }

  private void beginBackdrop(Runnable menu) {
    World arena = Library.worldFor(BACKDROP);
    host.play(new Backdrop(() -> nextBackdrop(arena)));
    host.notices().unpin();
    menu.run();
  }

  private Stackmates nextBackdrop(World arena) {
    Setup seeded = reseeded(BACKDROP);
    Stackmates game = Stackmates.start(seeded, arena);
    show(game, seeded, arena).mute();
    backdrop = true;
    return game;
  }

  private void beginOpened(Setup newSetup, World newWorld, String text) {
    begin(newSetup, newWorld);
    if (!text.isEmpty()) {
      host.sharing().cameFromText(text);
    }
  }

  /** Changes nothing if the setup or the world is refused. */
  private MatchDisplay begin(Setup newSetup, World newWorld) {
    Stackmates game = Stackmates.start(newSetup, newWorld);
    MatchDisplay started = show(game, newSetup, newWorld);
    host.play(game);
    host.notices().unpin();
    return started;
  }

  private MatchDisplay show(Stackmates game, Setup newSetup, World newWorld) {
    host.speakFor(newWorld);
    MatchDisplay started = display(game.match(), game.match().seats, newSetup);
    setup = newSetup;
    world = newWorld;
    host.sharing()
        .playing(newWorld, game.mission() == null ? "stackmates/arenas/" : "stackmates/missions/");
    display = started;
    lesson = null;
    backdrop = false;
    outAnnounced = false;
    resultsIn = 0;
    return started;
  }

  /** Puts a match on screen, for the people in some of its seats. */
  public MatchDisplay display(Match match, List<Seat> seats, Setup of) {
    String look = seats.isEmpty() || of.has("replay") ? "" : progress.career.look();
    Outfit outfit = look.isEmpty() ? null : new Wardrobe().outfit(look);
    MatchDisplay made =
        new MatchDisplay(
            host,
            actions,
            match,
            seats,
            party.devices(seats.size()),
            of.has("replay") ? Progress.unkept() : progress.book(),
            progress.tips());
    if (outfit != null) {
      made.view.dress(seats.get(0).index, outfit);
    }
    return made;
  }

  private Setup reseeded(Setup old) {
    return old.has("daily") || old.has("run") ? old : old.with("seed", seeds.nextInt());
  }

  @Override
  public List<Command> commands() {
    return display == null ? List.of() : display.commands();
  }

  @Override
  public void ticked() {
    if (display == null) {
      return;
    }
    display.ticked();
    if (lesson != null && !lesson.finished()) {
      lesson.tick();
      display.point(lesson);
      if (lesson.finished()) {
        menus.lessonLearnt();
      }
    } else if (!outAnnounced && Verdict.everyoneIsOut(display.match)) {
      outAnnounced = true;
      resultsIn = RESULTS_DELAY_SECONDS;
    }
  }

  @Override
  public void ended() {
    if (display != null) {
      host.screens().closeAll();
      display.announce(host.words().text(Verdict.headline(display.match)));
      menus.record(display.match, setup);
      resultsIn = RESULTS_DELAY_SECONDS;
    }
  }

  @Override
  public void draw(double seconds, double blend) {
    if (display == null) {
      return;
    }
    draw(display, seconds, blend);
    if (resultsIn > 0 && (resultsIn -= seconds) <= 0) {
      Match match = display.match;
      if (match.ended) {
        menus.results(match, setup);
      } else {
        menus.knockedOut();
      }
    }
  }

  public void draw(MatchDisplay shown, double seconds, double blend) {
    if (appliedQuality != quality.index()) {
      appliedQuality = quality.index();
      renderer.quality(wantedQuality());
    }
    shown.draw(renderer, seconds, blend);
  }

  @Override
  public void graphicsRestored() {
    renderer.restore();
  }

  @Override
  public void describe(PlainObject state) {
    if (display != null) {
      StateReport.fill(state, display.match, display.match.seats);
      state.put("lesson", lesson == null ? "" : lesson.step().name());
    }
  }

  @Override
  public void fillPauseScreen(Screen screen) {
    if (!backdrop) {
      menus.fillPause(screen, lesson != null);
    }
  }
}
