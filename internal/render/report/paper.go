package report

import (
	"strings"

	"github.com/backrank/backrank/internal/render/page"
	"github.com/backrank/backrank/internal/render/text"
	"github.com/backrank/backrank/internal/words"
)

var continued = words.Pattern(`\n +`)

// Page lays a table out for paper. A round's has the start under it, once that is revealed.
func (r Report) Page(name string) (page.Page, error) {
	t, err := r.Table(name)
	p := page.Page{Title: r.Title + ": " + t.Title, Note: words.Join(" · ", Summary(r.Event), r.Place, r.Date), Landscape: len(t.Columns) > 14}
	t.Title = ""
	if start, shown := r.Start(r.Round); shown && ofARound(name) {
		t.Note = ""
		card := strings.Split(continued().ReplaceAllString(strings.TrimSpace(text.Card(start)), " "), "\n")
		p.Parts = []page.Part{page.Table(t), page.Heading(card[0]), page.Beside{Figure: page.Poster{Start: start}.Figure(), Text: card[1:]}}
	} else {
		p.Parts = []page.Part{page.Table(t)}
	}
	return p, err
}
