// Package puzzles shows the castling puzzles: the choice of what to practise, the board on which they
// are solved, and the sprint.
package puzzles

import (
	"cmp"
	"fmt"
	"slices"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"github.com/backrank/backrank/internal/app/route"
	"github.com/backrank/backrank/lessons/practice"
	"github.com/backrank/backrank/lessons/puzzle"
	"github.com/backrank/backrank/tui/internal/board"
	"github.com/backrank/backrank/tui/internal/screen"
	"github.com/backrank/backrank/tui/internal/screens/learners"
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
	// sample is a puzzle of the chosen sort, for the board.
	sample puzzle.Puzzle
}

// A sampleMsg brings the sample for one row of one variant's list.
type sampleMsg struct {
	row    int
	puzzle puzzle.Puzzle
}

// A mode is one row of the chooser.
type mode struct {
	title, about string
	kind         puzzle.Kind
	open         func() screen.Screen
}

// The panel's rows: the variant's, the list's first, and how many say what the chosen mode is.
const variantRow, listTop, aboutRows = 1, 3, 4

var keyProgress = screen.Bind("p", "progress")

func (c *chooser) modes() []mode {
	var modes []mode
	for _, kind := range append([]puzzle.Kind{puzzle.Mixed}, puzzle.Kinds(c.variant)...) {
		modes = append(modes, mode{kind.Title(), kind.About(), kind, func() screen.Screen { return newDrill(c.env, c.ledger, c.variant, kind) }})
	}
	return append(modes, mode{"Sprint", puzzle.SprintAbout, puzzle.Landing, func() screen.Screen { return newSprint(c.env, c.ledger) }})
}

func (c *chooser) stage() screen.Stage { return c.env.Stage(c.variant.Files()) }

// Init implements screen.Screen.
func (c *chooser) Init() tea.Cmd { return c.fetchSample() }

func (c *chooser) fetchSample() tea.Cmd {
	row, kind := c.list.Cursor, c.modes()[c.list.Cursor].kind
	source := puzzle.NewSource(c.variant, ownRandom(c.env))
	return func() tea.Msg { return sampleMsg{row, source.Deal(kind)} }
}

// Update implements screen.Screen.
func (c *chooser) Update(msg tea.Msg) tea.Cmd {
	modes := c.modes()
	mouse, clicked := screen.Click(msg)
	x, y, inside := c.stage().PanelAt(mouse)
	clicked = clicked && inside
	if sample, ok := msg.(sampleMsg); ok && sample.row == c.list.Cursor && sample.puzzle.Position.Variant() == c.variant {
		c.sample = sample.puzzle
	}
	_, returned := msg.(screen.ReturnedMsg)
	switch by := screen.Step(msg, "left", "right"); {
	case returned:
		c.ledger.refresh()
	case by != 0:
		return c.turnVariant(by)
	case clicked && y == variantRow:
		return c.turnVariant(cmp.Compare(2*x, c.stage().PanelWidth))
	case c.list.Update(msg, len(modes), len(modes)):
		return c.fetchSample()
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

func (c *chooser) turnVariant(by int) tea.Cmd {
	all := variants.All()
	c.variant = all[screen.Cycle(slices.Index(all, c.variant), by, len(all))]
	c.list.Cursor = min(c.list.Cursor, len(c.modes())-1)
	return c.fetchSample()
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
	t, stage, modes := c.env.Theme, c.stage(), c.modes()
	width := stage.PanelWidth
	variant := t.Key.Render("‹") + screen.Pad(screen.Center(t.Accent.Render(c.variant.Title()), width-2), width-2) + t.Key.Render("›")
	scene := screen.Scene{Picture: board.Empty(c.variant.Files()), Panel: screen.Stack(stage.PanelHeight,
		screen.Section{Lines: []string{"", variant, ""}},
		screen.Section{Lines: c.list.Rows(t, len(modes), width, len(modes), func(i int) string { return modes[i].title })},
		screen.Gap(0),
		screen.Section{Lines: screen.Block(screen.Wrap(t.Muted, modes[c.list.Cursor].about, width), width, aboutRows)},
		screen.Gap(2),
		screen.Section{Lines: c.standing(width)},
		screen.Section{Lines: c.weakest(width), Spare: 1},
	)}
	if p := c.sample; p.Position.Variant() == c.variant {
		scene.Picture, scene.Below = board.Of(p.Position), screen.Center(t.Muted.Render("For example: "+p.Kind.Title()), stage.Board.Width())
		if p.HasSide() {
			scene.Picture.Mark(board.Hint, p.Position.King(p.Position.Turn()), p.Rook)
		}
	}
	return stage.Render(screen.Frame{Title: []string{"Puzzles"}, Corner: c.ledger.learner.Name, Notice: c.ledger.notice(), Keys: c.Keys()}, scene)
}

// standing sums the learner's record up.
func (c *chooser) standing(width int) []string {
	t, record := c.env.Theme, c.ledger.learner.Practice
	return []string{
		screen.Figure(t, "Solved at the first try", fmt.Sprint(record.Solved), width),
		screen.Figure(t, "Waiting to be asked again", fmt.Sprint(record.Waiting(c.env.Now())), width),
		screen.Figure(t, "Best sprint", fmt.Sprint(record.BestSprint), width),
		screen.Figure(t, "Castlings mastered", fmt.Sprintf("%d of %d", record.PairsMastered(), len(practice.AllPairs())), width),
	}
}

func (c *chooser) weakest(width int) []string {
	spots := c.ledger.learner.Practice.WeakSpots()
	if len(spots) == 0 {
		return nil
	}
	return screen.Wrap(c.env.Theme.Warn, "Weakest: "+spots[0].Label, width)
}
