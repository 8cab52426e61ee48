package flatshade.stackmates.present.hud;

/** One player's part of the screen, in shares of the whole, from the top left. */
public record Pane(double left, double top, double width, double height) {
  /** How many panes so many players get. Three leave a quarter, which follows the action. */
  public static int countFor(int players) {
    return players == 3 ? 4 : Math.max(1, players);
  }

  /** Two panes lie side by side on a wide screen, and one above the other on a tall one. */
  public static Pane of(int index, int count, boolean wide) {
    int columns = count > 2 || (count == 2 && wide) ? 2 : 1;
    int rows = count / columns;
    int row = index / columns;
    return new Pane(
        index % columns / (double) columns, row / (double) rows, 1.0 / columns, 1.0 / rows);
  }
}
