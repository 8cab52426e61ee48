package flatshade.web.editor.view.hand;

import static java.util.Objects.requireNonNull;

import flatshade.engine.world.Animation;
import flatshade.engine.world.Area;
import flatshade.engine.world.Assembly;
import flatshade.engine.world.Item;
import flatshade.engine.world.Solid;
import flatshade.engine.world.World;
import flatshade.engine.world.edit.Address;
import flatshade.engine.world.edit.Boxes;
import flatshade.engine.world.edit.Fitting;
import flatshade.engine.world.edit.Plot;
import flatshade.engine.world.edit.Refusal;
import flatshade.engine.world.edit.Reshaping;
import flatshade.engine.world.edit.Revision;
import flatshade.engine.world.edit.Span;
import flatshade.engine.world.edit.Thing;
import flatshade.engine.world.edit.Workpiece;
import flatshade.engine.world.text.read.Reading;
import flatshade.engine.world.text.syntax.Box;
import flatshade.web.editor.document.Document;
import flatshade.web.editor.seam.Workspace;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The area that is on show, what is selected in it, and the one way by which edits reach the text.
 */
public final class Workbench {
  private static final String STALE =
      "The text has a mistake. Mend it, or undo, to edit here again.";

  public final Orbit orbit = new Orbit();
  public final ToolSettings settings = new ToolSettings();

  private final Workspace workspace;
  private final Document document;
  private final Function<World, Modeller> modellers;
  private final Map<Integer, Orbit.Stand> stands = new LinkedHashMap<>();
  private final IdentityHashMap<Item, Box> extents = new IdentityHashMap<>();
  private @Nullable Modeller modeller;
  private @Nullable Plot plot;
  private List<Item> items = List.of();
  private List<Fitting> fittings = List.of();
  private List<Thing> selection = List.of();

  /** The selection, kept up with changes that have not been read yet. */
  private List<Address> addresses = List.of();

  private Set<Integer> cut = Set.of();
  private String trouble = STALE;
  private int wantedArea = -1;
  private int seenRevision = -1;
  private int shownRevision = -1;
  private int seenSelections;
  private int seenOpenings;
  private int version;
  private int previews;

  public Workbench(Workspace workspace, Function<World, Modeller> modellers) {
    this.workspace = workspace;
    this.modellers = modellers;
    document = workspace.document();
    document.addFollower(
        changes -> {
          addresses = new ArrayList<>(addresses);
          addresses.replaceAll(address -> address.follow(changes));
        });
  }

  /** Whether any text has read since it was opened. Until one has, there is no plot. */
  public boolean hasPlot() {
    return plot != null;
  }

  public Plot plot() {
    return requireNonNull(plot);
  }

  /** The plot's items, or what a drag would make of them. */
  public List<Item> items() {
    return items;
  }

  public List<Fitting> fittings() {
    return fittings;
  }

  public List<Thing> selection() {
    return selection;
  }

  /** Grows whenever anything but the camera changes. */
  public int version() {
    return version;
  }

  /** Grows whenever a drag changes the items. */
  public int previews() {
    return previews;
  }

  public void touch() {
    version++;
  }

  /** Whether the plot is of the text as it now is. */
  public boolean isCurrent() {
    return plot != null && shownRevision == document.revision();
  }

  /** The items that are left out so that the camera can see in. */
  public Set<Integer> cut() {
    return cut;
  }

  /** Shared objects are shown only once a script has shown them, as a player would find them. */
  public boolean isPresent(int index) {
    Item item = items.get(index);
    return !(item instanceof Animation || item instanceof Assembly)
        && (index < plot().area().items().size() || item.visible());
  }

  public Box extent(Item item) {
    return extents.computeIfAbsent(item, requireNonNull(modeller)::extent);
  }

  /** The box round a thing as it is drawn now, in mid-drag too. */
  public Box extent(Thing thing) {
    Box all = null;
    for (int index : thing.indices()) {
      Item item = items.get(index);
      Box box = item instanceof Solid ? Boxes.of(item) : extent(item);
      all = all == null ? box : Boxes.union(all, box);
    }
    return requireNonNull(all);
  }

  public void say(String sentence) {
    workspace.say(sentence);
  }

  /** Catches up with the document, and with the size of the picture. */
  public void sync(double width, double height) {
    if (document.openings() != seenOpenings) {
      seenOpenings = document.openings();
      forget();
    }
    orbit.fit(width, height, modeller == null ? 1 : modeller.tangent(width / height));
    Reading reading = document.reading();
    if (seenRevision != document.revision() && !document.isStale() && reading != null) {
      seenRevision = document.revision();
      whileCurrent(() -> read(reading));
    }
    if (seenSelections != document.selections() && isCurrent()) {
      followCaret();
    }
    cut = plot == null || !settings.cutaway ? Set.of() : Cutaway.from(orbit.eye(), plot);
  }

  /** Reads what has just been typed, before an event acts on it. False if there is no plot. */
  boolean catchUp() {
    document.read();
    sync(orbit.width(), orbit.height());
    return hasPlot();
  }

  private void forget() {
    plot = null;
    items = List.of();
    selection = List.of();
    addresses = List.of();
    stands.clear();
    wantedArea = -1;
    settings.tool = Tool.SELECT;
    settings.fitting = null;
    settings.brush = null;
    settings.destination = -1;
    touch();
  }

