package flatshade.web.editor;

import flatshade.engine.world.World;
import flatshade.web.dom.DomEvent;
import flatshade.web.dom.El;
import flatshade.web.dom.PlainObject;
import flatshade.web.editor.Tabs.Tab;
import flatshade.web.editor.areas.AreasPanel;
import flatshade.web.editor.document.Document;
import flatshade.web.editor.document.Heading;
import flatshade.web.editor.drafts.Drafts;
import flatshade.web.editor.files.Autosave;
import flatshade.web.editor.files.OpenDialog;
import flatshade.web.editor.files.Opener;
import flatshade.web.editor.files.ShareDialog;
import flatshade.web.editor.mission.MissionPanel;
import flatshade.web.editor.page.Banner;
import flatshade.web.editor.page.ContentFetcher;
import flatshade.web.editor.page.Dialog;
import flatshade.web.editor.page.Dom;
import flatshade.web.editor.page.InputEvent;
import flatshade.web.editor.page.Page;
import flatshade.web.editor.page.PanelHost;
import flatshade.web.editor.play.Tester;
import flatshade.web.editor.seam.Place;
import flatshade.web.editor.seam.View;
import flatshade.web.editor.text.TextPane;
import flatshade.web.editor.work.BotsPanel;
import flatshade.web.editor.work.Checker;
import flatshade.web.editor.work.FindingsStrip;
import flatshade.web.storage.LocalShelf;
import flatshade.web.storage.Store;
import java.util.List;
import java.util.function.Consumer;
import org.teavm.jso.browser.Window;
import org.teavm.jso.core.JSNumber;

/** The page around the view: makes its parts, and gives each its turn in a frame. */
final class Desk implements PanelHost, Commands {
  private static final int NOTICE_MILLIS = 6_000;

  /** A game is loaded for testing once the editor has had this long to itself. */
  private static final int PREPARE_MILLIS = 2_000;

  /** A text that takes longer than this to read is read only in a pause of the typing. */
  private static final int QUICK_READ_MILLIS = 25;

  private static final int PAUSE_MILLIS = 120;
  private static final double LONGEST_FRAME_SECONDS = 0.1;

  private final Page page;
  private final Document document = new Document();
  private final Dialog dialog = new Dialog();
  private final Tabs tabs = new Tabs();
  private final Banner notice = new Banner();
  private final Banner complaint = new Banner();
  private final Banner halt = new Banner();
  private final ContentFetcher content;
  private final ViewHolder view;
  private final Autosave autosave;
  private final Opener opener;
  private final OpenDialog openDialog;
  private final TextPane text;
  private final FindingsStrip strip;
  private final Checker checker;
  private final BotsPanel bots;
  private final Tester tester;
  private final Bar bar;
  private double now;
  private double changedAt;
  private long readMillis;
  private int notices;
  private int shownRevision;
  private int shownOpening;

  Desk(Page page) {
    this.page = page;
    Store store = new Store(new LocalShelf(), toldByAutosave -> {});
    content = new ContentFetcher(page, this::complain);
    view = new ViewHolder(this);
    autosave = new Autosave(this, new Drafts(store));
    opener = new Opener(this, store, autosave, dialog, this::opened);
    openDialog = new OpenDialog(page, dialog, store, opener, autosave);
    text = new TextPane(this, this::travel);
    strip = new FindingsStrip(this);
    checker =
        new Checker(
            page,
            document,
            findings -> {
              strip.show(findings);
              text.mark(findings);
            });
    bots = new BotsPanel(this);
    tester = new Tester(this);
    bar = new Bar(this, this);
  }

  void start() {
    tabs.add(Tab.BUILD, () -> {});
    tabs.add(Tab.MISSION, new MissionPanel(this));
    tabs.add(Tab.AREAS, new AreasPanel(this));
    tabs.add(Tab.BOTS, bots);
    tabs.add(Tab.TEXT, text);
    document.addFollower(changes -> changedAt = now);
    page.<JSNumber>on("frame", time -> frame(time.doubleValue()));
    page.<PlainObject>on("state", this::describe);
    page.on("fault", none -> keepToText("The editor hit a fault of its own. Your text is safe."));
    page.on("view-fault", none -> keepToText("The 3D view has stopped. Your text is safe."));
    page.<DomEvent>listen(
        Window.current(),
        "click",
        event -> {
          if (!tester.isRunning()) {
            El.click(event.getTarget());
          }
        });
    page.<InputEvent>listen(
        Window.current(),
        "keydown",
        event -> {
          if (!tester.isRunning() && !dialog.isOpen()) {
            Keys.press(event, this);
          }
        });
    opener.followAddress();
  }

