// Package odds is the screen that charts the exact odds of the dice methods.
package odds

import (
	"math/big"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/app/route"
	"github.com/backrank/backrank/internal/render/text"
	"github.com/backrank/backrank/tui/internal/screen"
	"github.com/backrank/backrank/tui/internal/widget/buttons"
	"github.com/backrank/backrank/variants"
)

var (
	keyPiece  = screen.As(screen.KeySideway, "piece")
	keyMethod = screen.Bind("↑↓", "method", "up", "down", "tab")
)

// A table is one way's odds, worked out for drawing.
type table struct {
	// squares is indexed like text.OddsPieces, and then by file.
	squares       [][]*big.Rat
	rolls, starts string
}

// tablesMsg brings the table of a uniform draw, and of each method in order.
type tablesMsg struct {
	uniform table
	methods []table
}

type model struct {
	env *screen.Env
	// tables is nil until they are worked out.
	tables        *tablesMsg
	method, piece int
}

// New returns the screen.
func New(env *screen.Env) screen.Screen { return &model{env: env} }

func (m *model) Init() tea.Cmd {
	return func() tea.Msg {
		tables := &tablesMsg{uniform: tableOf(variants.UniformOdds())}
		for _, method := range variants.Methods() {
			tables.methods = append(tables.methods, tableOf(method.Odds()))
		}
		return tables
	}
}

func tableOf(odds variants.Odds) table {
	t := table{rolls: text.MeanRolls(odds), starts: text.StartChances(odds)}
	for _, kind := range text.OddsPieces {
		var chances []*big.Rat
		for file := range variants.Chess960.Files() {
			chances = append(chances, odds.Square(kind.Letter(), file))
		}
		t.squares = append(t.squares, chances)
	}
	return t
}

func (m *model) Update(msg tea.Msg) tea.Cmd {
	if tables, ok := msg.(*tablesMsg); ok {
		m.tables = tables
	}
	if mouse, clicked := screen.Click(msg); clicked {
		x, y, _ := m.page().At(mouse)
		buttons.Click(m.controls(), x, y)
	}
	m.piece = screen.Cycle(m.piece, screen.Step(msg, "left", "right")+screen.Wheel(msg), len(text.OddsPieces))
	switch {
	case screen.Pressed(msg, keyMethod):
		m.method = screen.Cycle(m.method, 1, len(variants.Methods()))
	case screen.Pressed(msg, screen.KeyEnter):
		return screen.Go(route.Dice{Method: variants.Methods()[m.method]})
	case screen.Pressed(msg, screen.KeyBack):
		return screen.Back()
	}
	return nil
}

func (m *model) controls() []buttons.Row {
	methods, pieces := buttons.Row{Label: "Method "}, buttons.Row{Label: "Piece  "}
	for i, method := range variants.Methods() {
		methods.Buttons = append(methods.Buttons, buttons.Button{Text: method.Title(), Chosen: i == m.method, Press: func() { m.method = i }})
	}
	for i, kind := range text.OddsPieces {
		name := m.env.Theme.Piece(engine.PieceOf(engine.White, kind)) + " " + kind.String()
		pieces.Buttons = append(pieces.Buttons, buttons.Button{Text: name, Chosen: i == m.piece, Press: func() { m.piece = i }})
	}
	return []buttons.Row{methods, pieces}
}

func (m *model) Keys() screen.Keys {
	return screen.Keys{Footer: []key.Binding{keyPiece, keyMethod, screen.As(screen.KeyEnter, "roll a start"), screen.KeyBack}}
}
