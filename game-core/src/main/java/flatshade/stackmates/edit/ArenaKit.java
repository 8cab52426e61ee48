package flatshade.stackmates.edit;

import static java.util.Objects.requireNonNull;

import flatshade.engine.Names;
import flatshade.engine.world.Direction;
import flatshade.engine.world.Point;
import flatshade.engine.world.Rgb;
import flatshade.engine.world.World;
import flatshade.engine.world.edit.Aim;
import flatshade.engine.world.edit.Behaviours;
import flatshade.engine.world.edit.Boxes;
import flatshade.engine.world.edit.Edit;
import flatshade.engine.world.edit.Fitting;
import flatshade.engine.world.edit.Fitting.Gesture;
import flatshade.engine.world.edit.Fitting.Shelf;
import flatshade.engine.world.edit.Kit;
import flatshade.engine.world.edit.Plot;
import flatshade.engine.world.edit.Revision;
import flatshade.engine.world.edit.Shapes;
import flatshade.engine.world.edit.Site;
import flatshade.engine.world.edit.Swatch;
import flatshade.engine.world.text.syntax.Box;
import flatshade.engine.world.text.syntax.Statement;
import flatshade.stackmates.Library;
import flatshade.stackmates.content.TeamColour;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The editor's palette for arenas and missions. */
public final class ArenaKit implements Kit {
  /**
   * The looks that a solid of any size can have, in the colours that they get where a theme has
   * none.
   */
  private static final List<Swatch> LOOKS =
      List.of(
          new Swatch("ground", 0xF7DFB2),
          new Swatch("terrace", 0x86CB54),
          new Swatch("steps", 0xFFF0CF),
          new Swatch("planks", 0xD9A064),
          new Swatch("bricks", 0xC8664B),
          new Swatch("bars", 0x4DB8B0),
          new Swatch("laser", 0xFF6A5B),
          new Swatch("block", 0x9C8CD4));

  private static final int HITS_TO_BREAK = 12;
  private static final int THIN = Point.CELL / 8;
  private static final Point PLATE = new Point(3 * Point.CELL / 2, THIN, 3 * Point.CELL / 2);
  private static final Point WALL = Point.cells(4, 2, 1);

  private final PropSupply stock;

  public ArenaKit(PropSupply stock) {
    this.stock = stock;
  }

  @Override
  public World shown(World written) {
    return Library.ground(written);
  }

  @Override
  public String coat() {
    return "colour";
  }

  @Override
  public int grid() {
    return Point.CELL / 2;
  }

  @Override
  public Site site(Aim aim, Box box) {
    Symmetry symmetry = aim.options().symmetric() ? Symmetry.of(aim.plot()) : null;
    int team =
        aim.options().team() > 0
            ? aim.options().team()
            : TeamMarkers.nearestTeam(aim.plot(), Boxes.foot(box));
    return symmetry == null ? Site.inArea(aim.plot()) : symmetry.site(box, team);
  }

  @Override
  public List<Swatch> swatches(Plot plot) {
    List<Swatch> named = Swatch.named(plot);
    List<Swatch> all = new ArrayList<>();
    for (Swatch look : plot.isBorrowed() ? List.<Swatch>of() : LOOKS) {
      Swatch own = Swatch.find(named, look.word());
      all.add(own != null ? own : usual(look.word(), look.rgb()));
    }
    named.addAll(Swatch.builtIn());
    named.forEach(swatch -> Swatch.addNew(all, swatch));
    return all;
  }

  private Swatch usual(String name, int otherwise) {
    int rgb = stock.usualColour(name);
    return new Swatch(name, rgb < 0 ? otherwise : rgb);
  }

  private Swatch look(String name) {
    return usual(name, requireNonNull(Swatch.find(LOOKS, name)).rgb());
  }

  @Override
  public List<Fitting> fittings(Plot plot) {
    List<Fitting> all = new ArrayList<>();
    if (!plot.isBorrowed()) {
      all.addAll(shapes());
      all.addAll(behaviours());
    }
    all.addAll(TeamMarkers.fittings(stock.fixtures()));
    for (String model : stock.props()) {
      all.add(
          new Fitting(
              "prop " + model,
              Shelf.PROPS,
              title(model),
              "Click to put one down.",
              "",
              Gesture.CLICK,
              aim -> propBox(aim, model),
              (aim, box) -> putProp(aim, box, model)));
    }
    return all;
  }

  private List<Fitting> shapes() {
    return List.of(
        Shapes.box(Point.cells(2, 1, 2), look("block")),
        Shapes.ramp(Point.cells(2, 1, 2), look("steps")),
        Shapes.pyramid(Point.cells(2, 2, 2), look("block")),
        new Fitting(
            "terrace",
            Shelf.SHAPES,
            "Terrace",
            "Drag out raised ground, to stand on or hide behind.",
            "",
            Gesture.DRAW,
            aim -> aim.drawn(Point.cells(4, 1, 4)),
            (aim, box) -> Shapes.write(aim, box, "box", null, look("terrace"))),
        level(
            "ground",
            "Ground",
            "Drag over the water to add land.",
            "G",
            Point.cells(6, 1, 6),
            "ground"),
        level(
            "bridge",
            "Bridge",
            "Drag over the water to lay planks.",
            "",
            new Point(3 * Point.CELL, Point.CELL / 2, 6 * Point.CELL),
            "planks"));
  }

  /** Something whose top is the ground's. */
  private Fitting level(String id, String title, String hint, String key, Point size, String look) {
    return new Fitting(
        id,
        Shelf.SHAPES,
        title,
        hint,
        key,
        Gesture.DRAW_LEVEL,
        aim -> Boxes.moved(aim.drawn(size), new Point(0, -size.y(), 0)),
        (aim, box) -> Shapes.write(aim, box, "box", null, look(look)));
  }