  private void opened(boolean safe) {
    view.cancel();
    strip.reset();
    bots.clear();
    tester.clear();
    readMillis = 0;
    if (!safe) {
      keepToText("This text stopped the editor last time, so only the text is shown.");
      return;
    }
    resume();
    document.read();
    World world = document.world();
    tabs.show(world == null ? Tab.TEXT : Heading.isMission(world) ? Tab.MISSION : Tab.BUILD);
    Dom.part("view").focus();
    page.later(PREPARE_MILLIS, none -> tester.prepare());
  }

  /** Stops all that reads the text on this thread. Typing, undo, saving and the checks go on. */
  private void keepToText(String why) {
    view.stop();
    halt.show(why, "Try the view again", this::resume);
  }

  private void resume() {
    halt.hide();
    if (!view.isRunning()) {
      view.start();
    }
  }

  private void frame(double time) {
    double seconds = Math.min((time - now) / 1000, LONGEST_FRAME_SECONDS);
    now = time;
    if (tester.isRunning() || document.openings() == 0) {
      return;
    }
    if (view.isRunning()) {
      readIfDue();
    }
    tabs.frame(offeredTabs());
    bar.frame(autosave.status());
    checker.frame(now);
    if (view.isRunning()) {
      view.frame(seconds);
    }
    shownRevision = document.isUnread() && view.isRunning() ? shownRevision : document.revision();
    if (view.isRunning() && content.isIdle() && shownOpening != document.openings()) {
      shownOpening = document.openings();
      opener.survived();
    }
  }

  private void readIfDue() {
    if (document.isUnread() && (readMillis < QUICK_READ_MILLIS || now - changedAt > PAUSE_MILLIS)) {
      long began = System.currentTimeMillis();
      document.read();
      readMillis = System.currentTimeMillis() - began;
    }
  }

  private List<Tab> offeredTabs() {
    if (!view.isRunning()) {
      return List.of(Tab.TEXT);
    }
    return Heading.isArena(document)
        ? List.of(Tab.BUILD, Tab.MISSION, Tab.BOTS, Tab.TEXT)
        : List.of(Tab.BUILD, Tab.AREAS, Tab.TEXT);
  }

  private void describe(PlainObject state) {
    boolean shown = document.openings() > 0 && shownRevision == document.revision();
    state
        .put("text", document.text())
        .put("settled", shown && content.isIdle() && !opener.isWaiting());
    state
        .put("draft", autosave.draft())
        .put("checked", checker.isUpToDate())
        .put("traced", tester.traced());
    document
        .selection()
        .forEach(span -> state.append("selection").put("from", span.from()).put("to", span.to()));
  }

  @Override
  public Page page() {
    return page;
  }

  @Override
  public Document document() {
    return document;
  }

  @Override
  public void load(Runnable action) {
    content.run(action);
  }

  @Override
  public void say(String sentence) {
    int turn = ++notices;
    notice.show(sentence);
    page.later(
        NOTICE_MILLIS,
        none -> {
          if (turn == notices) {
            notice.hide();
          }
        });
  }

  @Override
  public void complain(String sentence) {
    complaint.show(sentence, "OK", complaint::hide);
  }

  @Override
  public void showText() {
    tabs.show(Tab.TEXT);
    text.focus();
  }

  @Override
  public void withView(Consumer<View> action) {
    view.use(action);
  }

  @Override
  public void pick(String prompt, Consumer<Place> picked) {
    view.pick(prompt, picked);
  }

  @Override
  public void open() {
    openDialog.show();
  }

  @Override
  public void download() {
    autosave.download();
  }

  @Override
  public void share() {
    new ShareDialog(this, dialog, autosave, checker::errors).show();
  }

  @Override
  public void travel(int way) {
    view.cancel();
    if (way < 0) {
      document.undo();
    } else {
      document.redo();
    }
  }

  @Override
  public void play(boolean fromCursor) {
    view.cancel();
    document.read();
    if (document.isStale() || document.world() == null) {
      say("The text has a mistake, so it cannot be played yet.");
      strip.expand();
    } else {
      autosave.flush();
      tester.play(fromCursor);
    }
  }

  @Override
  public void toggleText() {
    if (tabs.shown() == Tab.TEXT) {
      tabs.leaveText();
    } else {
      showText();
    }
  }

  @Override
  public void cancel() {
    view.cancel();
  }
}
