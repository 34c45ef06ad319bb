package odds

import (
	"math/big"
	"slices"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/app/dice"
	"github.com/backrank/backrank/internal/render/text"
	"github.com/backrank/backrank/tui/internal/screen"
	"github.com/backrank/backrank/tui/internal/widget/buttons"
	"github.com/backrank/backrank/variants"
)

var keyMethod = screen.Bind("↑↓", "method", "up", "down", "tab")

type model struct {
	*screen.Shell
	s *dice.Odds
	// piece is an index of text.OddsPieces.
	piece int
}

// New returns the screen.
func New(sh *screen.Shell, s *dice.Odds) screen.Display { return &model{Shell: sh, s: s} }

func (m *model) Handle(msg tea.Msg) bool {
	m.piece = screen.Cycle(m.piece, screen.Step(msg, "left", "right")+screen.Wheel(msg), len(text.OddsPieces))
	if methods := variants.Methods(); screen.Pressed(msg, keyMethod) {
		m.Do("method " + methods[screen.Cycle(slices.Index(methods, m.s.Method), 1, len(methods))].Title())
	}
	return false
}

// chances gives the chosen piece's, by file.
func (m *model) chances(odds variants.Odds) (chances []*big.Rat) {
	for file := range variants.Chess960.Files() {
		chances = append(chances, odds.Square(text.OddsPieces[m.piece].Letter(), file))
	}
	return chances
}

func (m *model) controls() []buttons.Row {
	methods, pieces := buttons.Row{Label: "Method "}, buttons.Row{Label: "Piece  "}
	for _, method := range variants.Methods() {
		methods.Buttons = append(methods.Buttons, buttons.Button{Text: method.Title(), Chosen: method == m.s.Method, Press: func() { m.Do("method " + method.Title()) }})
	}
	for i, kind := range text.OddsPieces {
		name := m.Theme.Piece(engine.PieceOf(engine.White, kind)) + " " + kind.String()
		pieces.Buttons = append(pieces.Buttons, buttons.Button{Text: name, Chosen: i == m.piece, Press: func() { m.piece = i }})
	}
	return []buttons.Row{methods, pieces}
}

func (m *model) Keys() screen.Keys {
	return screen.Keys{Footer: []key.Binding{screen.As(screen.KeySideway, "piece"), keyMethod, screen.As(m.Key("roll"), "roll a start"), screen.KeyBack}}
}
