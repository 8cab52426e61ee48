package flatshade.web.editor.view.panels;

import static java.util.Objects.requireNonNull;

import flatshade.engine.world.Area;
import flatshade.engine.world.edit.Fitting;
import flatshade.engine.world.edit.Fitting.Shelf;
import flatshade.stackmates.edit.ArenaKit;
import flatshade.web.dom.El;
import flatshade.web.editor.seam.Pane;
import flatshade.web.editor.seam.Workspace;
import flatshade.web.editor.view.hand.Actions;
import flatshade.web.editor.view.hand.Tool;
import flatshade.web.editor.view.hand.ToolSettings;
import flatshade.web.editor.view.hand.Workbench;
import flatshade.web.editor.view.picture.ArenaPicture;
import flatshade.web.editor.view.picture.Miniatures;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.teavm.jso.dom.html.HTMLCanvasElement;

/** The palette: a picture of everything that can be put down, and the choices that go with it. */
public final class Shelves {
  private static final List<String> TABS = List.of("Shapes", "Markers", "Props");
  private static final List<String> TEAMS = List.of("Nearest", "1", "2", "3", "4");

  private record Tile(Fitting fitting, El button, HTMLCanvasElement picture) {}

  private final Workbench bench;
  private final ToolSettings settings;
  private final Actions actions;
  private final Workspace workspace;
  private final El view;
  private final El tabRow;
  private final List<El> tabs = new ArrayList<>();
  private final El grid;
  private final DropDown team;
  private final DropDown destination;
  private final DropDown solid;
  private final DropDown themes;
  private final Miniatures miniatures = new Miniatures();
  private final List<Tile> tiles = new ArrayList<>();
  private final List<Tile> blank = new ArrayList<>();
  private List<String> stocked = List.of();
  private List<Integer> areaIds = List.of();
  private int tab;

  public Shelves(Pane pane, El parent, Workspace workspace, Workbench bench, Actions actions) {
    this.bench = bench;
    this.actions = actions;
    this.workspace = workspace;
    settings = bench.settings;
    view = new El(pane.getRoot());
    tabRow = parent.div("shelf-tabs").attr("role", "group").attr("aria-label", "Shelves");
    for (String title : TABS) {
      tabs.add(
          tabRow.button(
              "",
              title,
              () -> {
                tab = TABS.indexOf(title);
                bench.touch();
              }));
    }
    grid = parent.div("tiles").attr("role", "group").attr("aria-label", "Things to put down");
    El options = parent.div("fitting-options");
    themes =
        new DropDown(
            pane,
            options,
            "Theme",
            index ->
                bench.perform(() -> ArenaKit.setTheme(bench.plot(), ArenaKit.themes().get(index))));
    team = new DropDown(pane, options, "Team", index -> settings.team = index);
    solid = new DropDown(pane, options, "Large props", index -> settings.solid = index == 0);
    destination =
        new DropDown(
            pane, options, "Doors lead to", index -> settings.destination = areaIds.get(index));
  }

  private static int tabOf(Fitting fitting) {
    return Math.max(0, fitting.shelf().ordinal() - 1);
  }

  /** Catches up with the bench. The pictures are drawn again for another theme. */
  public void update(String theme) {
    List<String> wanted = new ArrayList<>(List.of(theme));
    Set<Integer> filled = new LinkedHashSet<>();
    for (Fitting fitting : bench.fittings()) {
      wanted.add(fitting.id());
      filled.add(tabOf(fitting));
    }
    if (!wanted.equals(stocked)) {
      stocked = wanted;
      stock();
    }
    tab = filled.contains(tab) ? tab : filled.iterator().next();
    tabRow.show(filled.size() > 1);
    for (int i = 0; i < tabs.size(); i++) {
      tabs.get(i).show(filled.contains(i)).attr("aria-pressed", Boolean.toString(i == tab));
    }
    String held = settings.fitting == null ? "" : settings.fitting.id();
    for (Tile tile : tiles) {
      tile.button
          .show(tabOf(tile.fitting) == tab)
          .attr("aria-pressed", Boolean.toString(tile.fitting.id().equals(held)));
    }
    offerThemes(theme);
    team.update(tab == 1, TEAMS, settings.team);
    solid.update(
        tab == 2 && !bench.plot().isBorrowed(),
        List.of("Are solid", "Are only seen"),
        settings.solid ? 0 : 1);
    offerDestinations();
  }

  private void offerThemes(String theme) {
    List<String> ids = theme.isEmpty() ? List.of() : ArenaKit.themes();
    List<String> titles = new ArrayList<>(ids);
    titles.replaceAll(ArenaKit::title);
    themes.update(tab == 0 && !ids.isEmpty(), titles, ids.indexOf(theme));
  }

  private void offerDestinations() {
    List<String> names = new ArrayList<>(List.of("A new room"));
    areaIds = new ArrayList<>(List.of(-1));
    for (Area area : bench.plot().world().areas()) {
      if (area.id() != Area.SHARED && area.id() != bench.area()) {
        names.add(area.name());
        areaIds.add(area.id());
      }
    }
    settings.destination = areaIds.contains(settings.destination) ? settings.destination : -1;
    destination.update(bench.fitting("door") != null, names, areaIds.indexOf(settings.destination));
  }

  private void stock() {
    grid.clear();
    tiles.clear();
    blank.clear();
    for (Fitting fitting : bench.fittings()) {
      El button =
          grid.add("button", "tile")
              .attr("title", fitting.hint())
              .onClick(() -> take(fitting.id()));
      Tile tile =
          new Tile(
              fitting,
              button,
              (HTMLCanvasElement) button.add("canvas", "").attr("aria-hidden", "true").node());
      button.add("span", "").text(fitting.title());
      if (!fitting.key().isEmpty()) {
        button
            .attr("aria-keyshortcuts", fitting.key())
            .add("kbd", "")
            .attr("aria-hidden", "true")
            .text(fitting.key());
      }
      tiles.add(tile);
      if (fitting.shelf().compareTo(Shelf.MARKERS) >= 0
          || !miniatures.draw(fitting.id(), tile.picture)) {
        blank.add(tile);
      }
    }
  }

  /** A second click puts it back. */
  private void take(String id) {
    Fitting fitting = requireNonNull(bench.fitting(id));
    if (fitting.equals(settings.fitting)) {
      actions.take(Tool.SELECT);
    } else {
      actions.take(fitting);
    }
    view.focus();
  }

  /** Draws a few of the pictures that are in sight and still blank, so that no frame takes long. */
  public void paintSome(ArenaPicture studio, int most) {
    int painted = 0;
    for (Tile tile : new ArrayList<>(blank)) {
      if (tabOf(tile.fitting) == tab && tab > 0 && painted < most && isScrolledTo(tile)) {
        painted++;
        blank.remove(tile);
        workspace.load(() -> Miniatures.copy(studio.portrait(tile.fitting), tile.picture));
      }
    }
  }

  private boolean isScrolledTo(Tile tile) {
    return tile.picture.getBoundingClientRect().getTop()
        <= grid.node().getBoundingClientRect().getBottom();
  }
}
