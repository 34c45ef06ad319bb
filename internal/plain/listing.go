package plain

import (
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/words"
)

// listingVoice reads the rows, and then more about the one that is pointed at. Of a grid it reads one column.
func listingVoice(s session.Lister) voice {
	return voice{
		reads: "Say a row's number or name to point at it. The other words act on that row.",
		state: func() []string {
			l := s.Listing()
			var rows, detail []string
			for _, row := range l.Rows {
				rows = append(rows, spokenRow(l, row))
			}
			for _, paragraph := range l.Detail {
				for line := range strings.SplitSeq(paragraph.Text, "\n") {
					detail = append(detail, words.Sentence(line))
				}
			}
			if l.Position.Variant() != nil {
				detail = append(detail, spokenBoard(l.Position))
			} else if l.White != "" {
				detail = append(detail, spokenRank(engine.White, l.White))
			}
			heading := words.Join(" ", words.Sentence(strings.Join(l.Title, ": ")), words.Sentence(l.Corner))
			return []string{session.Warn(l.Trouble).Text, words.Join("\n", heading, strings.TrimSpace(numbered(rows))), words.Join("\n", detail...)}
		},
		prompt: func() string {
			var names []string
			if len(s.Listing().Rows) > 1 {
				names = append(names, "a number")
			}
			for _, c := range session.Usable(s.Commands()) {
				names = append(names, c.Name)
			}
			return "Say " + words.Or(names) + "."
		},
	}
}

func spokenRow(l session.Listing, row []session.Cell) string {
	var cells []string
	for column, cell := range row[1:] {
		switch {
		case cell.Text == "" || l.Column != nil && column != *l.Column:
		case len(l.Head) == 0:
			cells = append(cells, cell.Text)
		case cell.Text == "-":
			cells = append(cells, l.Head[column+1]+": none")
		default:
			cells = append(cells, l.Head[column+1]+": "+cell.Text)
		}
	}
	return words.Sentence(words.Join(". ", row[0].Text, strings.Join(cells, "; ")))
}