  private List<Fitting> behaviours() {
    return List.of(
        new Fitting(
            "switch",
            Shelf.BEHAVIOURS,
            "Switch",
            "A plate that shows and hides what is selected, or a gate of its own.",
            "S",
            Gesture.CLICK,
            aim -> aim.standing(PLATE),
            this::putSwitch),
        new Fitting(
            "teleporter",
            Shelf.BEHAVIOURS,
            "Teleporter",
            "Two pads that lead to each other.",
            "J",
            Gesture.CLICK,
            aim -> aim.standing(new Point(2 * Point.CELL, THIN, 2 * Point.CELL)),
            (aim, box) -> Behaviours.teleporter(aim, box, usual("teleporter", 0x5FF0D8))),
        new Fitting(
            "breakable",
            Shelf.BEHAVIOURS,
            "Weak wall",
            "Click or drag for a wall that " + HITS_TO_BREAK + " shots knock down.",
            "W",
            Gesture.DRAW,
            aim -> aim.drawn(Behaviours.across(aim.ahead(), WALL)),
            this::putWeakWall),
        new Fitting(
            "spring",
            Shelf.BEHAVIOURS,
            "Spring",
            "Throws whoever steps on it into the air.",
            "U",
            Gesture.CLICK,
            aim -> aim.standing(PLATE),
            this::putSpring));
  }

  private Revision putSwitch(Aim aim, Box plate) {
    Point foot = Boxes.foot(plate);
    Direction way = Behaviours.clearWay(aim, foot, WALL.x());
    Box gate =
        Boxes.standing(
            foot.plus(Boxes.step(way, WALL.x())), Behaviours.across(way, WALL.with(2, grid())));
    return Behaviours.lever(
        aim,
        plate,
        usual("plate", 0xFFD23F),
        "on touch { {}; sound 3; wait 100 }",
        Boxes.snap(gate, grid()),
        look("bars"));
  }

  private Revision putSpring(Aim aim, Box plate) {
    Site site = aim.site(plate);
    return site.add(
        edit ->
            "box "
                + site.box(plate)
                + " colour "
                + usual("spring", 0xFF6BB5).use(aim.plot(), edit)
                + Behaviours.block("on touch: energy 5"));
  }

  /** Each team's copy counts its own hits. */
  private Revision putWeakWall(Aim aim, Box wall) {
    Site site = aim.site(wall);
    String stem = aim.plot().work().freshName("cracks");
    String hits = site.unique(stem);
    return site.add(
        edit -> {
          StringBuilder names = new StringBuilder(site.team().isEmpty() ? " " + stem : "");
          for (int team = 1; team <= TeamColour.ALL.size() && !site.team().isEmpty(); team++) {
            names.append(' ').append(stem).append('-').append(team);
          }
          String paint = look("bricks").use(aim.plot(), edit);
          aim.plot().work().declare(edit, "variable" + names);
          String script =
              "increase "
                  + hits
                  + "\nif "
                  + hits
                  + " >= "
                  + HITS_TO_BREAK
                  + " { set "
                  + hits
                  + " to 0; destroy self; sound 6 }";
          return "box "
              + site.box(wall)
              + " colour "
              + paint
              + Behaviours.block("on shot" + Behaviours.block(script));
        });
  }

  private @Nullable Point solidSize(Aim aim, String model) {
    Point size = aim.options().solid() && !aim.plot().isBorrowed() ? stock.solidSize(model) : null;
    return size == null ? null : Behaviours.across(aim.ahead(), size);
  }

  private Box propBox(Aim aim, String model) {
    Point size = solidSize(aim, model);
    return size != null ? aim.standing(size) : Boxes.standing(aim.ground(), Point.cells(1, 0, 1));
  }

  private Revision putProp(Aim aim, Box box, String model) {
    Site site = aim.site(box);
    Plot plot = aim.plot();
    Swatch chosen = aim.options().paint();
    if (solidSize(aim, model) != null) {
      // The colour's name is what makes the box look like the model.
      Swatch paint =
          chosen == null
              ? usual(model, LOOKS.get(LOOKS.size() - 1).rgb())
              : new Swatch(model + "_" + Rgb.text(chosen.rgb()).substring(1), chosen.rgb());
      return site.add(edit -> "box " + site.box(box) + " colour " + paint.use(plot, edit));
    }
    Point foot = Boxes.foot(box);
    Point at = plot.probe().floor(foot, 0) == null ? foot.with(1, -Point.CELL) : foot;
    int rgb = chosen != null ? chosen.rgb() : stock.usualColour(model);
    String values = model.equals("patch") ? " 5 5" : rgb < 0 ? "" : " colour " + Rgb.text(rgb);
    return site.add(
        edit ->
            "prop "
                + model
                + values
                + " "
                + site.at(at)
                + " facing "
                + site.way(aim.ahead().opposite()));
  }

  /** The themes that bundled arenas have. */
  public static List<String> themes() {
    Set<String> themes = new LinkedHashSet<>();
    Library.arenas().forEach(arena -> themes.add(arena.theme()));
    return new ArrayList<>(themes);
  }

  public static Revision setTheme(Plot plot, String theme) {
    Revision revision = new Revision(plot, List.of());
    Edit edit = revision.edit();
    Statement row = edit.manuscript().first("theme");
    return revision.apply(
        row == null
            ? edit.insertAfter(requireNonNull(edit.manuscript().first("rules")), "theme " + theme)
            : edit.rewrite(row, List.of("theme", theme)));
  }

  /** {@code water-tower} as "Water tower". */
  public static String title(String id) {
    return Names.capitalised(id.replace('-', ' '));
  }
}
