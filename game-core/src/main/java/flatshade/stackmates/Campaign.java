package flatshade.stackmates;

import flatshade.engine.messages.Message;
import flatshade.engine.world.Row;
import flatshade.stackmates.missions.MissionRecord;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The bundled missions in their chapters, and which are open to a player. Not part of the API. */
public final class Campaign {
  /** So many unbeaten missions are open at once, so that one hard one does not bar the way. */
  private static final int OPEN_AHEAD = 2;

  /** The missions of one theme. */
  public record Chapter(Message title, Message story, List<Library.Entry> missions) {}

  public final List<Chapter> chapters = new ArrayList<>();
  private final List<String> order = Library.ids(Library.missions());
  private final List<MissionRecord> records = new ArrayList<>();
  private final List<String> open = new ArrayList<>();

  /**
   * @param stored gives the text of a mission's {@link MissionRecord}, if there is one
   */
  public Campaign(Function<String, @Nullable String> stored) {
    List<Row> rows = Library.read("", "campaign").rows();
    for (Row row : Row.all(rows, "chapter")) {
      List<Library.Entry> missions = new ArrayList<>();
      for (Library.Entry mission : Library.missions()) {
        if (mission.theme().equals(row.text(0))) {
          missions.add(mission);
        }
      }
      chapters.add(
          new Chapter(Message.verbatim(row.text(1)), Message.verbatim(row.text(2)), missions));
    }
    for (String id : order) {
      records.add(MissionRecord.read(stored.apply(id)));
    }
    openAhead(order, false);
    for (int i = 0; i < order.size(); i++) {
      if (records.get(i).won()) {
        open.addAll(order.subList(records.get(i).carried() ? 0 : i, Math.min(i + 2, order.size())));
      }
    }
    openAhead(Row.all(rows, "released").get(0).values(), true);
  }

  /** Opens the first few of some missions that are unbeaten, now or in the first release. */
  private void openAhead(List<String> missions, boolean asReleased) {
    int opened = 0;
    for (int i = 0; i < missions.size() && opened < OPEN_AHEAD; i++) {
      MissionRecord best = best(missions.get(i));
      if (!(asReleased ? best.carried() : best.won())) {
        open.add(missions.get(i));
        opened++;
      }
    }
  }

  public MissionRecord best(String mission) {
    return records.get(order.indexOf(mission));
  }

  public boolean isOpen(String mission) {
    return open.contains(mission);
  }

  /** The mission after the furthest that is won; or else the first unbeaten, or the last of all. */
  public String next() {
    int last = order.size() - 1;
    int furthest = -1;
    int firstUnbeaten = last;
    for (int i = last; i >= 0; i--) {
      furthest = records.get(i).won() ? Math.max(furthest, i) : furthest;
      firstUnbeaten = records.get(i).won() ? firstUnbeaten : i;
    }
    return order.get(furthest < last ? furthest + 1 : firstUnbeaten);
  }

  public int wins() {
    return count(false);
  }

  public int medals() {
    return count(true);
  }

  private int count(boolean withMedal) {
    int count = 0;
    for (MissionRecord best : records) {
      count += (withMedal ? best.medal() : best.won()) ? 1 : 0;
    }
    return count;
  }
}
