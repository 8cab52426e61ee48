package flatshade.web.editor.work;

import flatshade.engine.check.Finding;
import flatshade.engine.world.Point;
import flatshade.web.dom.Lists;
import flatshade.web.dom.PlainObject;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Findings and bots' games, as the notes that pass from a worker to the page. */
final class JobResults {
  private JobResults() {}

  static PlainObject ofFindings(List<Finding> findings) {
    PlainObject note = PlainObject.empty();
    for (Finding finding : findings) {
      PlainObject item =
          note.append("findings").put("error", finding.error()).put("line", finding.line());
      item.put("cause", finding.cause())
          .put("message", finding.message())
          .put("area", finding.area());
      addPoint(item, "place", finding.place());
      addPoint(item, "reached", finding.reached());
    }
    return note;
  }

  static List<Finding> findings(PlainObject note) {
    List<Finding> findings = new ArrayList<>();
    for (PlainObject item : Lists.of(note.array("findings"))) {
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

  static PlainObject ofGame(BotTrial.Game game) {
    PlainObject note =
        PlainObject.empty()
            .put("seconds", game.seconds())
            .put("verdict", game.verdict())
            .put("stuckShare", game.stuckShare());
    game.winners().forEach(seat -> note.append("winners").put("seat", seat));
    game.stuck().forEach(point -> addPoint(note, "stuck", point));
    game.falls().forEach(point -> addPoint(note, "falls", point));
    for (BotTrial.Walk walk : game.walks()) {
      PlainObject item = note.append("walks").put("seat", walk.seat());
      walk.points().forEach(point -> addPoint(item, "points", point));
    }
    return note;
  }

  static BotTrial.Game game(PlainObject note) {
    List<Integer> winners = new ArrayList<>();
    Lists.of(note.array("winners")).forEach(item -> winners.add(item.whole("seat")));
    List<BotTrial.Walk> walks = new ArrayList<>();
    Lists.of(note.array("walks"))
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

  private static void addPoint(PlainObject note, String name, @Nullable Point point) {
    if (point != null) {
      note.append(name).put("x", point.x()).put("y", point.y()).put("z", point.z());
    }
  }

  private static @Nullable Point point(PlainObject note, String name) {
    return note.is(name) ? points(note, name).get(0) : null;
  }

  private static List<Point> points(PlainObject note, String name) {
    List<Point> points = new ArrayList<>();
    Lists.of(note.array(name))
        .forEach(item -> points.add(new Point(item.whole("x"), item.whole("y"), item.whole("z"))));
    return points;
  }
}
