package flatshade.stackmates.arena;

import flatshade.engine.BadInput;
import flatshade.engine.Names;
import flatshade.engine.state.Fixed;
import flatshade.engine.world.Area;
import flatshade.engine.world.Item;
import flatshade.engine.world.Marker;
import flatshade.engine.world.Row;
import flatshade.engine.world.World;
import flatshade.stackmates.content.Content;
import flatshade.stackmates.content.FixtureKind;
import flatshade.stackmates.content.Ids;
import flatshade.stackmates.content.Measures;
import flatshade.stackmates.content.TeamColour;
import flatshade.stackmates.content.Theme;
import flatshade.stackmates.content.WeaponSet;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A world read as a place to play Stackmates.
 *
 * <p>Markers: {@code base N}, {@code pad N}, {@code drop N} and {@code pen N} for team N; {@code
 * drop} for a rich zone; {@code pad} for a shared one; {@code belt [SPEED]}; {@code post}; {@code
 * ball}; {@code fixture KIND}; and {@code spot NAME [RADIUS]} for missions. Rows: {@code theme},
 * {@code weapons}, and those of {@link Content}.
 */
@Fixed
public final class Arena {
  /** The name of the rules in a world's text. */
  public static final String RULES = "stackmates";

  /** How the file of a bundled arena is named. One that a player opens has no folder. */
  public static final String BUNDLED_FOLDER = "arenas/";

  public static final List<String> MARKERS =
      List.of("base", "pad", "drop", "pen", "post", "ball", "spot", "fixture", "belt");

  public static final double HOME_ZONE_RADIUS = 2.2;
  public static final double RICH_ZONE_RADIUS = 3.2;
  private static final double SITE_RADIUS = 2.2;
  private static final int WIDEST_SPOT = 12;
  private static final int MOST_FIXTURES = 200;
  private static final int MOST_PADS = 2;
  private static final int MOST_SHARED_PADS = 4;

  /** Where a barrel or a locker stands, or wildlife nests. */
  public record Furnishing(FixtureKind kind, Place place) {}

  /**
   * One team's corner.
   *
   * @param pen where animals are kept and goals are scored; by default the first drop zone
   */
  public record Home(Place base, List<Place> pads, List<Place> drops, Place pen) {}

  private final World world;
  private final Area area;
  private final List<Marker> markers = new ArrayList<>();
  private final List<Home> homes = new ArrayList<>();
  private final List<Furnishing> furnishings = new ArrayList<>();
  private final Content content;
  private final WeaponSet weapons;
  private final Theme theme;
  private final @Nullable Favour favour;
  private final Bounds bounds;

  /**
   * Reads and checks the markers and rows.
   *
   * @throws BadInput naming the line of whatever keeps the world from being played
   */
  public Arena(World world) {
    this.world = world;
    Area start = world.area(world.startArea());
    if (start == null) {
      throw new BadInput("An arena needs an area to play in.");
    }
    area = start;
    bounds = Bounds.of(area);
    Piles.insistOnRoom(world, area, bounds);
    for (Item item : area.items()) {
      if (item instanceof Marker marker) {
        check(marker.kind());
        Place place = Place.of(marker, 0);
        if (!bounds.contains(place.x(), place.z())) {
          throw marker.kind().fault("is outside the arena, with no ground to stand on");
        }
        markers.add(marker);
      }
    }
    readHomes();
    content = Content.of(rows());
    for (Marker marker : markers) {
      if (marker.kind().keyword().equals("fixture")) {
        if (furnishings.size() == MOST_FIXTURES) {
          throw marker.kind().fault("an arena can have only " + MOST_FIXTURES + " fixtures");
        }
        furnishings.add(
            new Furnishing(Ids.read(marker.kind(), 0, content.fixtures), Place.of(marker, 1)));
      }
    }
    Row look = row("theme");
    theme = look == null ? content.themes.get(0) : Ids.read(look, 0, content.themes);
    Row favours = row("favours");
    favour = favours == null ? null : Favour.read(favours, content);
    Row set = row("weapons");
    weapons = set == null ? content.sets.get(0) : Ids.read(set, 0, content.sets);
  }

