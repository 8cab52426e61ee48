package flatshade.freescape.formats.media;

import flatshade.engine.BadInput;
import flatshade.engine.messages.Message;
import java.util.function.Consumer;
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

  private final Consumer<Image> out;
  private int inflated;
  private int packed;
  private int offered;
  private int members;
  private @Nullable Message advice;

  private Media(Consumer<Image> out) {
    this.out = out;
  }

  /**
   * Offers each flat image that the file may hold, one at a time, so that none need be kept.
   *
   * @return what to tell the user if no image turns out to hold a game
   * @throws BadInput if the file is too large, inflates too far or nests zips too deeply
   */
  public static Message flatten(byte[] file, Consumer<Image> out) {
    checkSize(file.length);
    Media media = new Media(out);
    media.open(new Image(file, Machine.UNKNOWN), 0);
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

  private void open(Image file, int depth) {
    if (Zip.isZip(file)) {
      openZip(new Zip(file), depth + 1);
      return;
    }
    Format format = file.size() > LARGEST_CONTAINER ? Format.PLAIN : Format.of(file);
    format.flatten(file, this::offer);
    if (depth == 0) {
      advice = Advice.about(file, format);
    } else if (format != Format.PLAIN && advice == null) {
      advice = Message.of("freescape.files.zip.likeliest", Advice.about(file, format));
    }
  }

  private void offer(Image image) {
    offered += image.size();
    if (offered > MOST_OFFERED) {
      throw new BadInput(Message.of("freescape.files.zip.too-much"));
    }
    out.accept(image);
  }

  private void openZip(Zip zip, int depth) {
    if (depth > DEEPEST_ZIP) {
      throw new BadInput(Message.of("freescape.files.zip.too-deep"));
    }
    while (zip.advance()) {
      inflated += zip.size();
      packed += zip.packedSize();
      if (inflated > MOST_INFLATED || packed > LARGEST_FILE + MOST_INFLATED) {
        throw new BadInput(Message.of("freescape.files.zip.too-large"));
      }
      if (++members > MOST_MEMBERS) {
        throw new BadInput(Message.of("freescape.files.zip.too-many"));
      }
      byte[] contents = zip.size() == 0 ? null : zip.read();
      if (contents != null) {
        open(new Image(contents, Machine.UNKNOWN), depth);
      }
    }
    if (zip.trouble() != null) {
      advice = zip.trouble();
    }
  }
}
