package flatshade.e2e.bench;

import java.util.List;
import java.util.function.ToDoubleFunction;

/** Draws two bots' win rates by mission, as SVG. */
final class RatePlot {
  private static final int LEFT = 50;
  private static final int STEP = 22;
  private static final int FLOOR = 236;
  private static final int PER_CHAPTER = 5;

  /** One mission's, in percent. */
  record Rates(String theme, boolean isPuzzle, double beginner, double normal) {}

  private RatePlot() {}

  static String draw(List<Rates> missions, int games) {
    StringBuilder svg =
        new StringBuilder(
            """
            <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 720 280" font-family="sans-serif" font-size="11" text-anchor="middle">
            <title>Win rates by mission, for the beginner model and the normal bot</title>
            <rect width="720" height="280" fill="#fff"/>
            """);
    for (int i = 0; i < missions.size(); i++) {
      if (i % PER_CHAPTER == 0) {
        svg.append(
            "<rect x='%d' y='%d' width='%d' height='200' fill='#f1eff8'/>\n"
                .formatted(x(i) - STEP / 2 + 1, y(100), PER_CHAPTER * STEP - 2));
        svg.append(label(x(i + 2), FLOOR + 34, missions.get(i).theme()));
      }
      svg.append(label(x(i), FLOOR + 17, Integer.toString(i + 1)));
    }
    for (int percent = 0; percent <= 100; percent += 25) {
      svg.append(
          "<path d='M%d %dH%d' stroke='#d5d1e6'/>\n"
              .formatted(x(0) - STEP / 2, y(percent), x(missions.size()) - STEP / 2));
      svg.append(label(20, y(percent) + 4, percent + "%"));
    }
    svg.append(label(130, 20, "Wins in " + games + " games of each mission"));
    svg.append(line(missions, Rates::normal, "#1f7aff", "normal bot", 300));
    svg.append(line(missions, Rates::beginner, "#c2410c", "beginner model", 420));
    svg.append(label(590, 20, "○ puzzle      ▬ chapter, without puzzles"));
    return svg + "</svg>\n";
  }

  /** Bots are told how to solve a puzzle, so those stay out of the line and of the means. */
  private static String line(
      List<Rates> missions, ToDoubleFunction<Rates> rate, String colour, String name, int legendX) {
    StringBuilder points = new StringBuilder();
    StringBuilder marks = new StringBuilder();
    for (int i = 0; i < missions.size(); i++) {
      boolean puzzle = missions.get(i).isPuzzle();
      int y = y(rate.applyAsDouble(missions.get(i)));
      points.append(puzzle ? "" : x(i) + "," + y + " ");
      marks.append(
          "<circle cx='%d' cy='%d' r='3'%s/>".formatted(x(i), y, puzzle ? " fill='#fff'" : ""));
      if (i % PER_CHAPTER == 0) {
        double mean =
            missions.subList(i, i + PER_CHAPTER).stream()
                .filter(mission -> !mission.isPuzzle())
                .mapToDouble(rate)
                .average()
                .orElse(0);
        marks.append(
            "<path d='M%d %dh%d' stroke-width='6' opacity='0.3'/>"
                .formatted(x(i) - STEP / 2 + 1, y(mean), PER_CHAPTER * STEP - 2));
      }
    }
    return "<g fill='%s'><g stroke='%s'><polyline points='%s' fill='none' stroke-width='1.5'/>\n%s</g>\n%s</g>\n"
        .formatted(
            colour, colour, points.toString().trim(), marks, label(legendX, 20, "● " + name));
  }

  private static String label(int x, int y, String text) {
    return "<text x='%d' y='%d'>%s</text>\n".formatted(x, y, text);
  }

  private static int x(int mission) {
    return LEFT + STEP * mission;
  }

  private static int y(double percent) {
    return FLOOR - (int) Math.round(2 * percent);
  }
}
