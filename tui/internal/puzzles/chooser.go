// Package puzzles shows the castling puzzles: the choice of what to practise, the board on which they
// are solved, and the sprint.
package puzzles

import (
	"cmp"
	"fmt"
	"slices"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"github.com/backrank/backrank/internal/lessons/practice"
	"github.com/backrank/backrank/internal/lessons/puzzle"
	"github.com/backrank/backrank/internal/route"
	"github.com/backrank/backrank/tui/internal/learners"
	"github.com/backrank/backrank/tui/internal/screen"
	"github.com/backrank/backrank/variants"
)

// Open returns the choice of puzzles or, if the route names a kind, the first of that kind.
func Open(env *screen.Env, to route.Puzzles) (screen.Screen, error) {
	v := cmp.Or(to.Variant, variants.All()[0])
	kind, err := puzzle.ParseKind(to.Kind, v)
	if err != nil {
		return nil, err
	}
	ledger := openLedger(env.Store, to.Learner)
	if kind == puzzle.Mixed {
		return &chooser{env: env, ledger: ledger, variant: v}, nil
	}
	return newDrill(env, ledger, v, kind), nil
}

// A chooser lists the ways to practise.
type chooser struct {
	env     *screen.Env
	ledger  *ledger
	variant *variants.Variant
	list    screen.List
}

// A mode is one row of the chooser.
type mode struct {
	title, about string
	open         func() screen.Screen
}

const (
	listWidth = 28
	// listTop is the list's first row, under the variant.
	listTop    = 2
	aboutRows  = 6
	pageHeight = 13
)

var keyProgress = screen.Bind("p", "progress")

func (c *chooser) modes() []mode {
	var modes []mode
	for _, kind := range append([]puzzle.Kind{puzzle.Mixed}, puzzle.Kinds(c.variant)...) {
		modes = append(modes, mode{kind.Title(), kind.About(), func() screen.Screen { return newDrill(c.env, c.ledger, c.variant, kind) }})
	}
	return append(modes, mode{"Sprint", puzzle.SprintAbout, func() screen.Screen { return newSprint(c.env, c.ledger) }})
}

func (c *chooser) page() screen.Page { return c.env.Page(0, pageHeight) }

// Init implements screen.Screen.
func (c *chooser) Init() tea.Cmd { return nil }

// Update implements screen.Screen.
func (c *chooser) Update(msg tea.Msg) tea.Cmd {
	modes := c.modes()
	mouse, clicked := screen.Click(msg)
	x, y, inside := c.page().At(mouse)
	clicked = clicked && inside && x < listWidth
	_, returned := msg.(screen.ReturnedMsg)
	switch by := screen.Step(msg, "left", "right"); {
	case returned:
		c.ledger.refresh()
	case by != 0:
		c.turnVariant(by)
	case clicked && y == 0:
		c.turnVariant(cmp.Compare(2*x+1, listWidth))
	case c.list.Update(msg, len(modes), len(modes)):
	case screen.Pressed(msg, screen.KeyBack):
		return screen.Back()
	case screen.Pressed(msg, learners.Key):
		return screen.Push(learners.New(c.env, c.ledger.learner.Name, func(name string) { c.ledger = openLedger(c.env.Store, name) }))
	case screen.Pressed(msg, keyProgress):
		return screen.Go(route.Progress{Learner: c.ledger.learner.Name})
	case screen.Pressed(msg, screen.KeyEnter), clicked && y >= listTop && c.list.Select(y-listTop, len(modes)):
		return screen.Push(modes[c.list.Cursor].open())
	}
	return nil
}

func (c *chooser) turnVariant(by int) {
	all := variants.All()
	c.variant = all[screen.Cycle(slices.Index(all, c.variant), by, len(all))]
	c.list.Cursor = min(c.list.Cursor, len(c.modes())-1)
}

// Keys implements screen.Screen.
func (c *chooser) Keys() screen.Keys {
	return screen.Keys{
		Footer: []key.Binding{screen.As(screen.KeyEnter, "begin"), screen.As(screen.KeySideway, "variant"), learners.Key, keyProgress, screen.KeyBack},
		More:   []key.Binding{screen.KeyUpDown},
	}
}

// View implements screen.Screen.
func (c *chooser) View() string {
	t, page, modes := c.env.Theme, c.page(), c.modes()
	variant := t.Key.Render("◂") + screen.Pad(screen.Center(t.Accent.Render(c.variant.Title()), listWidth-2), listWidth-2) + t.Key.Render("▸")
	left := append([]string{variant, ""}, c.list.Rows(t, len(modes), listWidth, len(modes), func(i int) string { return modes[i].title })...)

	width, chosen := page.Width-listWidth-screen.DividerWidth, modes[c.list.Cursor]
	about := append([]string{t.Title.Render(chosen.title), ""}, screen.Wrap(t.Text, chosen.about, width)...)
	right := append(screen.Block(about, width, aboutRows), c.standing(width)...)
	frame := screen.Frame{Title: []string{"Puzzles"}, Corner: c.ledger.learner.Name, Notice: c.ledger.notice(), Keys: c.Keys()}
	return page.Render(frame, page.Divided(left, listWidth, right))
}

// standing sums the learner's record up.
func (c *chooser) standing(width int) []string {
	t, record, pairs := c.env.Theme, c.ledger.learner.Practice, len(practice.AllPairs())
	lines := []string{
		screen.Figure(t, "Solved at the first try", fmt.Sprint(record.Solved), width),
		screen.Figure(t, "Waiting to be asked again", fmt.Sprint(record.Waiting(c.env.Now())), width),
		screen.Figure(t, "Best sprint", fmt.Sprint(record.BestSprint), width),
		screen.Figure(t, "King and rook pairs mastered", fmt.Sprintf("%d of %d", record.PairsMastered(), pairs), width),
		screen.Meter(t, record.PairsMastered(), pairs, width),
	}
	if spots := record.WeakSpots(); len(spots) > 0 {
		lines = append(lines, "", screen.Spread(t.Muted.Render("Weakest spot"), t.Warn.Render(spots[0].Label), width))
	}
	return lines
}