  /** What has to wait for a file is dropped if the text changes meanwhile. */
  private void whileCurrent(Runnable action) {
    int revision = document.revision();
    workspace.load(
        () -> {
          if (revision == document.revision()) {
            action.run();
          }
        });
  }

  private void read(Reading reading) {
    Workpiece work = Workpiece.of(document.text(), reading);
    try {
      show(new Plot(work, modellers.apply(work.world()).kit(), wantedArea));
    } catch (Refusal unusable) {
      trouble = requireNonNull(unusable.getMessage());
    }
  }

  private void show(Plot next) {
    Modeller maker = modellers.apply(next.world());
    maker.prepare(next);
    boolean first = plot == null || !maker.equals(modeller);
    boolean moved = plot == null || plot.area().id() != next.area().id();
    if (plot != null && moved) {
      stands.put(plot.area().id(), orbit.stand());
    }
    modeller = maker;
    extents.clear();
    plot = next;
    items = next.items();
    fittings = next.kit().fittings(next);
    wantedArea = next.area().id();
    shownRevision = document.revision();
    trouble = STALE;
    settings.grid = first ? next.kit().grid() : settings.grid;
    settings.fitting = settings.fitting == null ? null : fitting(settings.fitting.id());
    settings.tool =
        settings.tool == Tool.FIT && settings.fitting == null ? Tool.SELECT : settings.tool;
    hold(next.find(addresses));
    if (first || moved) {
      orbit.fit(orbit.width(), orbit.height(), maker.tangent(orbit.width() / orbit.height()));
      Orbit.Stand before = stands.get(wantedArea);
      if (before == null) {
        orbit.startOver(next.bounds());
      } else {
        orbit.moveTo(before);
      }
    }
  }

  public @Nullable Fitting fitting(String id) {
    for (Fitting fitting : fittings) {
      if (fitting.id().equals(id)) {
        return fitting;
      }
    }
    return null;
  }

  public int area() {
    return wantedArea;
  }

  public void showArea(int id) {
    if (plot == null) {
      wantedArea = id;
    } else if (id != plot.area().id()) {
      int revision = shownRevision;
      addresses = List.of();
      show(new Plot(plot.work(), plot.kit(), id));
      shownRevision = revision;
    }
  }

  /**
   * The text's selection is the one that counts. It names statements, so the copy is chosen here.
   */
  private void followCaret() {
    seenSelections = document.selections();
    List<Span> spans = document.selection();
    int area = spans.isEmpty() ? -1 : plot().work().areaAt(spans.get(0).from());
    if (area >= 0 && area != Area.SHARED && !plot().isBorrowed()) {
      showArea(area);
    }
    List<Thing> wanted = new ArrayList<>();
    for (Span span : spans) {
      List<Thing> copies = plot().at(span.from());
      List<Thing> held = new ArrayList<>(copies);
      held.retainAll(selection);
      copies.sort(
          Comparator.comparingDouble(
              copy -> Cells.of(Boxes.middle(copy.box())).distance(orbit.eye())));
      wanted.addAll(held.isEmpty() ? copies.subList(0, Math.min(1, copies.size())) : held);
    }
    if (!wanted.isEmpty()
        && !selection.contains(wanted.get(0))
        && !plot().isWide(wanted.get(0).box())) {
      orbit.keepInView(Cells.of(Boxes.middle(wanted.get(0).box())));
    }
    hold(new ArrayList<>(new LinkedHashSet<>(wanted)));
  }

  private void hold(List<Thing> things) {
    selection = List.copyOf(things);
    addresses = Plot.addresses(things);
    touch();
  }

  public void select(List<Thing> things) {
    hold(things);
    if (isCurrent()) {
      document.select(spans(things));
      seenSelections = document.selections();
    } else {
      addresses = List.of();
    }
  }

  private static List<Span> spans(List<Thing> things) {
    Set<Span> spans = new LinkedHashSet<>();
    things.forEach(thing -> spans.add(Span.of(thing.statement())));
    return new ArrayList<>(spans);
  }

  /** Shows a drag's result without writing it; null for the plot as it is. */
  void preview(@Nullable Reshaping reshaping) {
    items = plot == null ? List.of() : reshaping == null ? plot.items() : reshaping.preview();
    previews++;
    touch();
  }

  /** Says why not, if the text cannot be edited from here just now. */
  boolean mayEdit() {
    if (!isCurrent()) {
      say(trouble);
    }
    return isCurrent();
  }

  /** Makes an edit as one step of the history, or says why it cannot be made and makes none. */
  public void perform(Supplier<Revision> edit) {
    if (mayEdit()) {
      whileCurrent(
          () -> {
            try {
              commit(edit.get());
            } catch (Refusal refused) {
              say(requireNonNull(refused.getMessage()));
            }
          });
    }
    touch();
  }

  private void commit(Revision revision) {
    requireNonNull(modeller).prepare(revision.plot());
    document.apply(revision.changes(), spans(revision.selection()));
    seenRevision = document.revision();
    seenSelections = document.selections();
    addresses = Plot.addresses(revision.selection());
    show(revision.plot());
    if (!revision.news().isEmpty()) {
      say(revision.news());
    }
  }
}
