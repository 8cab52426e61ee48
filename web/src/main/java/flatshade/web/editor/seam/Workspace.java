package flatshade.web.editor.seam;

import flatshade.web.editor.document.Document;

/** What the page gives the view and the panels. */
public interface Workspace {
  Document document();

  /** Runs something that reads bundled files, and again as each that it lacks is fetched. */
  void load(Runnable action);

  /** Shows a sentence for a few seconds. */
  void say(String sentence);

  /** Opens the text at the selection. */
  void showText();
}
