package flatshade.web.screens;

import flatshade.web.dom.El;
import flatshade.web.dom.Stage;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The open menus, of which only the top one shows. While any is open, it has the controls. */
public final class Screens {
  private final Stage stage;
  private final El root;
  private final El layer;
  private final List<Screen> stack = new ArrayList<>();
  private boolean unsettled;

  public Screens(Stage stage, El root) {
    this.stage = stage;
    this.root = root;
    layer = root.div("screens");
  }

  public Screen open(String title) {
    return open(title, "");
  }

  /** Opens a screen over the others, with classes for a game's stylesheet. */
  public Screen open(String title, String classes) {
    if (any()) {
      top().cover();
    }
    Screen screen = new Screen(this, layer, title, classes);
    stack.add(screen);
    keepFocus();
    return screen;
  }

  public void closeAll() {
    for (int i = stack.size() - 1; i >= 0; i--) {
      if (i < stack.size()) {
        stack.get(i).close();
      }
    }
  }

  /** Closes the screens from the top down, for as long as they are what holds the game still. */
  public void closePausing() {
    for (int left = stack.size(); left > 0 && pausing(); left--) {
      top().close();
    }
  }

  public boolean any() {
    return !stack.isEmpty();
  }

  public boolean pausing() {
    for (int i = 0; i < stack.size(); i++) {
      if (stack.get(i).pauses()) {
        return true;
      }
    }
    return false;
  }

  /** Gives the top screen a key or button, with its meaning if it has one. Says if it was used. */
  public boolean press(String control, @Nullable Nav nav, boolean repeat) {
    settle();
    if (!repeat && top().takes(control)) {
      return true;
    }
    if (nav != null && !(repeat && (nav == Nav.CONFIRM || nav == Nav.BACK))) {
      top().navigate(nav);
    }
    return nav != null;
  }

  /** Shows and focuses the top screen, once whoever opened it has filled it. */
  public void settle() {
    if (unsettled) {
      unsettled = false;
      root.flag("in-menu", any());
      if (any()) {
        top().reveal(stage.isFocused());
      }
    }
  }

  boolean remove(Screen screen) {
    keepFocus();
    return stack.remove(screen);
  }

  /** A focused button that is hidden or removed would drop the focus out of the game. */
  void keepFocus() {
    unsettled = true;
    if (stage.isFocused()) {
      root.focus();
    }
  }

  private Screen top() {
    return stack.get(stack.size() - 1);
  }
}
