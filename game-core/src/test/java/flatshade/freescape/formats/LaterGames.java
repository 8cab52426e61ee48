package flatshade.freescape.formats;

import static flatshade.freescape.formats.Databases.area;
import static flatshade.freescape.formats.Databases.bareArea;
import static flatshade.freescape.formats.Databases.database;
import static flatshade.freescape.formats.Databases.header;
import static flatshade.freescape.formats.Databases.hex;
import static flatshade.freescape.formats.Databases.item;
import static flatshade.freescape.formats.Databases.join;
import static flatshade.freescape.formats.Databases.put;
import static flatshade.freescape.formats.Databases.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Whole games of our own, laid out as the Spectrum's Dark Side and Total Eclipse are described. */
public final class LaterGames {
  /** How many towers each sector has. */
  public static final Map<Integer, Integer> TOWERS =
      new TreeMap<>(
          Map.ofEntries(
              Map.entry(1, 1),
              Map.entry(4, 1),
              Map.entry(5, 1),
              Map.entry(8, 2),
              Map.entry(10, 3),
              Map.entry(11, 2),
              Map.entry(12, 3),
              Map.entry(13, 2),
              Map.entry(14, 3),
              Map.entry(16, 2),
              Map.entry(17, 3),
              Map.entry(18, 2)));

  private static final byte[] ECLIPSE_AREA = hex("00 02 0e 00 01 41 2d 32 34");

  private LaterGames() {}

  /**
   * Entrance {@code 10 + k} faces tower {@code k}, whose foot answers a shot. The last scene scores
   * 7 after a win and 3 after a loss. Message {@code n} is "NOTE n".
   */
  public static byte[] darkSide() {
    List<byte[]> areas = new ArrayList<>();
    TOWERS.forEach(
        (id, towers) -> {
          List<byte[]> items = new ArrayList<>();
          String feet = "";
          for (int k = 0; k < 3; k++) {
            feet += k < towers ? "%02x0120".formatted(62 + 12 * k) : "000000";
            items.add(item(0xc0, "%02x0110 000000".formatted(64 + 12 * k), 10 + k, ""));
          }
          items.add(item(0xc0, feet.substring(0, 12), 255, feet.substring(12)));
          items.add(item(0xc0, "100110 000900", 26, ""));
          byte[] head = join(hex("00 02 00 07"), text("%-15s".formatted("SECTOR " + id)));
          areas.add(area(id, head, items.toArray(byte[][]::new)));
        });
    byte[] header = header(0xC8, 0x0A, Databases.ONE_BIT);
    put(header, 0xB4, text("12:30"));
    byte[] kit = {};
    for (int k = 0; k < 3; k++) {
      int top = 224 + 6 * k;
      String shot =
          "90%02x 90%02x 90%02x 90%02x 941d%02x".formatted(top, top + 1, top + 2, top + 3, k + 1);
      for (int part = 0; part < 4; part++) {
        kit =
            join(kit, item(0xc1, "000000 050305", top + part, "224433" + (part == 3 ? shot : "")));
      }
    }
    kit = join(kit, item(0xc2, "402040 000000", 248, "02 32 0020 3f"));
    byte[] scene = hex("2e1c00 01030000 0b1c02 01040000");
    return program(0x5EBC, 0x0565, notes(27), database(header, 0x48, scene, areas), kit);
  }

  /**
   * The desert's door, a step ahead, leads to area 2. There a shot at the block ahead wins; in the
   * sequel it finds a part and prints message 16 instead.
   */
  public static byte[] totalEclipse(boolean sequel) {
    byte[] desert =
        area(
            1,
            ECLIPSE_AREA,
            item(0xc0, "200110 000200", 33, ""),
            item(0x03, "3f0112 030300", 5, "22 120202"),
            item(0x06, "300112 201820", 6, "343400 10101010"));
    byte[] tomb =
        area(
            2,
            ECLIPSE_AREA,
            item(0x01, "3e0120 050502", 5, sequel ? "222222 8901 a210" : "222222 8c10"));
    byte[] odd = area(42, ECLIPSE_AREA, item(0x01, "3e0120 000000", 7, "222222"));
    List<String> messages = notes(sequel ? 30 : 23);
    messages.set(15, sequel ? "XX PARTS" : messages.get(15));
    byte[] database =
        database(
            header(0xC8, 0x0A, Databases.ONE_BIT), 0x48, hex("0902"), List.of(desert, tomb, odd));
    return program(sequel ? 0x63BB : 0x635B, 0x02AC, messages, database, new byte[0]);
  }

  /**
   * Blocks 5 and 6 are group 9, with 6 held two cells above 5. It goes to 10,1,20, adds to variable
   * 3, goes to 14,1,20 and rewinds. Area 2's copy waits for a shot.
   */
  public static byte[] withGroups(boolean packed) {
    String steps = packed ? "0a 14 02 0903 0e 14 ff" : "00 0a0114 01 02 0903 00 0e0114 80";
    List<byte[]> areas = new ArrayList<>();
    for (int id = 1; id <= 2; id++) {
      int first = id == 1 ? 5 : 15;
      areas.add(
          area(
              id,
              ECLIPSE_AREA,
              item(0x01, "020102 020202", first, "222222"),
              item(0x01, "300130 020202", first + 1, "222222"),
              item(
                  0x0f,
                  "%02x%02x00 000200".formatted(first, first + 1),
                  first + 4,
                  "000000" + steps)));
    }
    byte[] narrow = database(header(0xC8, 0x0A, Databases.ONE_BIT), 0x48, hex("a50f"), areas);
    if (!packed) {
      return narrow;
    }
    byte[] wide = Databases.widened(narrow);
    byte[] lowBytes = Databases.widened(hex(steps));
    for (int at = 0; at + 16 <= wide.length; at += 2) {
      if (Arrays.equals(wide, at, at + 16, lowBytes, 0x442, lowBytes.length)) {
        put(wide, at, hex("000a 0114 0102 0009 0003 000e 0114 ffff"));
      }
    }
    return wide;
  }

  /** For DOS. Area 3 has spirit 126, whose figure is shared group 191 of shared block 130. */
  public static byte[] castleWithASpiritsGroup() {
    byte[] head = hex("00 02 00 06 01 00 00 00 00");
    byte[] shared =
        join(
            item(0x01, "020102 020202", 130, "222222"),
            item(0x0f, "820000 000000", 191, "000000 00 0a0114 00 0e0114 80"));
    return database(
        header(0xC8, 0x0A, Databases.PLANES),
        0x48,
        hex("49 01 2c"),
        List.of(
            area(1, head),
            area(3, head, item(0x02, "000000 000000", 126, "")),
            bareArea(255, head, 2, shared)));
  }

  private static List<String> notes(int count) {
    List<String> notes = new ArrayList<>();
    for (int i = 1; i <= count; i++) {
      notes.add("NOTE " + i);
    }
    return notes;
  }

  private static byte[] program(
      int databaseAt, int messagesAt, List<String> messages, byte[] database, byte[] kit) {
    byte[] start = new byte[databaseAt];
    put(start, 0x1A, kit);
    for (int i = 0; i < messages.size(); i++) {
      put(start, messagesAt + 16 * i, text("%-16s".formatted(messages.get(i))));
    }
    return join(start, database);
  }
}
