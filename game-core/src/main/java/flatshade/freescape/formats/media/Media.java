package flatshade.freescape.formats.media;

import flatshade.engine.BadInput;
import flatshade.engine.messages.Message;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;

/** Opens a file of any supported kind, going by its content and never by its name. */
public final class Media {
  /** The largest file accepted. Callers can check this before they read one. */
  public static final int LARGEST_FILE = 32 << 20;

  private static final int MOST_INFLATED = 64 << 20;
  private static final int DEEPEST_ZIP = 2;
  private static final int MOST_MEMBERS = 10_000;

  /** No tape, disc or snapshot of these machines comes near this, so nothing larger is decoded. */
  private static final int LARGEST_CONTAINER = 4 << 20;

  /** A small snapshot can expand to many banks, so what is offered has a limit of its own. */
  private static final int MOST_OFFERED = 3 * MOST_INFLATED;

  private static final String GZIP = "\u001f\u008b\b";
  private static final int TAR_MAGIC = 257;
  private static final int TAR_BLOCK = 512;

  /** Is told of each file, whether it came by itself or in an archive, and then of its images. */
  public interface Reader {
    /** The name is empty for a file that is in no archive. */
    default void file(String name, Image bytes) {}

    void image(Image image);
  }

  private final Reader out;
  private int inflated;
  private int packed;
  private int offered;
  private int members;
  private @Nullable Message advice;
  private int adviceWeight;

  private Media(Reader out) {
    this.out = out;
  }

  /**
   * Offers each flat image that the file may hold, one at a time, so that none need be kept.
   *
   * @return what to tell the user if no image turns out to hold a game
   * @throws BadInput if the file is too large, inflates too far or nests zips too deeply
   */
  public static Message flatten(byte[] file, Reader out) {
    checkSize(file.length);
    Media media = new Media(out);
    media.open(new Image(file, Machine.UNKNOWN), "", 0, false);
    return media.advice == null
        ? Message.of("freescape.files.zip.no-game", Message.of(Advice.WHAT_OPENS))
        : media.advice;
  }

  /** Refuses a size above {@link #LARGEST_FILE}. */
  public static void checkSize(double bytes) {
    if (bytes > LARGEST_FILE) {
      throw new BadInput(Message.of("freescape.files.too-large"));
    }
  }

  private void open(Image file, String name, int depth, boolean gunzipped) {
    if (file.spells(0, GZIP) && !gunzipped) {
      openGzip(file, name, depth);
      return;
    }
    Zip zip = new Zip(file);
    if (zip.isZip()) {
      openZip(zip, depth + 1);
      if (file.spells(0, "PK")) {
        return;
      }
    }
    if (file.spells(TAR_MAGIC, "ustar") && depth < DEEPEST_ZIP) {
      openTar(file, depth + 1);
      return;
    }
    Format format = file.size() > LARGEST_CONTAINER ? Format.PLAIN : Format.of(file);
    out.file(name, file);
    format.flatten(file, this::offer);
    if (!zip.isZip()) {
      int weight = depth == 0 ? Advice.CERTAIN : Advice.weight(file, format);
      if (weight > adviceWeight) {
        advise(name, Advice.about(file, format), weight);
      }
    }
  }

  private void advise(String name, Message reason, int weight) {
    if (weight > adviceWeight) {
      adviceWeight = weight;
      advice = name.isEmpty() ? reason : Message.of("freescape.files.zip.likeliest", name, reason);
    }
  }

  private void offer(Image image) {
    offered += image.size();
    if (offered > MOST_OFFERED) {
      throw new BadInput(Message.of("freescape.files.zip.too-much"));
    }
    out.image(image);
  }

  private void count(int size, int packedSize) {
    inflated += size;
    packed += packedSize;
    if (inflated > MOST_INFLATED || packed > LARGEST_FILE + MOST_INFLATED) {
      throw new BadInput(Message.of("freescape.files.zip.too-large"));
    }
    if (++members > MOST_MEMBERS) {
      throw new BadInput(Message.of("freescape.files.zip.too-many"));
    }
  }

  private void openZip(Zip zip, int depth) {
    if (depth > DEEPEST_ZIP) {
      throw new BadInput(Message.of("freescape.files.zip.too-deep"));
    }
    while (zip.advance()) {
      count(zip.size(), zip.packedSize());
      byte[] contents = zip.size() == 0 ? null : zip.read();
      if (contents != null) {
        open(new Image(contents, Machine.UNKNOWN), zip.name(), depth, false);
      }
    }
    Message trouble = zip.trouble();
    if (trouble != null) {
      advise("", trouble, Advice.CERTAIN);
    }
  }

  /** Gzip states its size only at its end, and may lie, so it is counted as it comes. */
  private void openGzip(Image file, String name, int depth) {
    ByteArrayOutputStream contents = new ByteArrayOutputStream();
    byte[] piece = new byte[1 << 16];
    count(0, file.size());
    try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(file.bytes()), 4096)) {
      for (int got = in.read(piece); got > 0; got = in.read(piece)) {
        inflated += got;
        if (inflated > MOST_INFLATED) {
          throw new BadInput(Message.of("freescape.files.zip.too-large"));
        }
        contents.write(piece, 0, got);
      }
    } catch (IOException damaged) {
      advise(name, Message.of("freescape.files.gzip-damaged"), Advice.CERTAIN);
      return;
    }
    open(new Image(contents.toByteArray(), Machine.UNKNOWN), name, depth, true);
  }

  private void openTar(Image file, int depth) {
    for (int head = 0; file.spells(head + TAR_MAGIC, "ustar"); ) {
      int size = 0;
      for (int i = 124; i < 136 && size < LARGEST_FILE; i++) {
        int digit = file.at(head + i) - '0';
        size = digit >= 0 && digit < 8 ? 8 * size + digit : size;
      }
      count(file.available(head + TAR_BLOCK, size), 0);
      if (size > 0) {
        Image contents = new Image(file.slice(head + TAR_BLOCK, size), Machine.UNKNOWN);
        open(contents, file.fileName(head, 100), depth, false);
      }
      head += TAR_BLOCK + (size + TAR_BLOCK - 1) / TAR_BLOCK * TAR_BLOCK;
    }
  }
}
