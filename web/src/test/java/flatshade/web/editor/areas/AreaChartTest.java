package flatshade.web.editor.areas;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.engine.world.text.WorldText;
import org.junit.jupiter.api.Test;

class AreaChartTest {
  @Test
  void anAreaLiesOnTheSideOfItsDoorAndOneWithNoWayInIsToldApart() {
    AreaChart chart =
        new AreaChart(
            WorldText.parse(
                "w",
                """
        flatshade 1; rules plain
        area hall {
          box at 0 0 0 size 40 1 40
          box at 39 1 20 size 1 4 2 { on touch: goto kitchen }
          box at 20 1 39 size 2 4 1 { on touch: goto study }
        }
        area kitchen { box at 0 0 0 size 1 1 1 { on touch: goto hall } }
        area study { }
        area attic { }
        """));
    assertThat(chart.cells)
        .containsEntry(2, new AreaChart.Cell(1, 0))
        .containsEntry(3, new AreaChart.Cell(0, -1));
    assertThat(chart.cells.values()).hasSize(4).doesNotHaveDuplicates();
    assertThat(chart.reached).containsExactly(1, 2, 3);
    assertThat(chart.leads(2, 1)).isTrue();
    assertThat(chart.leads(3, 1)).isFalse();
  }
}
