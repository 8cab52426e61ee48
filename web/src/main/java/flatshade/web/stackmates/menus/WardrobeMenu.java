package flatshade.web.stackmates.menus;

import flatshade.engine.messages.Messages;
import flatshade.stackmates.career.Tallies;
import flatshade.stackmates.career.Wardrobe;
import flatshade.web.dom.El;
import flatshade.web.screens.Screen;
import flatshade.web.shell.Host;
import flatshade.web.stackmates.hud.Icon;
import java.util.ArrayList;
import java.util.List;

/** The hats and paints: those earned, to put on, and how near the others are. */
final class WardrobeMenu {
  private static final String BLOB = "M24 5c8 11 14 17 14 25a14 14 0 0 1-28 0c0-8 6-14 14-25z";

  private final Host host;
  private final Messages words;
  private final Career career;
  private final Wardrobe wardrobe = new Wardrobe();

  /** A page may first have to fetch the wardrobe. */
  WardrobeMenu(Host host, Career career) {
    this.host = host;
    this.career = career;
    words = host.words();
  }

  void open() {
    Screen screen = host.screens().open(words.text("stackmates.career.wardrobe"), "roomy wardrobe");
    screen.text(words.text("stackmates.career.wardrobe.about"));
    El tiles = screen.body().div("tiles");
    Tallies tallies = career.tallies();
    List<Runnable> refreshers = new ArrayList<>();
    for (Wardrobe.Item item : wardrobe.items) {
      // One that is not yet earned is a stop too, so that a gamepad can scroll to it.
      El tile = tiles.add("button", "button tile");
      addPicture(tile, item);
      tile.div("").text(words.text(item.title()));
      if (item.isEarnedBy(tallies)) {
        El state = tile.div("sentence");
        refreshers.add(() -> showWorn(tile, state, item));
        tile.onClick(
            () -> {
              career.wear(wardrobe.toggle(career.look(), item));
              refreshers.forEach(Runnable::run);
            });
      } else {
        addProgress(tile.attr("aria-disabled", "true"), item, tallies);
      }
    }
    refreshers.forEach(Runnable::run);
    screen.button(words.text("stackmates.menus.back"), screen::close);
  }

  private void showWorn(El tile, El state, Wardrobe.Item item) {
    boolean worn = item.equals(wardrobe.worn(career.look(), item.isHat()));
    tile.attr("aria-pressed", Boolean.toString(worn));
    state.text(words.text(worn ? "stackmates.career.wearing" : "stackmates.career.wear"));
  }

  /** Shows what a match earned, which is put on if nothing of its kind is, and what is next. */
  void conclude(El parent, Career.Outcome outcome) {
    for (Wardrobe.Item item : wardrobe.earnedBetween(outcome.before(), outcome.after())) {
      boolean putOn = wardrobe.worn(career.look(), item.isHat()) == null;
      if (putOn) {
        career.wear(wardrobe.toggle(career.look(), item));
      }
      El card = parent.div("award line earned");
      addPicture(card, item);
      El text = card.div("");
      text.div("name").text(words.text("stackmates.career.earned", item.title()));
      text.div("sentence")
          .text(words.text(putOn ? "stackmates.career.wearing" : "stackmates.career.put-away"));
    }
    Wardrobe.Item next = wardrobe.next(outcome.before(), outcome.after());
    El card = parent.div("award line");
    addPicture(card, next);
    El text = card.div("");
    text.div("name").text(words.text("stackmates.career.next", next.title()));
    addProgress(text, next, outcome.after());
  }

  private void addProgress(El parent, Wardrobe.Item item, Tallies tallies) {
    parent
        .div("sentence")
        .text(
            words.text(
                "stackmates.career.progress",
                Tallies.title(item.tally()),
                tallies.of(item.tally()),
                item.needs()));
    parent.div("meter").variable("--fill", 100 * Wardrobe.share(item, tallies));
  }

  private static void addPicture(El parent, Wardrobe.Item item) {
    El frame = parent.div("garment");
    new Icon(frame, "head").draw(item.isHat() ? item.picture() : BLOB);
    if (!item.isHat()) {
      frame.style("--paint", "#" + item.picture());
    }
  }
}
