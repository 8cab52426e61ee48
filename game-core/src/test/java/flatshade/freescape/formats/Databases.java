package flatshade.freescape.formats;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;

/** Small games of our own, in the byte layouts of the originals. */
public final class Databases {
  public static final String ONE_BIT = "00000000 ffffffff 11441144 eebbeebb 33cc33cc";
  public static final String AMSTRAD = "00000000 f0f0f0f0 0f0f0f0f ffffffff 88118811";
  public static final String TWO_BITS = "00000000 55555555 aaaaaaaa ffffffff 1b1b1b1b";
  public static final String PLANES = "00000000 ff000000 0000ff00 ffff00ff 00ffffff";

  /** A floor, and an entrance 2 that faces north. */
  private static final byte[] GROUND =
      join(item(0x01, "000000 7f017f", 1, "003000"), item(0xc0, "400110 000000", 2, ""));

  private Databases() {}

  /** Shooting block 3 shows door 4, which leads to area 19. Area 2 has two objects with id 5. */
  public static byte[] driller(String patterns) {
    byte[] header = header(0xC8, 0x0A, patterns);
    put(header, 0x06, hex("14 15 28 29"));
    put(header, 0xB4, join("01:30:00".getBytes(US_ASCII), hex("02 02 02 04 01 00 07 02")));
    byte[] yard =
        area(
            1,
            join(hex("01 06 08 05 40 16 14"), text("    YARD    ")),
            item(0x01, "3e0120 050502", 3, "224455 8404"),
            item(0xc3, "3e0118 050500", 4, "22 121302"),
            item(0x06, "100130 080808", 5, "232345 02020606"),
            item(0x0b, "500130 080800", 6, "23 500130 580130 540930"),
            item(0x02, "700a70 000000", 7, "02 32 0004 3f"));
    byte[] field =
        area(
            2,
            join(hex("00 02 01 06 20 20 08"), text("   FIELD    ")),
            item(0x01, "100110 020202", 5, "222222"),
            item(0xc0, "200120 001200", 5, ""));
    byte[] shed = area(19, join(hex("00 02 00 04 000000"), text("    SHED    ")));
    return database(header, 0x48, hex("0e0101 09 01"), List.of(yard, field, shed));
  }

  /** A game of so many bare areas. */
  public static byte[] drillerOf(int areaCount, String patterns) {
    List<byte[]> areas = new ArrayList<>();
    for (int id = 1; id <= areaCount; id++) {
      areas.add(area(id, join(hex("00 02 01 06 20 20 08"), text("   FIELD    "))));
    }
    byte[] header = header(0xC8, 0x0A, patterns);
    put(header, 0xB4, text("01:30:00"));
    return database(header, 0x48, hex("0901"), areas);
  }

  /** What Driller's program holds beside its database: five rig parts and twenty messages. */
  public static byte[] drillerProgram() {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    for (int id = 255; id >= 251; id--) {
      out.writeBytes(item(0xc1, "112233 030303", id, "222222"));
    }
    out.writeBytes(new byte[40]);
    out.writeBytes(text("SECTOR CLEARED"));
    for (int i = 1; i < 20; i++) {
      out.writeBytes(text(i == 6 ? " 077% DRAINED " : "%-14s".formatted("NOTE " + i)));
    }
    return out.toByteArray();
  }

  /** Area 1 has a tower, and a crossing on its first edge to area 2; the kit of parts follows. */
  public static byte[] darkSide() {
    byte[] first =
        area(
            1,
            join(hex("00 02 00 07"), text("NEAR SIDE      ")),
            item(0xc0, "200120 000000", 255, "000000"),
            item(0xc0, "0002 0000 0000", 254, "0000"));
    byte[] second = area(2, join(hex("00 02 00 07"), text("FAR SIDE       ")));
    ByteArrayOutputStream kit = new ByteArrayOutputStream();
    for (int id = 224; id < 240; id++) {
      kit.writeBytes(item(0xc1, "000000 020302", id, "222222"));
    }
    kit.writeBytes(item(0xc3, "000018 7f3f00", 240, "00 12 00 02"));
    byte[] timer = hex("49 01");
    return join(
        database(header(0xC8, 0x0A, ONE_BIT), 0x48, timer, List.of(first, second)),
        new byte[16],
        kit.toByteArray());
  }

