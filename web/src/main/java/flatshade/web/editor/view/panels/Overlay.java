package flatshade.web.editor.view.panels;

import static java.util.Objects.requireNonNull;

import flatshade.engine.world.edit.Boxes;
import flatshade.engine.world.edit.Thing;
import flatshade.engine.world.text.syntax.Lengths;
import flatshade.stackmates.edit.Symmetry;
import flatshade.web.dom.El;
import flatshade.web.editor.view.hand.Actions;
import flatshade.web.editor.view.hand.Cursor;
import flatshade.web.editor.view.hand.Spot;
import flatshade.web.editor.view.hand.Tool;
import flatshade.web.editor.view.hand.ToolSettings;
import flatshade.web.editor.view.hand.Workbench;
import java.util.List;

/**
 * What lies over the view: a line on the tool in hand, word of other copies, and the list of keys.
 */
public final class Overlay {
  private static final List<String> KEYS =
      List.of(
          "Drag on a floor", "Draw a box",
          "Drag a thing", "Move it. With Alt, or by its arrows, up and down.",
          "Drag a dot", "Resize",
          "Click again", "Its part, then what is behind it",
          "Shift + click or drag, M", "Select several",
          "Right drag, or one finger", "Turn the camera",
          "Middle drag, or two fingers", "Slide the camera",
          "Wheel, pinch, + and −", "Zoom",
          ", and .   < and >", "Turn; tilt",
          "F, O", "Frame; top view",
          "N, Shift + N", "Select the next thing; the one before",
          "Arrows", "Move the selection, or else the cursor",
          "Page Up, Page Down", "Raise; lower",
          "Shift + those", "Resize",
          "Enter", "Click at the cursor; go through a door",
          "Q, X, Delete", "Turn; copy; delete",
          "[ and ]", "A finer grid; a coarser one",
          "Escape", "Give up the drag, the tool, then the selection");

  private final Workbench bench;
  private final Cursor cursor;
  private final El hint;
  private final El place;
  private final El spoken;
  private final El copies;
  private final El count;
  private final El detach;
  private final El share;
  private final El keys;
  private boolean keysShown;

  public Overlay(El view, Workbench bench, Actions actions, Cursor cursor) {
    this.bench = bench;
    this.cursor = cursor;
    El line = view.div("view-status");
    hint = line.add("span", "");
    place = line.add("span", "place");
    spoken = view.div("spoken").attr("aria-live", "polite");
    copies = view.div("copies").show(false);
    count = copies.add("span", "");
    detach =
        copies.button(
            "",
            "Detach this one",
            () -> {
              actions.detach();
              view.focus();
            });
    share =
        copies.button(
            "",
            "Give every team one",
            () -> {
              bench.perform(
                  () -> requireNonNull(Symmetry.of(bench.plot())).share(bench.selection()));
              view.focus();
            });
    keys =
        view.add("dl", "view-keys")
            .attr("tabindex", "0")
            .attr("aria-label", "Keys and gestures")
            .show(false)
            .onClick(this::toggleKeys);
    for (int i = 0; i < KEYS.size(); i++) {
      keys.add(i % 2 == 0 ? "dt" : "dd", "").text(KEYS.get(i));
    }
  }

  public void toggleKeys() {
    keysShown = !keysShown;
    keys.show(keysShown);
  }

  public boolean showsKeys() {
    return keysShown;
  }

  public void update() {
    List<Thing> selection = bench.selection();
    hint.text(hint());
    Symmetry symmetry =
        selection.isEmpty() || !bench.settings.symmetric ? null : Symmetry.of(bench.plot());
    boolean lacking = symmetry != null;
    int most = 0;
    for (Thing thing : selection) {
      most = Math.max(most, bench.plot().work().copies(thing.statement()));
      lacking &= symmetry != null && symmetry.lacks(thing);
    }
    copies.show(bench.isCurrent() && (most > 1 || lacking));
    count.text(
        lacking
            ? "Only on this side"
            : most == 2 ? "Changes both copies" : "Changes all " + most + " copies");
    detach.show(!lacking && selection.size() == 1);
    share.show(lacking);
    spoken.text(
        selection.size() == 1 ? describe(selection.get(0)) : selection.size() + " selected");
  }

  private static String describe(Thing thing) {
    return thing.title()
        + " at "
        + Lengths.text(thing.box().low())
        + (thing.isResizable() ? " size " + Lengths.text(thing.box().size()) : "");
  }

  public void updatePlace(boolean dragging) {
    Spot spot = cursor.spot();
    Thing target = cursor.target();
    if (dragging && !bench.selection().isEmpty()) {
      place.text(
          Lengths.text(
              Boxes.of(bench.items().get(bench.selection().get(0).indices().get(0))).low()));
    } else {
      place.text(
          spot == null
              ? ""
              : (target == null ? "" : target.title() + "  ·  ") + Lengths.text(spot.at()));
    }
    place.attr("aria-live", cursor.isKeyed() ? "polite" : "off");
  }

  private String hint() {
    ToolSettings settings = bench.settings;
    if (cursor.isPicking()) {
      return "Click the place, or move there with the arrows and press Enter.";
    } else if (settings.fitting != null) {
      return settings.fitting.hint();
    } else if (settings.tool == Tool.PAINT) {
      return "Click a thing to paint it."
          + (bench.plot().kit().coat().equals("shade") ? " Shift paints one face." : "");
    } else if (settings.tool == Tool.EYEDROPPER) {
      return "Click a thing to take its colour.";
    } else if (!bench.selection().isEmpty()) {
      return bench.selection().get(0).isResizable()
          ? "Drag it to move it, or drag a dot to resize it."
          : "Drag it to move it.";
    }
    return "Select a thing, or take one from the palette. Drag the void to turn the view.";
  }
}
