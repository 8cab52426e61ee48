package flatshade.cli.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import flatshade.engine.BadInput;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;

/**
 * Links that hold a whole world: {@code #world=1.DATA}, where 1 is the format's version and DATA is
 * the text in UTF-8, zlib-deflated, in base64url with no padding. The page's side is {@code
 * link.js}.
 */
public final class WorldLink {
  private static final String VERSION = "1";
  private static final int MOST_MEGABYTES = 8;

  /** A link, its fragment, or the value alone, which starts as any zlib stream does. */
  private static final Pattern START =
      Pattern.compile("#(?:[^#]*&)?world=|^world=|^(?=\\d+\\.e[A-Z][\\w-]{8})");

  private static final Pattern VALUE = Pattern.compile("(\\d+)\\.([\\w-]*)");
  private static final Pattern LINE_BREAKS = Pattern.compile("(?i)\\s|%20|%0[AD]");

  private WorldLink() {}

  public static boolean isLink(String argument) {
    return START.matcher(argument).find();
  }

  /** From the {@code #} on. */
  public static String fragment(String text) {
    Deflater deflater = new Deflater(Deflater.BEST_COMPRESSION);
    ByteArrayOutputStream deflated = new ByteArrayOutputStream();
    try (OutputStream out = new DeflaterOutputStream(deflated, deflater)) {
      out.write(text.getBytes(UTF_8));
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    } finally {
      deflater.end();
    }
    return "#world="
        + VERSION
        + "."
        + Base64.getUrlEncoder().withoutPadding().encodeToString(deflated.toByteArray());
  }

  /** It passes over the line breaks that mail puts into a link, and punctuation on its end. */
  public static byte[] read(String link) {
    String unbroken = LINE_BREAKS.matcher(link).replaceAll("");
    Matcher start = START.matcher(unbroken);
    Matcher value = VALUE.matcher(start.find() ? unbroken.substring(start.end()) : "");
    if (!value.lookingAt()) {
      throw cut();
    } else if (!value.group(1).equals(VERSION)) {
      throw new BadInput("This link needs a newer Flatshade.");
    }
    int limit = MOST_MEGABYTES << 20;
    try (InputStream in =
        new InflaterInputStream(
            new ByteArrayInputStream(Base64.getUrlDecoder().decode(value.group(2))))) {
      byte[] text = in.readNBytes(limit + 1);
      if (text.length > limit) {
        throw new BadInput(
            "This link unpacks to more than "
                + MOST_MEGABYTES
                + " MB, which is too large for a world.");
      }
      return text;
    } catch (IOException | IllegalArgumentException damaged) {
      throw cut();
    }
  }

  private static BadInput cut() {
    return new BadInput(
        "This link is cut short, or part of it has been changed. Copy all of it, or ask for the world as a file.");
  }
}
