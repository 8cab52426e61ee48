package flatshade.web.editor.work;

import flatshade.engine.Names;
import flatshade.engine.math.Numbers;
import flatshade.engine.world.Rgb;
import flatshade.engine.world.World;
import flatshade.stackmates.content.TeamColour;
import flatshade.stackmates.modes.Modes;
import flatshade.stackmates.present.hud.Readings;
import flatshade.stackmates.present.models.Livery;
import flatshade.web.dom.El;
import flatshade.web.dom.PlainObject;
import flatshade.web.editor.document.Heading;
import flatshade.web.editor.page.Dom;
import flatshade.web.editor.page.English;
import flatshade.web.editor.page.Panel;
import flatshade.web.editor.page.PanelHost;
import flatshade.web.editor.seam.Trace;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Lets bots play the arena or mission, and shows who won and where they went. */
public final class BotsPanel implements Panel {
  private static final int GAMES = 8;
  private static final int STUCK_COLOUR = 0xFF2D55;
  private static final int FALL_COLOUR = 0xFFFFFF;

  private final PanelHost host;
  private final JobRunner runner;
  private final El seats;
  private final El mode;
  private final El skill;
  private final El start;
  private final El progress;
  private final El results;
  private final List<BotTrial.Game> games = new ArrayList<>();
  private int teams;
  private int area;
  private int played = -1;
  private String problem = "";

  public BotsPanel(PanelHost host) {
    this.host = host;
    runner = new JobRunner(host.page(), this::hear);
    El box = Dom.part("bots");
    box.add("h3", "").text("Let bots play it");
    El blanks = box.div("blanks");
    skill = addChoice(blanks, "Skill", List.of("hard", "normal", "easy"));
    seats = addChoice(blanks, "Teams", List.of("2", "3", "4"));
    mode = addChoice(blanks, "Mode", Modes.ids());
    El line = box.div("line");
    start = line.add("button", "primary").onClick(this::startOrStop);
    line.button("", "Clear", this::clear);
    progress = box.add("p", "aside").attr("role", "status");
    results = box.div("");
  }

  private static El addChoice(El blanks, String label, List<String> ids) {
    El blank = blanks.add("label", "blank " + Names.fold(label));
    blank.add("span", "").text(label);
    El select = blank.add("select", "");
    ids.forEach(id -> Dom.addOption(select, id, English.capitalised(id)));
    return select;
  }

  @Override
  public void refresh() {
    Dom.enable(seats, !isMission());
    Dom.enable(mode, !isMission());
    start.text(runner.isBusy() ? "Stop" : "Play " + GAMES + " games");
    if (runner.isBusy()) {
      progress.text("Playing game " + (games.size() + 1) + " of " + GAMES + "…");
    } else if (!games.isEmpty() && played != host.document().revision()) {
      progress.text("These games were played before your last change.");
    } else if (games.isEmpty() && problem.isEmpty()) {
      progress.text(
          "Equal bots show whether a seat is favoured, which ways are used, and where units stick.");
    } else {
      progress.text(problem);
    }
  }

  public void clear() {
    runner.stop();
    games.clear();
    problem = "";
    results.clear();
    host.withView(view -> view.trace("bots", List.of()));
  }

  private boolean isMission() {
    World world = host.document().world();
    return world != null && Heading.isMission(world);
  }

  private void startOrStop() {
    if (runner.isBusy()) {
      runner.stop();
      return;
    }
    clear();
    played = host.document().revision();
    teams = isMission() ? 1 : Integer.parseInt(Dom.value(seats));
    host.withView(view -> area = view.area());
    PlainObject job =
        PlainObject.empty()
            .put("kind", Jobs.TRIAL)
            .put("text", host.document().text())
            .put("games", GAMES);
    job.put("teams", String.join(",", Collections.nCopies(teams, Dom.value(skill))));
    runner.start(job.put("mode", isMission() ? "" : Dom.value(mode)));
  }

  private void hear(PlainObject note) {
    problem = note.text("problem");
    if (problem.isEmpty()) {
      games.add(JobResults.game(note));
      showWins();
      showWays();
    }
  }

  private void showWins() {
    results.clear().add("h3", "").text(teams == 1 ? "Missions won" : "Wins by seat");
    int undecided = games.size();
    for (int seat = 0; seat < teams; seat++) {
      int wins = 0;
      for (BotTrial.Game game : games) {
        wins += game.winners().contains(seat) ? 1 : 0;
      }
      undecided -= wins;
      addBar(
          teams == 1 ? "Won" : (seat + 1) + " " + TeamColour.ALL.get(seat).title(),
          colour(seat),
          wins);
    }
    if (undecided > 0) {
      addBar(teams == 1 ? "Lost" : "Drawn", 0x9C93CC, undecided);
    }
    results.add("h3", "").text("How they ended");
    for (BotTrial.Game game : games) {

      results.div("").text(Readings.minutes(game.seconds()) + " · " + game.verdict());
    }
  }

  private void addBar(String label, int colour, int count) {
    El row = results.div("seat");
    row.add("span", "").text(label);
    row.add("i", "")
        .style("background", Rgb.text(colour))
        .variable("--share", (double) count / games.size());
    row.add("b", "").text(count);
  }

  private void showWays() {
    List<Trace> traces = new ArrayList<>();
    games
        .get(games.size() - 1)
        .walks()
        .forEach(walk -> traces.add(new Trace(area, colour(walk.seat()), walk.points())));
    int stuck = 0;
    int falls = 0;
    double share = 0;
    for (BotTrial.Game game : games) {
      game.stuck().forEach(point -> traces.add(new Trace(area, STUCK_COLOUR, List.of(point))));
      game.falls().forEach(point -> traces.add(new Trace(area, FALL_COLOUR, List.of(point))));
      stuck += game.stuck().size();
      falls += game.falls().size();
      share += game.stuckShare() / games.size();
    }
    results.add("h3", "").text("On the map");
    results.div("").text("Lines: where each team walked in the last game");
    results
        .div("")
        .text(
            "Red pins: stuck "
                + English.counted(stuck, "time")
                + ", for "
                + Numbers.format(share * 100, 1)
                + "% of their time");
    results.div("").text("White pins: fell in " + English.counted(falls, "time"));
    host.withView(view -> view.trace("bots", traces));
  }

  private static int colour(int seat) {
    return Livery.values()[seat].main;
  }
}
