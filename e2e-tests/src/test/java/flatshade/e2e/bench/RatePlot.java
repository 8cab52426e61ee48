package flatshade.e2e.bench;

import flatshade.stackmates.Library;
import java.util.List;

/** Draws two bots' win rates by mission, as SVG. */
final class RatePlot {
  private static final int LEFT = 50;
  private static final int STEP = 22;
  private static final int FLOOR = 236;
  private static final int PER_CHAPTER = 5;

  private RatePlot() {}

  static String draw(List<Double> beginner, List<Double> normal, int games) {
    StringBuilder svg =
        new StringBuilder(
            """
            <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 720 280" font-family="sans-serif" font-size="11" text-anchor="middle">
            <title>Win rates by mission, for the beginner model and the normal bot</title>
            <rect width="720" height="280" fill="#fff"/>
            """);
    for (int i = 0; i < normal.size(); i++) {
      if (i % PER_CHAPTER == 0) {
        svg.append(
            "<rect x='%d' y='%d' width='%d' height='200' fill='#f1eff8'/>\n"
                .formatted(x(i) - STEP / 2 + 1, y(100), PER_CHAPTER * STEP - 2));
        svg.append(label(x(i + 2), FLOOR + 34, Library.missions().get(i).theme()));
      }
      svg.append(label(x(i), FLOOR + 17, Integer.toString(i + 1)));
    }
    for (int percent = 0; percent <= 100; percent += 25) {
      svg.append(
          "<path d='M%d %dH%d' stroke='#d5d1e6'/>\n"
              .formatted(x(0) - STEP / 2, y(percent), x(normal.size()) - STEP / 2));
      svg.append(label(20, y(percent) + 4, percent + "%"));
    }
    svg.append(label(130, 20, "Wins in " + games + " games of each mission"));
    svg.append(line(normal, "#1f7aff", "normal bot", 300));
    svg.append(line(beginner, "#c2410c", "beginner model", 420));
    return svg + "</svg>\n";
  }

  private static String line(List<Double> rates, String colour, String name, int legendX) {
    StringBuilder points = new StringBuilder();
    StringBuilder dots = new StringBuilder();
    for (int i = 0; i < rates.size(); i++) {
      points.append(x(i)).append(',').append(y(rates.get(i))).append(' ');
      dots.append("<circle cx='%d' cy='%d' r='3'/>".formatted(x(i), y(rates.get(i))));
    }
    return "<g fill='%s'><polyline points='%s' fill='none' stroke='%s' stroke-width='2'/>\n%s\n%s</g>\n"
        .formatted(colour, points.toString().trim(), colour, dots, label(legendX, 20, "● " + name));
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