  private static void check(Row kind) {
    if (!MARKERS.contains(kind.keyword())) {
      throw kind.fault("is not a marker of an arena. Try: " + String.join(", ", MARKERS));
    }
    if (kind.keyword().equals("spot")) {
      spotRadius(kind);
    } else {
      teamOf(kind);
    }
  }

  private static double spotRadius(Row kind) {
    kind.text(0);
    return kind.values().size() > 1 ? kind.whole(1, 1, WIDEST_SPOT) : SITE_RADIUS;
  }

  /** The team that a marker is for, counting from 1; 0 if it is for all. */
  private static int teamOf(Row kind) {
    if (kind.keyword().equals("fixture") || kind.keyword().equals("belt")) {
      return 0;
    }
    boolean needsTeam = List.of("base", "pen").contains(kind.keyword());
    return needsTeam || !kind.values().isEmpty() ? kind.whole(0, 1, TeamColour.ALL.size()) : 0;
  }

  private void readHomes() {
    for (int team = 1; !find("base", team).isEmpty() || isBaseless(rows(), team); team++) {
      if (isBaseless(rows(), team)
          && (find("base", team).isEmpty()
              || (find("pad", team).isEmpty() && sharedPads().isEmpty())
              || find("drop", team).isEmpty())) {
        homes.add(standInHome(team));
        continue;
      }
      Marker base = baseOf(team);
      List<Marker> pads = find("pad", team);
      if (pads.isEmpty() && sharedPads().isEmpty()) {
        throw base.kind().fault("team " + team + " has no pad marker, and there is no shared pad");
      }
      if (pads.size() > MOST_PADS) {
        throw pads.get(MOST_PADS)
            .kind()
            .fault("team " + team + " already has " + MOST_PADS + " pads");
      }
      List<Place> drops = places("drop", team, HOME_ZONE_RADIUS);
      if (drops.isEmpty()) {
        throw base.kind().fault("team " + team + " has no drop marker");
      }
      List<Place> pens = places("pen", team, SITE_RADIUS);
      Place pen = pens.isEmpty() ? drops.get(0) : pens.get(0);
      homes.add(new Home(Place.of(base, Measures.BASE_RADIUS), places("pad", team, 1), drops, pen));
    }
    if (sharedPads().size() > MOST_SHARED_PADS) {
      throw find("pad", 0)
          .get(MOST_SHARED_PADS)
          .kind()
          .fault("an arena can have only " + MOST_SHARED_PADS + " shared pads");
    }
    if (homes.size() < 2) {
      throw area.label().origin().fault("an arena needs the markers base 1 and base 2");
    }
    for (Marker marker : markers) {
      if (!marker.kind().keyword().equals("spot") && teamOf(marker.kind()) > homes.size()) {
        throw marker.kind().fault("there is no base " + (homes.size() + 1));
      }
    }
  }

  /**
   * Whether a mission's rows leave a team, counting from 1, with no base, and so no need of
   * markers.
   */
  public static boolean isBaseless(List<Row> rows, int team) {
    List<Row> sides = Row.all(rows, team == 1 ? "player" : "rival");
    if (team > 1) {
      sides.addAll(sides.isEmpty() ? List.of(Row.of("rival", "base", "off")) : List.of());
      sides.addAll(Row.all(rows, "ally"));
    }
    int index = Math.max(0, team - 2);
    if (Row.first(rows, "goal") == null || team > TeamColour.ALL.size() || index >= sides.size()) {
      return false;
    }
    List<String> options = sides.get(index).values();
    for (int i = 0; i + 1 < options.size(); i += 2) {
      if (options.get(i).equals("base")) {
        return options.get(i + 1).equals("off");
      }
    }
    return false;
  }

  /** Its base's marker, or else the first spot for the player and the last for a rival. */
  private Home standInHome(int team) {
    List<Marker> found = find("base", team);
    for (int i = 0; i < markers.size() && found.isEmpty(); i++) {
      Marker marker = markers.get(team == 1 ? i : markers.size() - 1 - i);
      found = marker.kind().keyword().equals("spot") ? List.of(marker) : found;
    }
    if (found.isEmpty() && homes.isEmpty()) {
      throw area.label().origin().fault("the player needs somewhere to start: add a spot marker");
    }
    Place place = found.isEmpty() ? homes.get(0).drops().get(0) : Place.of(found.get(0), 1);
    return new Home(place, List.of(), List.of(place), place);
  }