  /** Area 1 is furnished with shared block 130, and not with 131. */
  public static byte[] totalEclipse() {
    return furnished(header(0xC8, 0x0A, ONE_BIT), 0x48, hex("00 02 00 06 01 41 2d 32 34"), "49 01");
  }

  public static byte[] castleMaster() {
    byte[] header = header(0x4F, 0x06, ONE_BIT);
    header[5] = 12;
    put(header, 0x46, hex("1e 3c f0 03 02 01 02"));
    return furnished(header, 0x44, hex("46 01"), "49 01 2c");
  }

  public static byte[] castleMasterForDos() {
    return furnished(
        header(0xC8, 0x0A, PLANES), 0x48, hex("00 02 00 06 01 00 00 00 00"), "49 01 2c");
  }

  private static byte[] furnished(byte[] header, int scripts, byte[] areaHead, String script) {
    byte[] hall = area(1, areaHead, item(0xc0, "820000 000000", 255, ""));
    byte[] cellar = area(3, areaHead, item(0x02, "000000 000000", 127, ""));
    byte[] shared =
        bareArea(
            255,
            areaHead,
            2,
            join(
                item(0x01, "3e0120 050502", 130, "222222"),
                item(0x01, "3e0130 050502", 131, "222222")));
    return database(header, scripts, hex(script), List.of(hall, cellar, shared));
  }

  /** The Amiga and ST form, after a table that makes colour 2 of area 1 0xFF8800. */
  public static byte[] widened(byte[] database) {
    byte[] wide = new byte[0x442 + 2 * database.length];
    put(wide, 0, hex("0001 0000 0111 0f80"));
    put(wide, 34, hex("0002 0000 0222 008f"));
    put(wide, 68, hex("00ff"));
    for (int i = 0; i < database.length; i++) {
      wide[0x442 + 2 * i + 1] = database[i];
    }
    return wide;
  }

  static byte[] header(int size, int patternsAt, String patterns) {
    byte[] header = new byte[size];
    header[3] = 1;
    header[4] = 2;
    put(header, patternsAt, hex(patterns));
    return header;
  }

  static byte[] database(byte[] header, int scriptsAt, byte[] script, List<byte[]> areas) {
    byte[] scripts = join(new byte[] {1, (byte) script.length}, script);
    int offset = header.length + 2 * areas.size();
    header[0] = (byte) areas.size();
    put(header, scriptsAt, word(offset));
    offset += scripts.length;
    ByteArrayOutputStream table = new ByteArrayOutputStream();
    for (byte[] area : areas) {
      table.writeBytes(word(offset));
      offset += area.length;
    }
    put(header, 1, word(offset));
    return join(header, table.toByteArray(), scripts, join(areas.toArray(byte[][]::new)));
  }

  static byte[] area(int id, byte[] head, byte[]... items) {
    return bareArea(id, head, 2 + items.length, join(GROUND, join(items)));
  }

  static byte[] bareArea(int id, byte[] head, int count, byte[] items) {
    byte[] start = {0x21, (byte) count, (byte) id};
    return join(start, word(6 + head.length + items.length), hex("01"), head, items, hex("00"));
  }

  static byte[] item(int type, String box, int id, String rest) {
    byte[] tail = hex(rest);
    return join(
        new byte[] {(byte) type}, hex(box), new byte[] {(byte) id, (byte) (9 + tail.length)}, tail);
  }

  static byte[] hex(String digits) {
    return HexFormat.of().parseHex(digits.replace(" ", ""));
  }

  public static byte[] text(String text) {
    return text.getBytes(US_ASCII);
  }

  static byte[] word(int value) {
    return new byte[] {(byte) value, (byte) (value >> 8)};
  }

  public static byte[] join(byte[]... parts) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Arrays.stream(parts).forEach(out::writeBytes);
    return out.toByteArray();
  }

  static void put(byte[] into, int offset, byte[] bytes) {
    System.arraycopy(bytes, 0, into, offset, bytes.length);
  }
}
