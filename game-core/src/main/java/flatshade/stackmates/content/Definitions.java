package flatshade.stackmates.content;

import flatshade.engine.Spelling;
import flatshade.engine.world.Row;
import java.util.ArrayList;
import java.util.List;

/** Gathers {@code define} and {@code change} rows into one set of {@link Fields} for each name. */
final class Definitions {
  private static final List<String> KINDS =
      List.of(
          "weapon",
          "gun",
          "set",
          "class",
          "vehicle",
          "ingredient",
          "stack",
          "fixture",
          "wave",
          "perk",
          "theme",
          "rival",
          "bot",
          "balance");
  private static final int MOST = 500;
  private static final int LONGEST_NAME = 40;

  private final List<Fields> all = new ArrayList<>();

  void add(List<Row> rows, boolean bundled) {
    for (Row row : rows) {
      if (Content.KEYWORDS.contains(row.keyword())) {
        String kind = Ids.read(row, 0, KINDS);
        String id = kind.equals("balance") ? "" : name(row);
        Fields fields =
            row.keyword().equals("define") ? define(kind, id, row, bundled) : find(kind, id, row);
        fields.add(row, id.isEmpty() ? 1 : 2);
        Row like = fields.find("like");
        if (row.keyword().equals("define")) {
          if (like != null) {
            fields.inherit(find(kind, Ids.of(like.text(0)), like));
          }
          settle(fields);
        } else if (row.values().contains("like")) {
          throw row.fault("only 'define' can start from another with 'like'");
        }
      }
    }
  }

  List<Fields> of(String kind) {
    List<Fields> found = new ArrayList<>();
    for (Fields fields : all) {
      if (fields.kind.equals(kind)) {
        found.add(fields);
      }
    }
    return found;
  }

  private static String name(Row row) {
    String id = Ids.of(row.text(1));
    boolean plain = !id.isEmpty() && id.length() <= LONGEST_NAME && !id.equals("none");
    for (int i = 0; i < id.length(); i++) {
      plain &= id.charAt(i) > ' ' && ",+".indexOf(id.charAt(i)) < 0;
    }
    if (!plain) {
      throw row.fault(
          "a name is one word of up to " + LONGEST_NAME + " letters, other than 'none'");
    }
    return id;
  }

  private Fields define(String kind, String id, Row row, boolean bundled) {
    int index = indexOf(kind, id);
    if (kind.equals("balance") && !bundled) {
      throw row.fault("the balance is already defined; write 'change balance'");
    }
    if (index >= 0 && all.get(index).bundled == bundled) {
      throw row.fault(
          kind
              + " "
              + id
              + " is already on line "
              + all.get(index).row.origin().line()
              + "; write 'change' to alter it");
    }
    for (Fields other : all) {
      // A snapshot tells names apart by their hash codes.
      if (other.id.hashCode() == id.hashCode() && !other.id.equals(id)) {
        throw row.fault("the name " + id + " cannot be told from " + other.id + "; choose another");
      }
    }
    if (all.size() == MOST) {
      throw row.fault("there can be only " + MOST + " definitions");
    }
    return new Fields(kind, id, row, bundled);
  }

  /** A world's own replaces a bundled one of that name, so that new bundled rows break no world. */
  private void settle(Fields fields) {
    int index = indexOf(fields.kind, fields.id);
    if (index < 0) {
      all.add(fields);
    } else {
      all.set(index, fields);
    }
  }

  private Fields find(String kind, String id, Row wantedBy) {
    int index = indexOf(kind, id);
    if (index < 0) {
      List<String> known = new ArrayList<>();
      for (Fields fields : of(kind)) {
        known.add(fields.id);
      }
      throw wantedBy.fault(
          "there is no " + kind + " '" + id + "' above" + Spelling.advice(id, known));
    }
    return all.get(index);
  }

  private int indexOf(String kind, String id) {
    for (int i = 0; i < all.size(); i++) {
      if (all.get(i).id.equals(id) && family(all.get(i).kind).equals(family(kind))) {
        return i;
      }
    }
    return -1;
  }

  /**
   * A weapon is a gun that can be built and held, and a rival is a bot with a face, so each pair
   * shares its names.
   */
  private static String family(String kind) {
    return kind.equals("weapon") ? "gun" : kind.equals("rival") ? "bot" : kind;
  }
}
