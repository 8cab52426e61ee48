package flatshade.freescape.formats;

import static flatshade.freescape.formats.Databases.hex;
import static flatshade.freescape.formats.Databases.join;
import static flatshade.freescape.formats.Databases.put;
import static flatshade.freescape.formats.Databases.text;
import static flatshade.freescape.formats.Databases.word;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.CRC32;
import java.util.zip.Deflater;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Wraps 48K of memory in each kind of container. */
public final class Containers {
  static final int BANK = 0x4000;

  private Containers() {}

  /** Memory in which a game straddles a bank, so that no container keeps it in one plain piece. */
  public static byte[] memory(byte[] game) {
    byte[] memory = new byte[3 * BANK];
    put(memory, 2 * BANK - 300, game);
    put(memory, 100, hex("ed ed 01 ed 02 e5 03"));
    return memory;
  }

  public static Map<String, byte[]> spectrum(byte[] memory) {
    Map<String, byte[]> files = new LinkedHashMap<>();
    files.put("48K sna", join(new byte[27], memory));
    files.put("128K sna with another bank on top", sna128(memory));
    files.put("z80 version 1, plain", join(z80Header(1, 0), memory));
    files.put("z80 version 1", join(z80Header(1, 0x20), runs(memory), hex("00eded00")));
    files.put("z80 version 2", z80(23, memory, 8, 4, 5));
    files.put("z80 version 3", z80(54, memory, 8, 4, 5));
    files.put("128K z80", join(z80(55, memory, 8, 5, 3), z80Page(4, new byte[BANK], false)));
    files.put(
        "128K z80 with another bank on top",
        join(z80(54, memory, 8, 5, 7), z80Page(3, new byte[BANK], true)));
    files.put("tap", tap(memory));
    files.put("tzx", tzx(memory));
    files.put("tzx of generalised blocks", generalisedTzx(memory));
    files.put("48K szx", szx(memory, 0));
    files.put(
        "128K szx with another page on top", join(szx(memory, 4), szxPage(0, new byte[BANK])));
    files.put("gzipped z80", gzip(z80(54, memory, 8, 4, 5)));
    files.put("z80 in a gzipped tar", gzip(tar(text("Read me"), z80(54, memory, 8, 4, 5))));
    files.put("+3 disc", disc(memory, 0x01, false));
    return files;
  }

  public static Map<String, byte[]> amstrad(byte[] memory) {
    Map<String, byte[]> files = new LinkedHashMap<>();
    byte[] header = Arrays.copyOf(text("MV - SNA"), 256);
    files.put("compressed sna", join(header, amstradChunk(memory)));
    header[0x6B] = 64;
    files.put("sna", join(header, new byte[BANK], memory));
    files.put("cdt", cdt(memory));
    files.put("disc", disc(memory, 0xC1, false));
    files.put("extended system disc", disc(memory, 0x41, true));
    files.put("disc with a scattered file", disc(scattered(memory), 0xC1, true));
    return files;
  }

  public static byte[] dosProgram(byte[] game) {
    return join(Arrays.copyOf(text("MZ"), 0x200), game);
  }

  public static byte[] amigaProgram(byte[] wide) {
    return join(hex("000003f3 00000000"), wide);
  }

  public static byte[] stProgram(byte[] wide) {
    return join(Arrays.copyOf(hex("601a"), 0x200), wide, new byte[8]);
  }

  public static byte[] scrambledSt(byte[] wide) {
    ByteBuffer program = ByteBuffer.wrap(stProgram(wide));
    int key = 0xB9F11BCE;
    for (int at = 0x118; at + 4 <= program.limit(); at += 4) {
      program.putInt(at, program.getInt(at) - key);
      key += 0x51684624;
    }
    return program.array();
  }

  public static byte[] scrambledData(byte[] game) {
    byte[] file = game.clone();
    for (int i = 2; i < file.length; i++) {
      file[i] = (byte) (file[i] ^ (24 + i));
    }
    return file;
  }

