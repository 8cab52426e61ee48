package flatshade.freescape.formats;

import flatshade.engine.script.Bytecode;
import flatshade.engine.script.Script;
import flatshade.freescape.formats.media.Image;
import java.util.ArrayList;
import java.util.List;

/**
 * A database that has been found.
 *
 * @param image the bytes that it lies in, one to a field
 * @param file the same before any narrowing: Amiga and ST files give each field two bytes
 * @param areas where each sound area starts in the image, in the order of the area table
 */
public record Database(
    Image image, Image file, int base, HeaderLayout layout, List<Integer> areas) {
  /** The size of the part that every object record starts with. */
  public static final int RECORD_HEAD = 9;

  public static final int RECORD_ID = 7;
  public static final int RECORD_LENGTH = 8;

  boolean wide() {
    return image.size() != file.size();
  }

  /** As in a world's {@code platform} row. */
  public String platform() {
    return Hardware.of(this).key;
  }

  public int header(int offset) {
    return image.at(base + offset);
  }

  /** How many areas the table has, sound or not. */
  int listedAreas() {
    int listed = 0;
    for (int i = 0; i < header(0); i++) {
      listed += image.word(base + layout.table + 2 * i) == 0 ? 0 : 1;
    }
    return listed;
  }

  /** How many scripts stop short, at an instruction that is not known. */
  int unreadScripts() {
    int unread = unreadInList(base + image.word(base + layout.scripts));
    for (int area : areas) {
      unread += unreadInList(area + image.word(area + 3));
      for (int record : records(area)) {
        int start = Records.scriptOffset(image, record);
        unread += unread(record + start, image.at(record + RECORD_LENGTH) - start);
      }
    }
    return unread;
  }

  private int unreadInList(int list) {
    int unread = 0;
    for (int i = 0, entry = list + 1; i < image.at(list); i++, entry += 1 + image.at(entry)) {
      unread += unread(entry + 1, image.at(entry));
    }
    return unread;
  }

  private int unread(int start, int length) {
    return length > 0 && Bytecode.length(script(start, length)) < length ? 1 : 0;
  }

  /** In an Amiga or ST file, the high byte of a field; otherwise 0. */
  int highByte(int at) {
    int first = file.at(2 * base + 1) == image.at(base) ? 1 : 0;
    return wide() ? file.at(2 * at + first - 1) : 0;
  }

  public int areaId(int area) {
    return image.at(area + 2);
  }

  /** Where each of an area's object records starts. */
  public List<Integer> records(int area) {
    List<Integer> records = new ArrayList<>();
    int record = area + layout.areaHeader;
    for (int i = 0; i < image.at(area + 1); i++) {
      records.add(record);
      record += image.at(record + RECORD_LENGTH);
    }
    return records;
  }

  List<Script> worldScripts() {
    return scriptList(base + image.word(base + layout.scripts));
  }

  List<Script> areaScripts(int area) {
    return scriptList(area + image.word(area + 3));
  }

  /** The scripts of the world, its areas and their objects. */
  public List<Script> allScripts() {
    List<Script> scripts = worldScripts();
    for (int area : areas) {
      scripts.addAll(areaScripts(area));
      for (int record : records(area)) {
        int start = Records.scriptOffset(image, record);
        scripts.add(script(record + start, image.at(record + RECORD_LENGTH) - start));
      }
    }
    return scripts;
  }

  Script script(int start, int length) {
    if (length <= 0) {
      return Script.NONE;
    }
    byte[] code = image.slice(start, length);
    return Bytecode.decode(code, 0, code.length);
  }

  /** Fixed-width text, trimmed, with anything unprintable as a space. */
  public static String text(Image source, int start, int length) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < length; i++) {
      int code = source.at(start + i);
      text.append(isPrintable(code) ? (char) code : ' ');
    }
    return text.toString().trim();
  }

  public static boolean isPrintable(int code) {
    return code >= ' ' && code <= '~';
  }

  private List<Script> scriptList(int list) {
    List<Script> scripts = new ArrayList<>();
    int entry = list + 1;
    for (int i = 0; i < image.at(list); i++) {
      scripts.add(script(entry + 1, image.at(entry)));
      entry += 1 + image.at(entry);
    }
    return scripts;
  }
}
