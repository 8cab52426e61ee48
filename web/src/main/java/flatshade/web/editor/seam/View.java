package flatshade.web.editor.seam;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What the page asks of the 3D view. */
public interface View {
  /** Catches up with the document's counters, and draws if anything has changed. */
  void frame(double seconds);

  /** The ground under the pointer, or else in the middle, facing as the camera does. */
  @Nullable Place cursor();

  /** The id of the area on show. */
  int area();

  void showArea(int id);

  /** Turns the camera on a place, in whichever area it is. */
  void reveal(Place place);

  /** Replaces the traces of one layer. */
  void trace(String layer, List<Trace> traces);

  /** Has the next click on the ground, or Enter at the cursor, give a place and do nothing else. */
  void pick(Consumer<Place> picked);

  /** Drops any drag or pick that is under way. */
  void cancel();
}
