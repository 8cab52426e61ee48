package flatshade.web.editor.view;

import flatshade.web.editor.seam.Pane;
import flatshade.web.editor.seam.Place;
import flatshade.web.editor.seam.Trace;
import flatshade.web.editor.seam.View;
import flatshade.web.editor.seam.Workspace;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The 3D view. */
public final class WorldView implements View {
  public WorldView(Workspace workspace, Pane pane) {}

  @Override
  public void frame(double seconds) {}

  @Override
  public @Nullable Place cursor() {
    return null;
  }

  @Override
  public int area() {
    return 1;
  }

  @Override
  public void showArea(int id) {}

  @Override
  public void reveal(Place place) {}

  @Override
  public void trace(String layer, List<Trace> traces) {}

  @Override
  public void pick(Consumer<Place> picked) {}

  @Override
  public void cancel() {}
}
