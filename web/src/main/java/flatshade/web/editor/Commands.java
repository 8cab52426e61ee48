package flatshade.web.editor;

/** What the bar's buttons and the page's keys both do. */
interface Commands {
  void open();

  void download();

  void share();

  /** Undoes, given -1, or redoes. */
  void travel(int way);

  void play(boolean fromCursor);

  void toggleText();

  void cancel();
}
