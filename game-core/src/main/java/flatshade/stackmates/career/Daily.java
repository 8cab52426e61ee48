package flatshade.stackmates.career;

import flatshade.engine.BadInput;
import flatshade.engine.math.Rng;
import flatshade.engine.messages.Message;
import flatshade.engine.play.Setup;
import flatshade.engine.world.Row;
import java.util.List;

/** The match of a date, which is the same for everyone. */
public final class Daily {

  private Daily() {}

  /** Takes a date such as 2026-12-30, and refuses anything else. */
  public static Setup of(String date) {
    int day = dayNumber(date);
    List<Row> rows = CareerRows.read();
    List<String> arenas = choices(rows, "arenas");
    Rng rng = new Rng(Rng.mix(day));
    return Setup.EMPTY
        .with("daily", date)
        .with("arena", arenas.get(day % arenas.size()))
        .with("mode", rng.pick(choices(rows, "modes")))
        .with("teams", "you," + rng.pick(choices(rows, "rivals")))
        .with("perks", rng.pick(choices(rows, "perks")))
        .with("seed", rng.nextInt());
  }

  private static List<String> choices(List<Row> rows, String kind) {
    return Row.all(rows, "daily-" + kind).get(0).values();
  }

  /** By hand, since {@code java.time} would be a large download. */
  private static int dayNumber(String date) {
    boolean shaped = date.length() == 10 && date.charAt(4) == '-' && date.charAt(7) == '-';
    int year = shaped ? digits(date, 0, 4) : 0;
    int month = shaped ? digits(date, 5, 7) : 0;
    int day = shaped ? digits(date, 8, 10) : 0;
    if (year < 1
        || month < 1
        || month > 12
        || day < 1
        || firstOf(year, month) + day > firstOf(year, month + 1)) {
      throw new BadInput(Message.of("stackmates.career.not-a-date", date));
    }
    return firstOf(year, month) + day;
  }

  /** Years are counted from March, so that a leap day comes last. */
  private static int firstOf(int year, int month) {
    int years = month < 3 ? year - 1 : year;
    int months = month < 3 ? month + 9 : month - 3;
    return 365 * years + years / 4 - years / 100 + years / 400 + (153 * months + 2) / 5;
  }

  private static int digits(String text, int from, int to) {
    int number = 0;
    for (int at = from; at < to; at++) {
      int digit = text.charAt(at) - '0';
      if (digit < 0 || digit > 9) {
        return 0;
      }
      number = number * 10 + digit;
    }
    return number;
  }
}
