package library

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/app/replay"
	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/tui/internal/board"
	"github.com/backrank/backrank/tui/internal/screen"
	"github.com/backrank/backrank/tui/internal/widget/picker"
)

const (
	dateWidth, resultWidth, variantWidth = 12, 8, 15
	// detailRows is what is kept free under the small board.
	detailRows = 8
)

func (l *Library) page() screen.Page {
	if l.complete && len(l.games) == 0 {
		return l.env.Page(screen.MinWidth, 7)
	}
	return l.env.Page(150, 44)
}

func listWidth(page screen.Page) int { return min(page.Width*3/5, 80) }

// View implements screen.Screen.
func (l *Library) View() string {
	t, page := l.env.Theme, l.page()
	frame := screen.Frame{
		Title: []string{"Saved games"}, Corner: picker.Count(len(l.matching), len(l.games), l.complete),
		Notice: l.notice, Keys: l.Keys(),
	}
	if l.question != nil {
		frame.Prompt = l.question.view(t, page.Width)
	} else if query := l.filter.Text(); query != "" {
		frame.Prompt = t.Muted.Render("Filter: ") + t.Text.Render(query)
	} else {
		frame.Prompt = t.Faint.Render("Press o to open any PGN file, or paste a game or a FEN.")
	}
	switch {
	case len(l.matching) > 0:
	case !l.complete:
		return page.Render(frame, nil)
	case len(l.games) > 0:
		return page.Render(frame, []string{t.Muted.Render("No game matches.")})
	default:
		return page.Render(frame, slices.Concat([]string{t.Title.Render("No games yet"), ""},
			screen.Wrap(t.Text, "Every game that you play is saved here, move by move.", min(page.Width, 70)),
			[]string{""}, screen.Wrap(t.Faint, words.Clean(l.env.Store.GamesDir()), page.Width)))
	}

	width, divider := listWidth(page), " "+t.Rule.Render(t.Glyphs.Bar)+" "
	preview := screen.Block(l.preview(l.chosen(), page.Width-width-3, page.Height), page.Width-width-3, page.Height)
	for i := range preview {
		preview[i] = divider + preview[i]
	}
	return page.Render(frame, screen.Beside(l.rows(width, page.Height), width, preview))
}

func (l *Library) rows(width, height int) []string {
	t := l.env.Theme
	flexible := width - 2 - dateWidth - resultWidth
	const roomForVariant = 2*14 + variantWidth
	if flexible >= roomForVariant {
		flexible -= variantWidth
	}
	row := func(when, white, black, result, variant string) string {
		text := when + screen.Pad(white, flexible/2-1) + " " + screen.Pad(black, flexible/2-1) + " " + result
		if width-2-dateWidth-resultWidth > flexible {
			text = screen.Pad(text, dateWidth+flexible+resultWidth) + variant
		}
		return text
	}
	heading := "  " + t.Faint.Render(row(screen.Pad("Played", dateWidth), "White", "Black", "Result", "Variant"))
	return append([]string{heading}, l.list.Rows(t, len(l.matching), width, height-1, func(i int) string {
		e := l.matching[i]
		when := t.Muted.Render(screen.Pad(played(e.Modified, l.env.Now()), dateWidth))
		if e.Err != nil {
			return when + t.Bad.Render(t.Glyphs.No+" "+words.Clean(filepath.Base(e.Path)))
		}
		result := t.Accent.Render("playing")
		if e.Outcome.Over() {
			result = e.Result()
		}
		return row(when, cmp.Or(e.White, engine.White.Title()), cmp.Or(e.Black, engine.Black.Title()), result, t.Muted.Render(e.Variant.Name()))
	})...)
}

// played gives the time for today, and the date for any other day.
func played(when, now time.Time) string {
	if day := when.Format(time.DateOnly); day != now.Format(time.DateOnly) {
		return day
	}
	return when.Format("today 15:04")
}

// preview shows where a game stands.
func (l *Library) preview(e *entry, width, height int) []string {
	t := l.env.Theme
	if e.Err != nil {
		return screen.Refusal(e.Err).Lines(t, width)
	}
	var picture board.Picture
	if e.End.Variant() == nil {
		picture = board.OfRanks(e.PlayStart.Ranks())
	} else {
		picture = board.Of(e.End)
	}
	drawing := board.Fit(t, e.Variant.Files(), width, height-detailRows).Render(picture)
	brief := func(text string) string { return fmt.Sprintf("%.200s", text) }
	return screen.Stack(height,
		screen.Section{Lines: strings.Split(drawing, "\n")}, screen.Gap(2),
		screen.Section{Lines: screen.Wrap(t.Title, brief(replay.Players(e.White, e.Black)), width)},
		screen.Section{Lines: screen.Wrap(t.Text, replay.Standing(e.GameSummary), width)},
		screen.Section{Lines: screen.Wrap(t.Muted, replay.Title(e.Variant, e.Start), width), Spare: 1},
		screen.Section{Lines: screen.Wrap(t.Muted, brief(strings.TrimSpace(e.ECO+" "+e.Opening)), width), Spare: 1},
		screen.Section{Lines: []string{t.Faint.Render(words.Clean(filepath.Base(e.Path)))}, Spare: 3})
}
