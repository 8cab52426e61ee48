package flatshade.web.editor.work;

import flatshade.engine.check.Finding;
import flatshade.engine.world.Point;
import flatshade.web.editor.page.Note;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Findings and bots' games, as the notes that pass from a worker to the page. */
final class Wire {
  private Wire() {}

  static Note ofFindings(List<Finding> findings) {
    Note note = Note.empty();
    for (Finding finding : findings) {
      Note item =
          note.append("findings").with("error", finding.error()).with("line", finding.line());
      item.with("cause", finding.cause())
          .with("message", finding.message())
          .with("area", finding.area());
      addPoint(item, "place", finding.place());
      addPoint(item, "reached", finding.reached());
    }
    return note;
  }

  static List<Finding> findings(Note note) {
    List<Finding> findings = new ArrayList<>();
    for (Note item : Note.list(note, "findings")) {
      findings.add(
          new Finding(
              item.is("error"),
              item.whole("line"),
              item.text("cause"),
              item.text("message"),
              item.whole("area"),
              point(item, "place"),
              point(item, "reached")));
    }
    return findings;
  }

  static Note ofGame(BotTrial.Game game) {
    Note note =
        Note.empty()
            .with("seconds", game.seconds())
            .with("verdict", game.verdict())
            .with("stuckShare", game.stuckShare());
    game.winners().forEach(seat -> note.append("winners").with("seat", seat));
    game.stuck().forEach(point -> addPoint(note, "stuck", point));
    game.falls().forEach(point -> addPoint(note, "falls", point));
    for (BotTrial.Walk walk : game.walks()) {
      Note item = note.append("walks").with("seat", walk.seat());
      walk.points().forEach(point -> addPoint(item, "points", point));
    }
    return note;
  }

  static BotTrial.Game game(Note note) {
    List<Integer> winners = new ArrayList<>();
    Note.list(note, "winners").forEach(item -> winners.add(item.whole("seat")));
    List<BotTrial.Walk> walks = new ArrayList<>();
    Note.list(note, "walks")
        .forEach(item -> walks.add(new BotTrial.Walk(item.whole("seat"), points(item, "points"))));
    return new BotTrial.Game(
        winners,
        note.whole("seconds"),
        note.text("verdict"),
        note.number("stuckShare"),
        walks,
        points(note, "stuck"),
        points(note, "falls"));
  }

  private static void addPoint(Note note, String name, @Nullable Point point) {
    if (point != null) {
      note.append(name).with("x", point.x()).with("y", point.y()).with("z", point.z());
    }
  }

  private static @Nullable Point point(Note note, String name) {
    return note.is(name) ? points(note, name).get(0) : null;
  }

  private static List<Point> points(Note note, String name) {
    List<Point> points = new ArrayList<>();
    Note.list(note, name)
        .forEach(item -> points.add(new Point(item.whole("x"), item.whole("y"), item.whole("z"))));
    return points;
  }
}