  /** The members' names say nothing of what they are. */
  public static byte[] zip(byte[]... members) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      zip.setLevel(1);
      zip.putNextEntry(new ZipEntry("games/"));
      for (int i = 0; i < members.length; i++) {
        zip.putNextEntry(new ZipEntry("games/FILE" + i + ".TXT"));
        zip.write(members[i]);
      }
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    }
    return bytes.toByteArray();
  }

  public static byte[] gzip(byte[] contents) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (GZIPOutputStream out = new GZIPOutputStream(bytes)) {
      out.write(contents);
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    }
    return bytes.toByteArray();
  }

  public static byte[] tar(byte[]... members) {
    byte[] file = {};
    for (byte[] member : members) {
      byte[] head = Arrays.copyOf(text("games/file"), 512);
      put(head, 124, text("%011o".formatted(member.length)));
      put(head, 257, text("ustar"));
      file = join(file, head, Arrays.copyOf(member, (member.length + 511) / 512 * 512));
    }
    return join(file, new byte[1024]);
  }

  /** One stored member after a small one. Bits 0 to 2 widen its size, packed size and offset. */
  public static byte[] zip64(byte[] member, int wideFields) {
    CRC32 crc = new CRC32();
    crc.update(member);
    int offset = 40;
    ByteBuffer zip = ByteBuffer.allocate(member.length + 256).order(ByteOrder.LITTLE_ENDIAN);
    zip.put(Arrays.copyOf(text("PK\3\4"), offset)).put(Arrays.copyOf(text("PK\3\4"), 30));
    int directory = zip.put(member).position();
    zip.put(Arrays.copyOf(text("PK\1\2"), 16)).putInt((int) crc.getValue());
    zip.putInt((wideFields & 2) == 0 ? member.length : -1);
    zip.putInt((wideFields & 1) == 0 ? member.length : -1);
    int extra = 8 * Integer.bitCount(wideFields);
    zip.putShort((short) 0).putShort((short) (4 + extra)).put(new byte[10]);
    zip.putInt((wideFields & 4) == 0 ? offset : -1).putShort((short) 1).putShort((short) extra);
    for (int field = 0; field < 3; field++) {
      if ((wideFields >> field & 1) != 0) {
        zip.putLong(field == 2 ? offset : member.length);
      }
    }
    int end = zip.position();
    zip.put(Arrays.copyOf(text("PK\6\6"), 40)).putLong(end - directory).putLong(directory);
    zip.put(text("PK\6\7")).putInt(0).putLong(end).putInt(1);
    zip.put(Arrays.copyOf(text("PK\5\6"), 12)).putLong(-1).putShort((short) 0);
    return Arrays.copyOf(zip.array(), zip.position());
  }

  private static byte[] szx(byte[] memory, int topPage) {
    List<byte[]> banks = pieces(memory, BANK);
    return join(
        text("ZXST\1\4\1\0"),
        join(text("SPCR"), hex("08000000"), new byte[8]),
        szxPage(topPage, banks.get(2)),
        join(text("RAMP"), word(BANK + 3), hex("0000 0000 05"), banks.get(0)),
        szxPage(2, banks.get(1)));
  }

  private static byte[] szxPage(int page, byte[] bank) {
    Deflater deflater = new Deflater();
    deflater.setInput(bank);
    deflater.finish();
    byte[] packed = new byte[2 * BANK];
    int length = deflater.deflate(packed);
    deflater.end();
    byte[] head = join(text("RAMP"), word(length + 3), hex("0000 0100"), new byte[] {(byte) page});
    return join(head, Arrays.copyOf(packed, length));
  }

  /** The first block has a pilot, and a block of advice for emulators comes before each. */
  private static byte[] generalisedTzx(byte[] memory) {
    byte[] file = text("ZXTape!\u001a\1\24");
    String pilot = "02000000 02 02";
    for (byte[] bank : pieces(memory, BANK)) {
      String pilotData = pilot.startsWith("02") ? "00 7808 0000 00 9b02 df02 00 970c 01 0100" : "";
      byte[] body =
          join(
              hex("e803" + pilot + "10000200 02 02" + pilotData + "00 5703 5703 00 ae06 ae06"),
              tapeBlock(0xFF, bank));
      file = join(file, hex("34 0100 01 3200 000000 19"), word(body.length), word(0), body);
      pilot = "00000000 00 00";
    }
    return file;
  }

  private static List<byte[]> pieces(byte[] bytes, int size) {
    List<byte[]> pieces = new ArrayList<>();
    for (int at = 0; at < bytes.length; at += size) {
      pieces.add(Arrays.copyOfRange(bytes, at, at + size));
    }
    return pieces;
  }

  private static byte[] sna128(byte[] memory) {
    List<byte[]> banks = pieces(memory, BANK);
    return join(
        new byte[27],
        banks.get(0),
        banks.get(1),
        new byte[BANK + 4],
        banks.get(2),
        new byte[4 * BANK]);
  }

  private static byte[] z80Header(int programCounter, int flags) {
    byte[] header = new byte[30];
    header[6] = (byte) programCounter;
    header[12] = (byte) flags;
    return header;
  }

  private static byte[] z80(int extra, byte[] memory, int... pages) {
    byte[] file = join(z80Header(0, 0), word(extra), new byte[extra]);
    for (int i = pages.length - 1; i >= 0; i--) {
      file = join(file, z80Page(pages[i], pieces(memory, BANK).get(i), extra == 54 && i == 1));
    }
    return file;
  }

  private static byte[] z80Page(int page, byte[] bank, boolean plain) {
    byte[] data = plain ? bank : runs(bank);
    return join(word(plain ? 0xFFFF : data.length), new byte[] {(byte) page}, data);
  }

  private static byte[] runs(byte[] bytes) {
    return compress(bytes, hex("eded"));
  }

  private static byte[] amstradChunk(byte[] memory) {
    byte[] data = compress(memory, hex("e5"));
    return join(text("ROMS"), hex("02000000 0000"), text("MEM0"), word(data.length), word(0), data);
  }

  private static byte[] compress(byte[] bytes, byte[] mark) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    for (int at = 0; at < bytes.length; ) {
      int run = 1;
      while (run < 255 && at + run < bytes.length && bytes[at + run] == bytes[at]) {
        run++;
      }
      if (run >= 5 || bytes[at] == mark[0]) {
        out.writeBytes(join(mark, new byte[] {(byte) run, bytes[at]}));
        at += run;
      } else {
        out.write(bytes[at++]);
      }
    }
    return out.toByteArray();
  }

  private static byte[] tapeBlock(int flag, byte[] data) {
    int sum = flag;
    for (byte each : data) {
      sum ^= each;
    }
    return join(new byte[] {(byte) flag}, data, new byte[] {(byte) sum});
  }

  private static byte[] tap(byte[] memory) {
    byte[] file = {};
    for (byte[] piece : pieces(memory, BANK)) {
      byte[] header = tapeBlock(0, Arrays.copyOf(text("\3part"), 17));
      file = join(file, word(19), header, word(BANK + 2), tapeBlock(0xFF, piece));
    }
    return file;
  }

  /** One block of each kind that carries data, among some that do not. */
  private static byte[] tzx(byte[] memory) {
    List<byte[]> banks = pieces(memory, BANK);
    byte[] length = join(word(BANK + 2), new byte[1]);
    return join(
        join(text("ZXTape!\u001a\1\24"), hex("30 02"), text("hi"), hex("32 0300 000000")),
        join(hex("10 e803"), word(BANK + 2), tapeBlock(0xFF, banks.get(0))),
        join(hex("21 01 41 12 00000000 13 01 0000 11"), new byte[15], length),
        join(tapeBlock(0xFF, banks.get(1)), hex("22 20 0000 2b 01000000 00")),
        join(hex("14"), new byte[7], length, tapeBlock(0xFF, banks.get(2))));
  }

  private static byte[] cdt(byte[] memory) {
    byte[] file = text("ZXTape!\u001a\1\24");
    for (byte[] block : pieces(memory, 2048)) {
      file = join(file, amstradRecord("2c", new byte[256]), amstradRecord("16", block));
    }
    return file;
  }

  private static byte[] amstradRecord(String sync, byte[] data) {
    byte[] record = hex(sync);
    for (byte[] segment : pieces(data, 256)) {
      record = join(record, segment, hex("abcd"));
    }
    return join(
        hex("11"), new byte[15], word(record.length + 4), hex("00"), record, hex("ffffffff"));
  }

  /** A directory, then one file's blocks in reverse order. */
  private static byte[] scattered(byte[] memory) {
    List<byte[]> blocks = pieces(memory, 1024);
    byte[] disc = new byte[2048 + memory.length];
    Arrays.fill(disc, 0, 2048, (byte) 0xE5);
    for (int i = 0; i < blocks.size(); i++) {
      int entry = 32 * (5 - i / 16);
      int block = 1 + blocks.size() - i;
      put(disc, entry, join(text("\0GAME    BIN"), new byte[] {(byte) (i / 16), 0, 0, -128}));
      disc[entry + 16 + i % 16] = (byte) block;
      put(disc, 1024 * block, blocks.get(i));
    }
    return disc;
  }

  private static byte[] disc(byte[] contents, int firstId, boolean extended) {
    int[] interleave = {0, 5, 1, 6, 2, 7, 3, 8, 4};
    List<byte[]> tracks = pieces(contents, 9 * 512);
    byte[] file = Arrays.copyOf(text(extended ? "EXTENDED CPC DSK File" : "MV - CPCEMU"), 256);
    file[0x30] = (byte) tracks.size();
    file[0x31] = 1;
    if (extended) {
      Arrays.fill(file, 0x34, 0x34 + tracks.size(), (byte) 0x13);
    } else {
      put(file, 0x32, word(0x1300));
    }
    for (byte[] track : tracks) {
      byte[] stored = Arrays.copyOf(text("Track-Info\r\n"), 256);
      put(stored, 0x14, hex("02 09"));
      for (int i = 0; i < interleave.length; i++) {
        stored[0x1A + 8 * i] = (byte) (firstId + interleave[i]);
        put(stored, 0x1E + 8 * i, word(extended ? 512 : 0));
        stored = join(stored, pieces(track, 512).get(interleave[i]));
      }
      file = join(file, stored);
    }
    return file;
  }
}
