package flatshade.e2e.editor;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;
import flatshade.e2e.support.BrowserTest;
import flatshade.e2e.support.Drawn;
import flatshade.e2e.support.Fingers;
import org.junit.jupiter.api.Test;

/** The 3D view under a real mouse, real keys and real fingers. */
@Drawn
class ViewTest extends BrowserTest {
  private static final String HAS_PICTURE =
      """
      name => {
        const tile = [...document.querySelectorAll('.tile:not([hidden])')].find(each => each.textContent === name);
        const canvas = tile?.querySelector('canvas');
        return canvas && new Set(new Uint32Array(canvas.getContext('2d').getImageData(0, 0, 128, 128).data.buffer)).size > 8;
      }""";

  private DeskPage open(Page page, String template) {
    DeskPage desk = new DeskPage(page, site.url("editor.html?template=" + template));
    page.locator(".tile").first().waitFor();
    return desk;
  }

  private static String selected(DeskPage desk) {
    JsonObject span = desk.state().getAsJsonArray("selection").get(0).getAsJsonObject();
    return desk.text().substring(span.get("from").getAsInt(), span.get("to").getAsInt());
  }

  @Test
  void aMouseDrawsOnBothSidesCancelsTypesOverAndTakesAPropFromItsPicture() {
    Page page = newPage(desktop().setViewportSize(900, 520));
    DeskPage desk = open(page, "arena").press("o");
    String first = desk.text();
    desk.pointAt(0.56, 0.64);
    page.mouse().down();
    desk.pointAt(0.62, 0.72).press("Escape");
    page.mouse().up();
    assertThat(desk.text()).isEqualTo(first);

    desk.pointAt(0.56, 0.64);
    page.mouse().down();
    desk.pointAt(0.6, 0.72);
    page.mouse().up();
    page.getByText("Changes both copies").waitFor();
    desk.field("Size Y").fill("2.5");
    desk.press("Enter");
    assertThat(selected(desk)).matches("box at \\S+ 0 \\S+ size \\S+ 2.5 \\S+ colour block");

    desk.button("Props").click();
    page.waitForFunction(HAS_PICTURE, "Barrel");
    desk.button("Barrel").click();
    assertThat(selected(desk.clickAt(0.44, 0.7))).endsWith("size 1 1 1 colour barrel");
    desk.button("Shapes").click();
    page.getByLabel("Theme").selectOption("Orchard");
    desk.until("s.settled && s.text.includes('theme orchard')").button("Props").click();
    page.waitForFunction(HAS_PICTURE, "Apple tree");
    assertThat(desk.press("Control+z", "Control+z", "Control+z", "Control+z").text())
        .isEqualTo(first);
  }

  @Test
  void keysAloneMakeADoorAndGoThroughIt() {
    DeskPage desk = open(newPage(desktop().setViewportSize(900, 520)), "room");
    assertThat(selected(desk.press("b", "Enter", "v", "Shift+PageUp"))).contains("size 6 7 6");
    assertThat(selected(desk.press("Delete", "d", "Enter"))).contains("goto room-2 at door-2.exit");
    desk.press("Enter", "z", "Enter");
    assertThat(desk.text().substring(desk.text().indexOf("area room-2")))
        .contains("goto room-1", "win");
  }

  @Test
  void aFingerDrawsAndASecondFingerTurnsItsDragIntoAPinch() {
    Page page = newPage(phone(390, 780));
    DeskPage desk = open(page, "room");
    String first = desk.text();
    desk.button("Box").tap();
    BoundingBox view = page.locator("#view").boundingBox();
    double x = view.x + view.width / 2;
    double y = view.y + view.height * 0.6;
    Fingers fingers = new Fingers(page);
    fingers.down(1, x, y).slide(1, 20, 20).down(2, x - 40, y).slide(2, -20, 0).up(2).up(1);
    fingers.down(1, x, y).slide(1, 20, 15).slide(1, 20, 15).up(1);
    assertThat(selected(desk.until("s.selection?.length"))).startsWith("box at");
    assertThat(desk.text()).hasLineCount((int) first.lines().count() + 1);

    desk.button("Undo").tap();
    assertThat(desk.until("s.text.length === " + first.length()).text()).isEqualTo(first);
  }
}
