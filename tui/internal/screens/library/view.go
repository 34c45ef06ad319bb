package library

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/app/library"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/render/text"
	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/tui/internal/board"
	"github.com/backrank/backrank/tui/internal/screen"
)

const (
	dateWidth, resultWidth, variantWidth = 12, 8, 15
	// detailRows is what is kept free under the small board.
	detailRows = 8
)

func (m *model) page() screen.Page {
	if m.s.Complete && len(m.s.All) == 0 {
		return m.Page(screen.MinWidth, 7)
	}
	return m.Page(150, 44)
}

func (m *model) View() string {
	t, page := m.Theme, m.page()
	frame := screen.Frame{
		Title: []string{"Saved games"}, Corner: session.Count(len(m.s.Matching), len(m.s.All), m.s.Complete),
	}
	if m.filter != nil {
		frame.Prompt = m.filter.Prompt(t, "a name, variant, opening, date or result, or unfinished", page.Width)
	} else if query := m.s.Filter; query != "" {
		frame.Prompt = t.Muted.Render("Filter: ") + t.Text.Render(query)
	} else {
		frame.Prompt = t.Faint.Render("Press o to open any PGN file, or paste a game or a FEN.")
	}
	switch {
	case len(m.s.Matching) > 0:
	case !m.s.Complete:
		return page.Render(frame, nil)
	case len(m.s.All) > 0:
		return page.Render(frame, []string{t.Muted.Render("No game matches.")})
	default:
		return page.Render(frame, slices.Concat([]string{t.Title.Render("No games yet"), ""},
			screen.Wrap(t.Text, "Every game that you play is saved here, move by move.", min(page.Width, 70)),
			[]string{""}, screen.Wrap(t.Faint, words.Clean(m.s.Store.GamesDir()), page.Width)))
	}

	width := min(page.Width*3/5, 80)
	return page.Render(frame, page.Divided(m.rows(width, page.Height), width, m.preview(m.s.Chosen(), page.Width-width-screen.DividerWidth, page.Height)))
}

func (m *model) rows(width, height int) []string {
	t := m.Theme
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
	return append([]string{heading}, m.list.Draw(m.Shell, len(m.s.Matching), width, height-1, func(i int) string {
		e := m.s.Matching[i]
		when := t.Muted.Render(screen.Pad(played(e.Modified, m.s.Now()), dateWidth))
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
func (m *model) preview(e *library.Game, width, height int) []string {
	t := m.Theme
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
		screen.Section{Lines: screen.Wrap(t.Title, brief(text.Players(e.White, e.Black)), width)},
		screen.Section{Lines: screen.Wrap(t.Text, text.Standing(e.GameSummary), width)},
		screen.Section{Lines: screen.Wrap(t.Muted, text.GameTitle(e.Variant, e.Start), width), Spare: 1},
		screen.Section{Lines: screen.Wrap(t.Muted, brief(strings.TrimSpace(e.ECO+" "+e.Opening)), width), Spare: 1},
		screen.Section{Lines: []string{t.Faint.Render(words.Clean(filepath.Base(e.Path)))}, Spare: 3})
}
