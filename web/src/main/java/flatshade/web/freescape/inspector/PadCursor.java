package flatshade.web.freescape.inspector;

import flatshade.web.dom.El;
import flatshade.web.screens.Nav;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.TextRectangle;
import org.teavm.jso.dom.xml.NodeList;

/**
 * A gamepad's place among a panel's buttons. It is not the focus, because the buttons come and go,
 * and one that went with the focus would take the controls away from the game.
 */
final class PadCursor {
  private static final String MARK = "cursor";

  /** The most that one step scrolls, as a share of the panel, so that a long script can be read. */
  private static final double LONGEST_SCROLL = 0.6;

  /** Going up or down, the nearest row counts for this much more than the nearest column. */
  private static final int ROW_WEIGHT = 100;

  private final HTMLElement panel;
  private @Nullable HTMLElement at;

  PadCursor(HTMLElement panel) {
    this.panel = panel;
  }

  boolean shown() {
    return at != null;
  }

  void show() {
    panel.setScrollTop(0);
    moveTo(buttons().get(0));
  }

  void hide() {
    moveTo(null);
  }

  void navigate(Nav nav) {
    List<HTMLElement> buttons = buttons();
    int index = buttons.size() - 1;
    while (index >= 0 && !buttons.get(index).getClassList().contains(MARK)) {
      index--;
    }
    int way = nav == Nav.UP || nav == Nav.LEFT ? -1 : 1;
    if (nav == Nav.BACK) {
      hide();
    } else if (index < 0) {
      show();
    } else if (nav == Nav.CONFIRM) {
      El.click(buttons.get(index));
    } else if (nav == Nav.LEFT || nav == Nav.RIGHT) {
      stepTo(buttons.get((index + way + buttons.size()) % buttons.size()), Integer.MAX_VALUE);
    } else {
      stepTo(
          inNextRow(buttons, buttons.get(index), way),
          (int) (panel.getClientHeight() * LONGEST_SCROLL));
    }
  }

  private static HTMLElement inNextRow(List<HTMLElement> buttons, HTMLElement from, int way) {
    TextRectangle here = from.getBoundingClientRect();
    HTMLElement nearest = from;
    int least = Integer.MAX_VALUE;
    for (HTMLElement button : buttons) {
      TextRectangle there = button.getBoundingClientRect();
      int ahead = (there.getTop() - here.getTop()) * way;
      int distance = ahead * ROW_WEIGHT + Math.abs(there.getLeft() - here.getLeft());
      if (ahead > 1 && distance < least) {
        least = distance;
        nearest = button;
      }
    }
    return nearest;
  }

  /** Scrolls towards a button, and moves there if that brings it into view. */
  private void stepTo(HTMLElement button, int longestScroll) {
    TextRectangle outer = panel.getBoundingClientRect();
    TextRectangle inner = button.getBoundingClientRect();
    int scroll = (inner.getTop() + inner.getBottom() - outer.getTop() - outer.getBottom()) / 2;
    panel.setScrollTop(
        panel.getScrollTop() + Math.max(-longestScroll, Math.min(longestScroll, scroll)));
    inner = button.getBoundingClientRect();
    if (inner.getBottom() > outer.getTop() && inner.getTop() < outer.getBottom()) {
      moveTo(button);
    }
  }

  private void moveTo(@Nullable HTMLElement button) {
    if (at != null) {
      at.getClassList().remove(MARK);
    }
    at = button;
    if (button != null) {
      button.getClassList().add(MARK);
    }
  }

  private List<HTMLElement> buttons() {
    NodeList<? extends HTMLElement> all = panel.querySelectorAll("button");
    List<HTMLElement> shown = new ArrayList<>();
    for (int i = 0; i < all.getLength(); i++) {
      if (all.get(i).getClientHeight() > 0) {
        shown.add(all.get(i));
      }
    }
    return shown;
  }
}