  private Marker baseOf(int team) {
    List<Marker> found = find("base", team);
    if (found.size() > 1) {
      throw found.get(1).kind().fault("team " + team + " already has one");
    }
    return found.get(0);
  }

  private List<Marker> find(String keyword, int team) {
    List<Marker> found = new ArrayList<>();
    for (Marker marker : markers) {
      if (marker.kind().keyword().equals(keyword) && teamOf(marker.kind()) == team) {
        found.add(marker);
      }
    }
    return found;
  }

  private List<Place> places(String keyword, int team, double radius) {
    List<Place> places = new ArrayList<>();
    for (Marker marker : find(keyword, team)) {
      places.add(Place.of(marker, radius));
    }
    return places;
  }

  public World world() {
    return world;
  }

  public Area area() {
    return area;
  }

  public Bounds bounds() {
    return bounds;
  }

  /** In team order. A match of two teams uses the first two. */
  public List<Home> homes() {
    return homes;
  }

  /** The bundled tables, with what its own rows add and change. */
  public Content content() {
    return content;
  }

  /** The world's rows, and then its area's. */
  public List<Row> rows() {
    return world.rowsWith(area);
  }

  /** Whether it changes the tables in ways that no bundled arena does. */
  public boolean isModded() {
    for (Row row : rows()) {
      if (Content.KEYWORDS.contains(row.keyword())
          && !row.origin().file().startsWith(BUNDLED_FOLDER)) {
        return true;
      }
    }
    return false;
  }

  /** The recipe set, unless a match chooses another. */
  public WeaponSet weapons() {
    return weapons;
  }

  /** The first row with this keyword, in the world or its area. */
  public @Nullable Row row(String keyword) {
    Row row = Row.first(world.rows(), keyword);
    return row != null ? row : Row.first(area.rows(), keyword);
  }

  public @Nullable Favour favour() {
    return favour;
  }

  public Theme theme() {
    return theme;
  }

  public List<Furnishing> furnishings() {
    return furnishings;
  }

  /** The pads that belong to no team. */
  public List<Place> sharedPads() {
    return places("pad", 0, 1);
  }

  /** The contested drop zones. */
  public List<Place> richDrops() {
    return places("drop", 0, RICH_ZONE_RADIUS);
  }

  /** Its posts; in an arena that marks none, the spot where the ball starts. */
  public List<Place> posts() {
    List<Place> posts = places("post", 0, SITE_RADIUS);
    return posts.isEmpty() ? List.of(ball()) : posts;
  }

  /** Where the ball starts: its marker, the first rich zone, or midway between two pads. */
  public Place ball() {
    List<Place> places = places("ball", 0, SITE_RADIUS);
    places.addAll(places("drop", 0, SITE_RADIUS));
    Place one = padOrBase(homes.get(0));
    Place two = padOrBase(homes.get(1));
    places.add(
        new Place((one.x() + two.x()) / 2, one.y(), (one.z() + two.z()) / 2, 0, SITE_RADIUS));
    return places.get(0);
  }

  /** The spot that a row names in one of its values. */
  public Place spot(Row row, int index) {
    return spots(row, index).get(0);
  }

  /** Every spot of that name, of which there is at least one. */
  public List<Place> spots(Row row, int index) {
    List<Place> spots = new ArrayList<>();
    for (Marker marker : markers) {
      Row kind = marker.kind();
      if (kind.keyword().equals("spot") && Names.same(kind.text(0), row.text(index))) {
        spots.add(Place.of(marker, spotRadius(kind)));
      }
    }
    if (spots.isEmpty()) {
      throw row.fault("there is no spot marker called \"" + row.text(index) + "\"");
    }
    return spots;
  }

  private static Place padOrBase(Home home) {
    return home.pads().isEmpty() ? home.base() : home.pads().get(0);
  }
}
