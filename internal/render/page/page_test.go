package page

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/render/diagram"
	"github.com/backrank/backrank/internal/render/text"
	"github.com/backrank/backrank/variants"
)

const hostile = `<script>alert("x")</script> & Żółć 王 ` + "\x1b[31m\u202e"

func matches(pattern, text string) (found []string) {
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1) {
		found = append(found, match[1])
	}
	return found
}

// printed returns a page's HTML, once it is known to stand alone.
func printed(t *testing.T, p Page) string {
	t.Helper()
	html := string(p.HTML(engine.Letters{}))
	if found := regexp.MustCompile(`<script|<link|<img|src=|url\(|@import|href="[^#]|ZgotmplZ|\x1b|\x{202e}`).FindString(html); found != "" {
		t.Errorf("the page holds %q", found)
	}
	defined, used := matches(` id="([^"]*)"`, html), matches(`href="#([^"]*)"`, html)
	slices.Sort(defined)
	if slices.Sort(used); !slices.Equal(defined, slices.Compact(used)) {
		t.Errorf("the page defines %v, and uses %v", defined, slices.Compact(used))
	}
	return html
}

func TestTextStaysText(t *testing.T) {
	f := diagram.Of(engine.NewPosition(variants.MCRC.Default()))
	f.Labels = map[engine.Square]string{engine.SquareAt(9, 3): hostile}
	html := printed(t, Page{Title: hostile, Note: hostile, Parts: []Part{
		Heading(hostile), Paragraph(hostile), NewSheet{},
		Table{Title: hostile, Note: hostile, Columns: text.Headed(hostile), Rows: [][]string{{hostile}}},
		Beside{Heading: hostile, Figure: f, Caption: hostile, Text: []string{hostile}},
	}})
	if got := strings.Count(html, "&lt;/script&gt; &amp; Żółć 王"); got != 13 {
		t.Errorf("the text is there %d times, want 13", got)
	}
}

func TestAWideTableIsCutAndLosesNothing(t *testing.T) {
	table := Table{Keys: 2, Columns: text.Headed("No.", "Name"), Rows: [][]string{{"1", "Ada"}, {"2"}}}
	for i := range 50 {
		table.Columns, table.Rows[0] = append(table.Columns, text.Column{Head: fmt.Sprint("Week ", i)}), append(table.Rows[0], fmt.Sprint(i, "/50"))
	}
	for landscape, want := range map[bool]int{false: 4, true: 3} {
		html := printed(t, Page{Landscape: landscape, Parts: []Part{table}})
		if got := matches(`>(\d+/50)<`, html); !slices.Equal(got, table.Rows[0][2:]) {
			t.Errorf("the marks are %v", got)
		}
		if heads, names := strings.Count(html, "<thead>"), strings.Count(html, ">Ada<"); heads != want || names != want {
			t.Errorf("landscape %v: %d heads and %d names, want %d", landscape, heads, names, want)
		}
	}
}

func TestMovesAreInThePlayersLettersAndNamesAreNot(t *testing.T) {
	german, _ := engine.ParseLetters("de")
	html := string(Page{Parts: []Part{Paragraph("Play Nf3."), Table{Rows: [][]string{{"Nf3"}}}}}.HTML(german))
	if !strings.Contains(html, "Play Sf3.") || !strings.Contains(html, ">Nf3<") {
		t.Error(html)
	}
}
