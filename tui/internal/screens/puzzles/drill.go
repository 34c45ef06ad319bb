package puzzles

import (
	"fmt"
	"math/rand/v2"

	tea "charm.land/bubbletea/v2"

	"github.com/backrank/backrank/lessons/puzzle"
	"github.com/backrank/backrank/tui/internal/screen"
	"github.com/backrank/backrank/variants"
)

// A drill serves puzzles without end, each chosen from the learner's record.
type drill struct {
	*desk
	ledger *ledger
	dealer *puzzle.Drill
	// results holds this sitting's, true for each that was right at the first try.
	results []bool
}

func newDrill(env *screen.Env, l *ledger, v *variants.Variant, kind puzzle.Kind) *drill {
	return &drill{desk: newDesk(env, v), ledger: l, dealer: puzzle.NewDrill(v, kind, ownRandom(env))}
}

// ownRandom returns a source that a command may use.
func ownRandom(env *screen.Env) *rand.Rand { return rand.New(rand.NewPCG(env.Random.Uint64(), 0)) }

// Init implements screen.Screen.
func (d *drill) Init() tea.Cmd { return d.next() }

func (d *drill) next() tea.Cmd {
	record, now := d.ledger.learner.Practice.Clone(), d.env.Now()
	return d.deal(func() (puzzle.Puzzle, bool) { return d.dealer.Next(record, now) })
}

// Update implements screen.Screen.
func (d *drill) Update(msg tea.Msg) tea.Cmd {
	cmd, wish := d.update(msg)
	if result, ok := d.takeResult(); ok {
		d.results = append(d.results, result.Right)
		cmd = tea.Batch(cmd, d.ledger.record(result.AddTo))
	}
	switch wish {
	case goOn:
		return tea.Batch(cmd, d.next())
	case leave:
		return screen.Back()
	}
	return cmd
}

// Close implements screen.Closer.
func (d *drill) Close() { d.ledger.flush() }

// View implements screen.Screen.
func (d *drill) View() string {
	frame := screen.Frame{Title: []string{"Puzzles", d.variant.Title()}, Corner: d.ledger.learner.Name, Notice: d.ledger.notice(), Keys: d.Keys()}
	return d.view(frame, d.tally())
}

// tally shows the sitting's score and its latest results.
func (d *drill) tally() string {
	const shown = 10
	t, right, marks := d.env.Theme, 0, ""
	for i, wasRight := range d.results {
		mark := t.Bad.Render(t.Glyphs.No)
		if wasRight {
			right, mark = right+1, t.Good.Render(t.Glyphs.Yes)
		}
		if i >= len(d.results)-shown {
			marks += mark + " "
		}
	}
	if len(d.results) == 0 {
		return ""
	}
	return screen.Spread(marks, t.Muted.Render(fmt.Sprintf("%d of %d", right, len(d.results))), d.stage().Board.Width())
}
